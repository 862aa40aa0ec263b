#pragma once

#include "markup/page_weight.h"
#include "markup/read.h"
#include "resolve/resolve.h"
#include "text/limits.h"

namespace diglot::resolving {

/// What the steps of resolving one tree share.
struct Job {
    const Project& project;
    python::Library& library;
    Resolved result;
    /// The weight of what the steps have added. Past the limit they add no more, and the page is refused.
    Index added = 0;
    /// See `ReadOptions::keepsMessages`.
    bool keepsMessages = false;
    /// With that, the text that was read for each docstring, by its number in the tree.
    QHash<int, QString> docstrings;

    bool hasRoom() const { return added <= maxPageWeight; }
    Tree& tree() { return result.tree; }
    /// The page that is resolved. For a translation, the one that it translates.
    DocumentId page() const { return writtenAt(result.tree.documents.first()); }
    /// Where a node was written. For a translation, where the original of it was.
    DocumentId documentOf(const Node& node) const {
        return writtenAt(result.tree.documents.value(node.has("written-in") ? node.get("written-in").toInt()
                                                                            : node.place.document));
    }
    static DocumentId writtenAt(const DocumentId& id) { return id.original.isEmpty() ? id : id.original; }
    /// A title of the page `path`, in the language of this one.
    QString titleIn(const QString& path, const QString& title) const {
        return project.pages.titleIn(language(), path, title);
    }
    /// The document that a path starts from. What reST includes is a part of the page, and MyST says which
    /// is.
    DocumentId baseOf(const Node& node) const {
        const DocumentId own = documentOf(node);
        const bool isOfPage = !own.part && formatOf(own) != Format::Markdown && !project.readsAsFirstRelease;
        return isOfPage || node.has("from-page") ? page() : own;
    }
    /// The file that the name of a page or a download starts from.
    QString pageOf(const Node& node) const {
        return (project.readsAsFirstRelease || documentOf(node).part ? documentOf(node) : page()).path;
    }
    const Site& site() const { return project.siteOf(result.tree.documents.first()); }
    const MarkupSettings& settings() const { return site().markup; }
    Language language() const { return project.pages.languageOf(result.tree.documents.first()); }
};

/// Like `visit`, for the nodes that `isWanted` picks. A tree is shared with the one that was read, and this
/// spares the copying of each run of text that needs no change.
template <typename Predicate, typename Visitor>
void visitWanted(Node& node, const Predicate& isWanted, const Visitor& visitor) {
    if (isWanted(std::as_const(node)))
        visitor(node);
    const auto mayMatter = [&isWanted](const Node& child) {
        return !child.children.isEmpty() || isWanted(child);
    };
    if (std::ranges::none_of(std::as_const(node.children), mayMatter))
        return;
    for (Node& child : node.children)
        visitWanted(child, isWanted, visitor);
}

inline auto isOfKind(Kind kind) {
    return [kind](const Node& node) { return node.kind == kind; };
}

// The steps, in order.

void borrowSections(Job& job);
void showOutputs(Job& job);
void expandApi(Job& job);
void fillPlaceholders(Job& job);
void applyConditions(Job& job);
void respellSignatures(Job& job);
void groupInfoFields(Job& job);
void substitute(Job& job);
void numberFootnotes(Job& job);
void assignAnchors(Job& job);
void applyPending(Job& job);
void linkWithinDocument(Job& job);
void linkToFiles(Job& job);
void linkCrossReferences(Job& job);
void expandToctrees(Job& job);
void numberCaptions(Job& job);

/// As Sphinx spells it.
QString languageBuilt(const Job& job);
/// Its first heading, else its file's name.
QString titleOfPage(const Pages& pages, const QString& path);

/// The lines of a class or function in Python source, for `literalinclude`.
std::optional<Range> findPythonObject(const QString& text, const QString& name);

Nodes expandAutodoc(Job& job, const Node& directive);
/// A box that stands for what could not be expanded.
Node noticeFor(const Node& directive, const QString& name, const QString& argument, const QString& text);
/// As `Library::find`, but blind to what the first release did not read, if the project asks for that.
python::Symbol findSymbol(Job& job, const QString& name);
/// The text of a variable's `#:` comments, which the result then depends on. Empty if it has a docstring.
Tree readComment(Job& job, const python::Symbol& symbol, const QString& name);
Tree readDocstring(Job& job, const python::Symbol& holder);
/// A description with the symbol's signature and an empty body.
Node describeSymbol(python::Library& library, const python::Symbol& symbol, const QString& name, Place place);
/// The same with its docstring as the body, which the result then depends on.
Node documentSymbol(Job& job, const python::Symbol& symbol, const QString& name, Place place);

} // namespace diglot::resolving
