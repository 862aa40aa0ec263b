#include "publish/site_export.h"

#include "markup/anchors.h"
#include "publish/output_folder.h"
#include "publish/site_html.h"
#include "render/html.h"
#include "resolve/resolve.h"
#include "review/review.h"
#include "storage/disk.h"
#include "text/paths.h"

#include <QDirListing>
#include <QFileInfo>
#include <QtConcurrentMap>

namespace diglot {
namespace {

// Empty if the page belongs in the site.
QString reasonToLeaveOut(const Project& project, const Page& page, const PageStatus& status,
                         bool includesUnapproved) {
    if (!page.isEditable)
        return Tr::tr("Diglot cannot read this kind of page.");
    for (const Language language : bothLanguages) {
        if (const auto failure = project.facts.value(page.files[language]).failure)
            return failure->message();
    }
    if (includesUnapproved || status.review == ReviewState::Approved)
        return {};
    if (status.log.endsBroken)
        return status.log.failures.last().message();
    if (status.review == ReviewState::Outdated)
        return Tr::tr("It changed after it was approved (outdated).");
    return Tr::tr("It is not approved (%1).").arg(reviewKey(status.review));
}

QString assetPath(const QString& path) {
    QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
    std::ranges::replace(parts, u".."_s, u"_up"_s);
    return "_files/" + parts.join(u'/');
}

class SiteWriter {
public:
    SiteWriter(const Project& project, const ExportOptions& options)
        : project_(project), options_(options), output_(options.folder) {}

    Result<ExportReport> run(const Progress& progress) {
        if (const auto prepared = output_.prepare(); !prepared)
            return prepared.failure();
        choosePages();
        std::atomic<Index> done = 0;
        QtConcurrent::blockingMap(pages_, [&](SitePage& page) {
            if (progress && !progress(++done, pages_.size()))
                stop(Failure{{}, Tr::tr("The export was cancelled.")});
            for (const Language language : bothLanguages) {
                if (!isStopped_ && !page.paths[language].isEmpty())
                    writePage(page, language);
            }
        });
        writeFiles();
        write("index.html", siteIndexHtml(siteName(), pages_).toUtf8());
        if (const auto committed = failure_ ? *failure_ : output_.commit(); !committed)
            return committed.failure();
        std::ranges::stable_sort(report_.notes, {}, &Failure::path);
        report_.pageCount = pages_.size();
        report_.indexFile = joinPath(QFileInfo(options_.folder).absoluteFilePath(), "index.html");
        return report_;
    }

private:
    QString siteName() const { return fileNameOf(project_.files.root()); }

    void choosePages() {
        const QList<PageStatus> statuses = QtConcurrent::blockingMapped(
            project_.pages, [this](const Page& page) { return PageStatus::of(project_, page); });
        QSet<QString> taken;
        for (Index at = 0; at < statuses.size(); ++at) {
            const Page& page = project_.pages[at];
            if (const QString reason =
                    reasonToLeaveOut(project_, page, statuses[at], options_.includesUnapproved);
                !reason.isEmpty()) {
                report_.leftOut.append({page.key(), reason});
                continue;
            }
            SitePage site{page.key(), {}, {}, statuses[at].review == ReviewState::Approved};
            for (const Language language : bothLanguages) {
                if (page.address(language).isEmpty())
                    continue;
                QString stem =
                    languageCode(language) + u'/' +
                    withoutExtension(page.files[language].isEmpty() ? page.key() : page.files[language]);
                while (taken.contains(stem))
                    stem += u'_';
                taken.insert(stem);
                site.paths[language] = stem + ".html";
            }
            paths_.insert(page.key(), site.paths);
            pages_.append(site);
        }
    }

