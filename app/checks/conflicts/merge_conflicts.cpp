#include "checks/conflicts/merge_conflicts.h"

#include "checks/conflicts/conflict_markers.h"
#include "resolve/resolve.h"
#include "storage/git_repository.h"
#include "text/document_id.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace diglot {
namespace {

// In reST an example is indented, and so has no markers. In a Markdown fence it looks like the real thing.
// There git decides, and else whether the code is plain text or the page speaks of merging.
void dropShownConflicts(const Project& project, const QString& path, const QString& text,
                        QList<Conflict>& conflicts) {
    static const QRegularExpression subject(R"(conflict|\bmerg|rebas|\bgit\b|marker|冲突|合并|变基)",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QStringList plainLanguages{"text", "txt",     "plain", "plaintext",
                                            "none", "default", "diff",  "console"};
    if (conflicts.isEmpty() || formatOf(path) != Format::Markdown || isContained(path) ||
        GitRepository(project.files.root()).isUnmerged(path))
        return;
    const Tree tree = readInProject(project, path, text);
    const bool isAboutMerging = subject.match(text).hasMatch();
    QMap<Index, Index> examples;
    visit(tree.root, [&](const Node& node) {
        if (node.kind == Kind::LiteralBlock && node.place.document == 0 &&
            (isAboutMerging || node.get("language").isEmpty() ||
             plainLanguages.contains(node.get("language"))))
            examples.insert(node.place.range.begin, node.place.range.end);
    });
    conflicts.removeIf([&examples](const Conflict& conflict) {
        const auto after = std::as_const(examples).upperBound(conflict.whole.begin);
        return after != examples.cbegin() && conflict.whole.end - 1 <= *std::prev(after);
    });
}

QList<Fix> choicesFor(const Conflict& conflict, const QString& path, const QString& text) {
    if (!conflict.sides)
        return {};
    const auto keeping = [&](const QString& title, QString kept) {
        // A file that ends without a line end goes on doing so.
        if (!conflict.whole.of(text).endsWith(u'\n') && kept.endsWith(u'\n'))
            kept.chop(1);
        return Fix{title, {{path, {{conflict.whole, kept}}}}};
    };
    const QString ours = conflict.sides->ours.of(text).toString();
    const QString theirs = conflict.sides->theirs.of(text).toString();
    return {keeping(Tr::tr("Keep Ours"), ours), keeping(Tr::tr("Keep Theirs"), theirs),
            keeping(Tr::tr("Keep Both"), ours + theirs)};
}

// Markers may hide a definition from the scanner, and then the nearest one around it gives the file.
QString fileOfEntry(python::Library& library, const Entry& entry) {
    if (!entry.docstring.isEmpty())
        return entry.docstring.path;
    for (QString name = entry.name; !name.isEmpty(); name.truncate(name.lastIndexOf(u'.'))) {
        if (const python::Symbol symbol = library.find(name))
            return symbol.module->path;
    }
    return {};
}

QStringList filesOfPage(const Project& project, python::Library& library, const Page& page) {
    QStringList paths;
    for (const Language language : bothLanguages) {
        const QString path = page.files[language];
        paths.append(path);
        // Resolving takes long, and most pages draw on no other file.
        const PageFacts facts = project.pages.facts.value(path);
        if (facts.includes.isEmpty() && facts.autodocNames.isEmpty() && facts.wholeModules.isEmpty())
            continue;
        const auto resolved = resolvePage(project, library, page, language);
        for (const DocumentId& document : resolved ? resolved->tree.documents : QList<DocumentId>())
            paths.append(document.path);
    }
    for (const Entry& entry : page.entries)
        paths.append(fileOfEntry(library, entry));
    paths.removeDuplicates();
    paths.removeAll(QString());
    return paths;
}

} // namespace

QList<Problem> conflictsInFile(const Project& project, python::Library& library, const QString& path) {
    // A catalogue with a conflict cannot be scanned, so one that was needs no search for each of its pages.
    if (const auto catalogue = project.pages.catalogues.constFind(path);
        catalogue != project.pages.catalogues.cend() && catalogue->content &&
        catalogue->stamp == project.files.stamp(path))
        return {};
    const python::Symbol module = formatOf(path) == Format::Python ? library.at(path, {}) : python::Symbol();
    const auto text = module ? module.module->text : project.textOf(path);
    if (!text)
        return {};
    QList<Conflict> conflicts = conflictMarkersIn(*text, formatOf(path) == Format::Markdown);
    dropShownConflicts(project, path, *text, conflicts);
    QList<Problem> problems;
    for (const Conflict& conflict : std::as_const(conflicts))
        problems.append(
            {mergeConflictRule,
             Severity::Error,
             path,
             {conflict.whole.begin, conflict.whole.end - (conflict.whole.of(*text).endsWith(u'\n') ? 1 : 0)},
             conflict.sides ? Tr::tr("A merge left two versions here. Keep ours, theirs or both.")
                            : Tr::tr("A merge left its markers here. Choose the text, and delete them."),
             {},
             choicesFor(conflict, path, *text)});
    return problems;
}

QList<Problem> conflictsOnPage(const Project& project, python::Library& library, const Page& page) {
    QList<Problem> problems;
    for (const QString& path : page.isEditable() ? filesOfPage(project, library, page) : QStringList())
        problems += conflictsInFile(project, library, path);
    return problems;
}

QStringList unfixedFiles(const QList<LocatedProblem>& problems) {
    QStringList messages;
    for (const LocatedProblem& located : problems) {
        if (located.problem.rule == mergeConflictRule)
            messages.append(
                Failure{located.path, Tr::tr("The file has a merge conflict, so its pages are not fixed.")}
                    .message());
    }
    messages.removeDuplicates();
    return messages;
}

Result<> requireNoConflict(const Project& project, const Page& page) {
    python::Library library = project.library();
    const QList<Problem> conflicts = conflictsOnPage(project, library, page);
    if (conflicts.isEmpty())
        return {};
    const LocatedProblem first = locateProblems(project, conflicts.first(1)).first();
    return Failure{first.path, Tr::tr("The file has a merge conflict. Resolve it first."), first.line};
}

} // namespace diglot
