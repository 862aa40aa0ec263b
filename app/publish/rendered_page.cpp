#include "publish/rendered_page.h"

#include "containers/containers.h"
#include "markup/page_weight.h"
#include "publish/counterparts.h"
#include "render/safe_urls.h"
#include "resolve/notebook_pictures.h"
#include "review/fingerprint.h"
#include "storage/disk.h"
#include "text/changes.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QDirListing>
#include <QRegularExpression>
#include <QUrl>

namespace diglot {
namespace {

// Only a page that is known to have fallen behind is looked into.
PerLanguage<bool> languagesBehind(const Project& project, const ExportedPage& exported,
                                  const PageReading& reading, const QList<AlignedPart>& parts) {
    const auto& [page, status, has] = exported;
    PerLanguage<bool> isBehind;
    if (status.translation != TranslationState::Stale)
        return isBehind;
    const auto baseline = status.log.baseline();
    if (page->kind == Page::Catalogue) {
        isBehind[otherLanguage(page->keyLanguage())] = true;
    } else if (!baseline && status.log.last(ReviewAction::Approve)) {
        isBehind = {status.changes.chinese.isEmpty(), status.changes.english.isEmpty()};
    } else {
        for (const Lag& lag : Staleness::of(project, parts, PastTexts::of(project, reading, baseline)).lags)
            isBehind[lag.behind] = true;
    }
    return isBehind;
}

// A link within the page is matched to its heading whatever its case, as on GitHub, or else leads nowhere.
QStringList mendLinksWithin(QList<HtmlBlock>& blocks) {
    static const QRegularExpression anchor(" id=\"([^\"]+)\"");
    static const QRegularExpression link(" href=\"#([^\"]+)\"");
    if (std::ranges::none_of(blocks,
                             [](const HtmlBlock& block) { return block.html.contains(u" href=\"#"); }))
        return {};
    QSet<QString> anchors;
    for (const HtmlBlock& block : std::as_const(blocks)) {
        for (const auto& match : anchor.globalMatch(block.html))
            anchors.insert(match.captured(1));
    }
    QStringList unlinked;
    for (HtmlBlock& block : blocks) {
        QList<Edit> edits;
        for (const auto& match : link.globalMatch(block.html)) {
            const QString name = QUrl::fromPercentEncoding(match.captured(1).toUtf8());
            if (anchors.contains(name.toHtmlEscaped()))
                continue;
            const bool isKnown = anchors.contains(name.toLower().toHtmlEscaped());
            edits.append({{match.capturedStart(), match.capturedEnd()},
                          isKnown ? " href=\"#" + urlEncoded(name.toLower()) + u'"' : QString()});
            if (!isKnown)
                unlinked.append(u'#' + name);
        }
        block.html = withEdits(block.html, edits);
    }
    return unlinked;
}

} // namespace

RenderedPage RenderedPage::of(ExportJob& job, python::Library& library, const ExportedPage& exported,
                              const Linker& link,
                              const std::function<QString(Language, const QString&)>& file) {
    const Project& project = job.project;
    RenderedPage rendered;
    PerLanguage<std::optional<Resolved>> shown;
    for (const Language language : bothLanguages) {
        const auto resolved =
            exported.has[language] ? job.resolved(library, *exported.page, language) : Resolved();
        if (!resolved)
            job.stop(resolved.failure());
        if (!resolved || !exported.has[language])
            continue;
        shown[language] = *resolved;
        QStringList unlinked;
        const auto linkToPage = [&](const QString& document, const QString& anchor) {
            const Page* page = project.pages.of(documentNamed(document));
            // A link to an object leads to the reader's language where the other page has it.
            const bool isObject =
                page && page->kind == Page::ApiEntries &&
                std::ranges::find(page->entries, anchor, &Entry::name) != page->entries.end();
            // A catalogue's page has the anchors of its original.
            QString url = isObject || (page && page->kind == Page::Catalogue)
                              ? link(language, *page, language, anchor)
                              : QString();
            if (url.isEmpty() && page)
                url = link(language, *page, project.pages.languageOf(document), anchor);
            if (url.isEmpty() && !unlinked.contains(document))
                unlinked.append(document);
            return url;
        };
        const LinkPolicy links{linkToPage, [&](const QString& path) {
                                   return file(language, rendered.files.emplace_back(path));
                               }};
        rendered.trees[language] = resolved->tree;
        rendered.blocks[language] =
            renderBlocks(project, resolved->tree, language, links, SourceMarks::Omitted);
        unlinked += mendLinksWithin(rendered.blocks[language]);
        const DocumentId id = exported.page->document(language);
        if (const QString refusal = refusalOf(resolved->tree); !refusal.isEmpty())
            job.note({id.spelling(), refusal});
        if (!unlinked.isEmpty())
            job.note({id.spelling(), Tr::tr("Links to what is not in the export became plain text: %1")
                                         .arg(unlinked.join(", "))});
        visit(resolved->tree.root, [&](const Node& node) {
            if (node.kind == Kind::Image && !node.has("path") && !node.get("uri").startsWith(u"data:") &&
                !node.get("uri").startsWith(storedPictureScheme) &&
                !(job.options.format == ExportFormat::Site && isRemoteImage(node.get("uri"))))
                job.note(
                    {id.spelling(), Tr::tr("The image “%1” is not in the project.").arg(node.get("uri"))});
        });
    }
    job.noteContent(exported.page, fingerprintOf(project, library, *exported.page, shown));
    if (exported.has.chinese && exported.has.english) {
        const PageReading reading = PageReading::of(project, library, *exported.page);
        const QList<AlignedPart> parts = alignPage(project, reading);
        rendered.counterparts = counterpartsIn(rendered, parts);
        rendered.rows = facingRows(rendered.counterparts);
        rendered.isBehind = languagesBehind(project, exported, reading, parts);
    }
    return rendered;
}

QString titleIn(const Pages& pages, const Page& page, Language language) {
    const QString& file = page.nearestFile(language);
    const QString title = page.files[language].isEmpty()
                              ? page.title
                              : pages.titleIn(language, file, pages.facts.value(file).title);
    if (page.files[language].isEmpty() && !page.entries.isEmpty() &&
        std::ranges::any_of(title, [](QChar each) { return each.unicode() > 127; }))
        return page.entries.first().name;
    return title.isEmpty() ? withoutExtension(fileNameOf(page.key())) : title;
}

QString assetPath(const QString& path) {
    return "_files/" + confinedPath(path);
}

void copyAssets(ExportJob& job, const QStringList& resources, const std::set<QString>& files,
                const std::function<void(const QString&, const QByteArray&)>& write) {
    for (const QString& file : files) {
        if (!job.goesOn())
            return;
        if (const auto bytes = assetBytes(job.project.files, file))
            write(assetPath(file), *bytes);
        else
            job.note(bytes.failure());
    }
    for (const QString& name : QStringList{"page.css", "formulas.js"} + resources)
        write("_static/" + name, resourceText("web/" + name).toUtf8());
    for (const auto& entry :
         QDirListing(":/katex", QDirListing::IteratorFlag::Recursive | QDirListing::IteratorFlag::FilesOnly))
        write("_static" + entry.filePath().mid(1), *readBytes(entry.filePath(), {}));
}

} // namespace diglot