    // A link leads to the reader's language where the other page has it.
    QString urlOf(const QString& document, const QString& anchor, const QString& from,
                  Language language) const {
        const Page* page = project_.pageOf(document);
        const PerLanguage<QString> paths = paths_.value(page ? page->key() : QString());
        const Language written = project_.languageOf(document);
        const bool isObject =
            page && (std::ranges::find(page->entries, anchor, &Entry::name) != page->entries.end());
        const QString path = isObject && page->englishIsDocstrings && !paths[language].isEmpty()
                                 ? paths[language]
                                 : paths[written];
        return path.isEmpty()
                   ? QString()
                   : siteUrl(from, path) + (anchor.isEmpty() ? QString() : u'#' + urlEncoded(anchor));
    }

    void writePage(SitePage& site, Language language) {
        const Page& page = *project_.pageOf(site.key);
        const auto resolved = resolvePage(project_, page, language);
        if (!resolved)
            return stop(resolved.failure());
        const QString& path = site.paths[language];
        QStringList unlinked;
        QStringList files;
        const LinkPolicy links{
            [&](const QString& document, const QString& anchor) {
                const QString url = urlOf(document, anchor, path, language);
                if (url.isEmpty() && !unlinked.contains(document))
                    unlinked.append(document);
                return url;
            },
            [&](const QString& file) { return siteUrl(path, assetPath(files.emplace_back(file))); }};
        const Node& root = resolved->tree.root;
        const QString body = renderBody(project_, resolved->tree, language, links);
        site.titles[language] = titleOf(root).isEmpty() ? withoutExtension(fileNameOf(path)) : titleOf(root);
        write(path, sitePageHtml(siteName(), site, language, root, body).toUtf8());

        const std::lock_guard lock(mutex_);
        files_ += QSet<QString>(files.begin(), files.end());
        const QString address = page.address(language);
        if (!unlinked.isEmpty())
            report_.notes.append(
                {address,
                 Tr::tr("Links to what is not in the site became plain text: %1").arg(unlinked.join(", "))});
        visit(root, [&](const Node& node) {
            if (node.kind == Kind::Image && !node.has("path") && !node.get("uri").startsWith(u"data:"))
                report_.notes.append(
                    {address, Tr::tr("The image “%1” is not in the project.").arg(node.get("uri"))});
        });
    }

    void writeFiles() {
        for (const QString& file : std::as_const(files_)) {
            if (const auto bytes = project_.files.bytes(file, maxAssetBytes))
                write(assetPath(file), *bytes);
            else
                report_.notes.append(bytes.failure());
        }
        for (const char* name : {"page.css", "site.css", "formulas.js", "site.js"})
            write(u"_static/"_s + name, resourceText(u"web/"_s + name).toUtf8());
        for (const auto& entry : QDirListing(":/katex", QDirListing::IteratorFlag::Recursive |
                                                            QDirListing::IteratorFlag::FilesOnly))
            write("_static" + entry.filePath().mid(1), *readBytes(entry.filePath(), {}));
    }

    void write(const QString& path, const QByteArray& bytes) {
        if (const auto written = isStopped_ ? Result<>() : output_.write(path, bytes); !written)
            stop(written.failure());
    }

    void stop(const Failure& failure) {
        if (!isStopped_.exchange(true))
            failure_ = failure;
    }

    const Project& project_;
    const ExportOptions& options_;
    OutputFolder output_;
    QList<SitePage> pages_;
    QHash<QString, PerLanguage<QString>> paths_;
    std::mutex mutex_;
    QSet<QString> files_;
    ExportReport report_;
    std::atomic<bool> isStopped_ = false;
    std::optional<Failure> failure_;
};

} // namespace

QString ExportReport::summary() const {
    return Tr::tr("Pages exported: %1. Left out: %2.").arg(pageCount).arg(leftOut.size());
}

Result<ExportReport> exportSite(const Project& project, const ExportOptions& options,
                                const Progress& progress) {
    // With the settings lost, pages that they exclude would be published.
    if (project.configFailure)
        return *project.configFailure;
    return SiteWriter(project, options).run(progress);
}

} // namespace diglot
