#pragma once

#include "markup/tree.h"
#include "project/generated_mark.h"
#include "project/page.h"
#include "project/sites/site.h"
#include "storage/project_files.h"

namespace diglot {

/// Something that another page can refer to.
struct Referent {
    enum Type : quint8 { Label, Object, Term };

    Type type;
    QString name;
    QString anchor;
    QString title;
    /// Whether it is a label on a line of its own, and not the name of some element.
    bool isExplicit = false;
    Conditions conditions;
};

QList<Referent> referentsOf(const Node& root);
/// The full name of each line of an autosummary list.
QStringList summarizedNames(const Node& autosummary);

struct Sites;

struct ReadPage {
    QString text;
    Tree tree;
};

/// What the project needs to know of one page file. It is kept until the file changes.
struct PageFacts {
    static PageFacts read(const ProjectFiles& files, const QString& path, const Sites& sites);
    /// Whether neither the file nor one that it includes has changed.
    bool isCurrent(const ProjectFiles& files, const QString& path) const;

    FileStamp stamp;
    std::optional<Failure> failure;
    QString title;
    Data frontMatter;
    /// On a Markdown site, all that the fragment of a link can name. Nothing if the build may add more.
    std::optional<QSet<QString>> anchors;
    /// The language of its prose, if it has any.
    std::optional<Language> language;
    bool hasProse = false;
    bool hasChinese = false;
    /// Whether its prose has a mark of text that is still to be translated.
    bool isUnfinished = false;
    size_t textHash = 0;
    QList<Entry> entries;
    /// The objects whose docstrings it asks for.
    QStringList autodocNames;
    /// Whether it says nothing besides those.
    bool isStub = false;
    /// The modules that it shows with their members, and the objects that its autosummary lists name.
    QStringList wholeModules;
    QStringList summarized;
    /// The files that it includes.
    QMap<QString, FileStamp> includes;
    /// Whether it says that it is in no toctree on purpose.
    bool isOrphan = false;
    std::optional<Generated> generated;
    QList<Referent> referents;
    QList<Landmark> landmarks;
    QSet<QString> unknownNames;
    /// How often it uses each name that looks like a slip for a known one.
    QHash<QString, Index> slips;
    /// Those that its conditions name.
    QSet<QString> tags;
    /// How often it shows each of the signs that tell dialects apart.
    QHash<QString, int> signs;
    /// See `Project::keepsPages`. Null for a file that includes others.
    std::shared_ptr<const ReadPage> kept;
};

bool isPageFile(const QString& path);
/// False for Python, and for the formats that are listed but not edited.
bool isEditablePageFile(const QString& path);

} // namespace diglot
