#include "publish/rendered_page.h"
#include "publish/site_html.h"
#include "publish/site_indexes.h"
#include "python/parallel.h"
#include "render/diagrams.h"
#include "render/page_words.h"
#include "text/paths.h"

namespace diglot {
namespace {

SitePlan planSite(const ExportJob& job) {
    SitePlan site;
    QSet<QString> taken;
    for (const ExportedPage& each : job.pages) {
        SitePage& page =
            site.pages.emplace_back(SitePage{{}, {}, each.status.review == ReviewState::Approved});
        for (const Language language : bothLanguages) {
            if (!each.has[language])
                continue;
            QString stem = languageCode(language) + u'/' + withoutExtension(each.page->nearestFile(language));
            while (taken.contains(stem))
                stem += u'_';
            taken.insert(stem);
            page.paths[language] = stem + ".html";
            page.titles[language] = titleIn(job.project.pages, *each.page, language);
        }
    }
    for (const Language language : bothLanguages) {
        site.navigation[language] = Navigation::of(job, language);
        // On a Markdown site, a page often has its title from the navigation alone.
        for (const Navigation::Item& item : std::as_const(site.navigation[language].items)) {
            if (item.page >= 0)
                site.pages[item.page].titles[language] = item.title;
        }
        site.names[language] = site.navigation[language].title.isEmpty() ? pageWord("documentation", language)
                                                                         : site.navigation[language].title;
    }
    return site;
}

} // namespace

QString writeSite(ExportJob& job) {
    const SitePlan site = planSite(job);
    QHash<const Page*, Index> numbers;
    for (Index number = 0; number < job.pages.size(); ++number)
        numbers.insert(job.pages.at(number).page, number);
    struct Written {
        QStringList files;
        QList<IndexedPage> indexed;
        QStringList scripts;
    };
    const QList<Written> written = python::mapInParallel(
        job.project.library(), job.pages, [&](const ExportedPage& exported, python::Library& library) {
            const Index number = numbers.value(exported.page);
            const PerLanguage<QString>& paths = site.pages[number].paths;
            if (!job.advance())
                return Written();
            const auto link = [&](Language from, const Page& page, Language language, const QString& anchor) {
                const QString path = site.pages.value(numbers.value(&page, -1)).paths[language];
                return path.isEmpty() ? path
                                      : siteUrl(paths[from], path) +
                                            (anchor.isEmpty() ? QString() : u'#' + urlEncoded(anchor));
            };
            const RenderedPage rendered =
                RenderedPage::of(job, library, exported, link, [&paths](Language from, const QString& file) {
                    return siteUrl(paths[from], assetPath(file));
                });
            Written result{rendered.files};
            for (const Language language : bothLanguages) {
                if (!exported.has[language])
                    continue;
                const QString html = sitePageHtml(site, number, language, rendered);
                job.write(paths[language], html.toUtf8());
                result.scripts += diagramScriptsFor(html);
                result.indexed.append(IndexedPage::of(paths[language], site.pages[number].titles[language],
                                                      language, rendered.trees[language].root));
            }
            return result;
        });
    std::set<QString> files;
    QList<IndexedPage> indexed;
    QStringList resources{"site.css", "site.js", "search.js"};
    for (const Written& each : written) {
        resources += each.scripts;
        files.insert(each.files.begin(), each.files.end());
        indexed += each.indexed;
    }
    resources.removeDuplicates();
    copyAssets(job, resources, files,
               [&job](const QString& path, const QByteArray& bytes) { job.write(path, bytes); });
    job.write("_static/search-index.js", searchIndexOf(indexed));
    job.write("objects.inv", inventoryOf(site.names.english, indexed, {}));
    for (const Language language : bothLanguages) {
        if (job.options.wants(language) && site.navigation[language].items.size() > 1)
            job.write(languageCode(language) + "/objects.inv",
                      inventoryOf(site.names[language], indexed, language));
    }
    job.write("index.html", siteIndexHtml(site).toUtf8());
    return "index.html";
}

} // namespace diglot
