#pragma once

#include "markup/read.h"
#include "markup/rst/lines.h"
#include "text/limits.h"
#include "text/tr.h"

#include <deque>

namespace diglot::rst {

/// A role made by the `role` directive.
struct CustomRole {
    QString base;
    QString classes;
    QString format;
    QString language;
};

/// How grave docutils finds a mistake. The numbers are those of `system_message`.
enum class Level : quint8 { Warning = 2, Error = 3, Severe = 4 };

/// What the reading of one document shares, from its first line to its last.
class Context {
public:
    Context(Tree& tree, const ReadOptions& options) : tree(tree), options(options) {}

    /// Keeps a source alive for as long as lines may point into it.
    const Source& keep(Source source) { return sources_.emplace_back(std::move(source)); }
    /// The lines of a whole document, with tabs expanded.
    Lines linesOf(const QString& text, int document = 0, const Source* includer = nullptr, int tabWidth = 8);
    Lines linesOf(const Source& source, int tabWidth = 8);

    /// Records a problem, and returns the node that stands for it in the tree.
    Node report(const char* rule, Level level, Place place, const QString& message);
    void mark(Place place, Mark::Role role);
    /// Notes the source of an element of prose, if messages are kept.
    void noteMessage(Node& element, const Lines& lines) const;

    /// Reads the file that `target` names from within `source`, and gives it a document number.
    Result<Source> readIncluded(const QString& target, const Source& source);
    /// The same for a file that is named by its path in the project.
    Result<Source> readIncludedFile(const QString& path, const Source& source);
    /// Counts a table against the limit of the page. False if it does not fit.
    bool takeCells(Index count);
    static QString tooManyCells();

    Tree& tree;
    const ReadOptions& options;
    int depth = 0;

    QHash<QString, CustomRole> roles;
    /// The names of the titles so far.
    QSet<QString> titleNames;
    QString defaultRole;
    QString highlightLanguage;
    QString currentModule;
    QString currentClass;
    Node decoration{Kind::Decoration, {}};
    Nodes metadata;

private:
    Result<Source> admit(const QString& path, const std::function<Result<QString>()>& read,
                         const Source& source);

    std::deque<Source> sources_;
    Index includedSize_ = 0;
    Index includedMarks_ = 0;
    int includes_ = 0;
    Index cells_ = 0;
};

} // namespace diglot::rst
