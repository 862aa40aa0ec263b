#include "workspace/page_changes.h"

#include "project/workspace_edit.h"
#include "resolve/resolve.h"
#include "storage/git_history.h"
#include "storage/text_file.h"
#include "text/document_id.h"
#include "text/line_diff.h"
#include "text/tr.h"
#include "workspace/analysis.h"

namespace diglot {
namespace {

QList<HtmlBlock> renderedIn(const Project& project, const Page& page, Language language) {
    const auto resolved =
        page.document(language).isEmpty() ? Failure() : resolvePage(project, page, language);
    return resolved
               ? renderBlocks(project, resolved->tree, language, previewLinks(project), SourceMarks::Omitted)
               : QList<HtmlBlock>();
}

QList<HtmlBlock> merged(const QList<HtmlBlock>& before, const QList<HtmlBlock>& after) {
    const auto lines = [](const QList<HtmlBlock>& blocks) {
        QString text = "-";
        for (const HtmlBlock& block : blocks)
            text += u'\n' + block.html.simplified();
        return text;
    };
    QList<HtmlBlock> all;
    const auto add = [&all](const QList<HtmlBlock>& blocks, Range lineNumbers, const QString& mark) {
        for (const HtmlBlock& block : blocks.mid(lineNumbers.begin - 1, lineNumbers.size()))
            all.emplace_back(block).html.insert(block.html.indexOf(u'"') + 1, mark);
    };
    Index shown = 1;
    for (const Hunk& hunk : diffLines(lines(before), lines(after))) {
        add(after, {std::exchange(shown, hunk.after.end), hunk.after.begin}, {});
        add(before, hunk.before, "removed ");
        add(after, hunk.after, "added ");
    }
    add(after, {shown, after.size() + 1}, {});
    return all;
}

// `earlier` holds the texts that files had then.
PageChanges compare(const Project& project, const Page& page, const QHash<QString, QString>& earlier) {
    Project then = project;
    QHash<QString, QString> texts = project.files.unsaved();
    texts.insert(earlier);
    then.files.setUnsaved(texts);
    python::Library oldLibrary = then.library();
    python::Library library = project.library();
    const PageReading oldReading = PageReading::of(then, oldLibrary, page);
    const PageTexts before = textsOf(oldReading);
    const PageTexts after = textsOf(PageReading::of(project, library, page));
    Page oldPage = page;
    if (oldReading.files.chinese && page.kind != Page::Catalogue)
        oldPage.entries = then.linked(oldReading.files.chinese.entries, oldLibrary);
    PageChanges changes;
    for (const Language language : bothLanguages) {
        QStringList names = after[language].keys() + before[language].keys();
        names.removeDuplicates();
        for (const QString& name : std::as_const(names)) {
            const auto ended = [&name](const QMap<QString, QString>& all) {
                return all[name].isEmpty() || all[name].endsWith(u'\n') ? all[name] : all[name] + u'\n';
            };
            const FileChange change{name == ownTextName ? page.files[language] : name.section(u' ', -1),
                                    ended(before[language]), ended(after[language])};
            if (change.before != change.after)
                changes.source[language] += unifiedDiff(change);
        }
        changes.rendered[language] =
            merged(renderedIn(then, oldPage, language), renderedIn(project, page, language));
    }
    return changes;
}

// An earlier translation has an earlier original's shape, so no edit of today's catalogue gives it. Its text
// is markup all the same, and is shown as that.
PageChanges betweenTexts(const Project& project, const PageReading& page, const PageTexts& earlier) {
    PageChanges changes;
    for (const Language language : bothLanguages) {
        const Reading& file = page.files[language];
        const QString before = earlier[language].value(ownTextName);
        if (!file)
            continue;
        if (before != file.text)
            changes.source[language] = unifiedDiff({file.id.spelling(), before, file.text});
        const auto rendered = [&](const QString& text) {
            return renderBlocks(project, resolve(project, readInProject(project, file.id, text)).tree,
                                language, previewLinks(project), SourceMarks::Omitted);
        };
        changes.rendered[language] = merged(rendered(before), rendered(file.text));
    }
    return changes;
}

} // namespace

Result<PageChanges> PageChanges::sinceApproval(const Project& project, const Page& page) {
    const ReviewLog log = ReviewLog::read(project, page);
    const ReviewEvent* approval = log.last(ReviewAction::Approve);
    if (!approval || approval->texts == PageTexts())
        return Failure{{},
                       approval ? Tr::tr("This approval did not keep its texts. Choose a git revision.")
                                : Tr::tr("The page has never been approved. Choose a git revision.")};
    python::Library library = project.library();
    const PageReading reading = PageReading::of(project, library, page);
    if (page.kind == Page::Catalogue)
        return betweenTexts(project, reading, approval->texts);
    Changes back;
    for (const Language language : bothLanguages) {
        if (const Reading& file = reading.files[language])
            back[file.id] = {difference(file.text, approval->texts[language].value(ownTextName))};
    }
    for (const EntryReading& entry : reading.entries) {
        if (const QString name = docstringTextName(entry.entry.name);
            entry.docstring && approval->texts.english.contains(name))
            back[entry.docstring.id] = {difference(entry.docstring.text, approval->texts.english[name])};
    }
    const auto files = workspaceEditOf(project, back);
    if (!files)
        return files.failure();
    QHash<QString, QString> earlier;
    for (const FileChange& file : *files)
        earlier.insert(file.path, *file.after);
    return compare(project, page, earlier);
}

Result<PageChanges> PageChanges::sinceRevision(const Project& project, const Page& page,
                                               const QString& revision) {
    const GitRepository repository(project.files.root());
    if (const auto commit = repository.commitOf(revision); !commit)
        return commit.failure();
    QSet<QString> paths{page.files.chinese, page.files.english};
    for (const Entry& entry : page.entries)
        paths.insert(entry.docstring.path);
    paths.removeIf([](const QString& path) { return path.isEmpty() || path.startsWith(u"../"); });
    QHash<QString, QString> earlier;
    for (const QString& path : std::as_const(paths)) {
        auto bytes = repository.fileAt(revision, path);
        // It may have had another name then.
        for (const FileVersion& version :
             project.history ? project.history->versionsOf(path) : QList<FileVersion>())
            bytes = bytes || version.path == path ? bytes : repository.fileAt(revision, version.path);
        const auto file = bytes ? TextFile::decode(*bytes, path) : bytes.failure();
        earlier.insert(path, file ? file->text() : QString());
    }
    return compare(project, page, earlier);
}

} // namespace diglot
