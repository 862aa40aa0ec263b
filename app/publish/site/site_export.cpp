#include "publish/site/inventory.h"
#include "publish/site/listings.h"
#include "publish/site/page_content.h"
#include "publish/site/site_anchors.h"
#include "publish/site/site_assets.h"
#include "publish/site_html.h"
#include "python/parallel.h"
#include "render/diagrams.h"
#include "text/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QtConcurrentRun>

namespace diglot {
namespace {

/// What the files that span the site need of its pages.
struct Written {
    QStringList files;
    QStringList scripts;
    QList<PageTargets> targets;
    QByteArrayList searchRows;
    PerLanguage<QList<ListedEntry>> entries;
    PerLanguage<QSet<QString>> anchors;
    QList<LinkedPlace> linked;
};

// `SearchRow` in resources/web/site/globals.d.ts describes it.
QByteArray searchRowOf(const SitePlan& site, Index number, Language language, const QList<PagePart>& parts) {
    const SitePage& page = site.pages[number];
    const Navigation& navigation = site.navigation[language];
    const Navigation::Item& item = navigation.items[navigation.itemOfPage.value(number)];
    QJsonArray rows;
    for (const PagePart& part : parts)
        rows.append(QJsonArray{part.type, part.anchor, part.title, part.text});
    return inertJson(
        QJsonDocument(QJsonArray{number, languageTag(language), page.urls[language], page.titles[language],
                                 item.title, navigation.items[item.parent].title, rows}),
        false);
}

// Without `known`, every anchor on another page is taken to be there.
Written writePage(ExportJob& job, const SitePlan& site, const ExportedPage& exported,
                  python::Library& library, const SiteAnchors* known) {
    const Index number = site.numbers.value(exported.page);
    const SitePage& own = site.pages[number];
    Written written;
    QStringList missing;
    const auto link = [&](Language from, const Page& page, Language language, const QString& wanted) {
        const LinkedPlace place{site.numbers.value(&page, -1), language, wanted};
        const QString url = place.page < 0 ? QString() : site.pages[place.page].urls[language];
        if (url.isEmpty() || wanted.isEmpty())
            return url.isEmpty() ? url : relativePath(folderOf(own.urls[from]), url);
        written.linked.append(place);
        const QString anchor = known ? known->spellingOf(place) : wanted;
        if (anchor.isEmpty())
            missing.append(page.nearestFile(language) + u'#' + wanted);
        return relativePath(folderOf(own.urls[from]), url) +
               (anchor.isEmpty() ? anchor : u'#' + urlEncoded(anchor));
    };
    const RenderedPage rendered =
        RenderedPage::of(job, library, exported, link, [&own](Language from, const QString& file) {
            return siteUrl(own.paths[from], assetPath(file));
        });
    written.files = rendered.files;
    missing.removeDuplicates();
    if (!missing.isEmpty())
        job.note({exported.page->key(),
                  Tr::tr("Links to places that are not there lead to the top of their page: %1")
                      .arg(missing.join(", "))});
    for (const Language language : bothLanguages) {
        if (!exported.has[language])
            continue;
        const PageContent content = contentOf(job, site, number, language, rendered);
        job.write(own.paths[language], framedHtml(site, content).toUtf8());
        written.scripts +=
            content.assets.contains(diagramScripts().value(0)) ? diagramScripts() : QStringList();
        written.anchors[language] = SiteAnchors::in(content.body);
        const Node& root = rendered.trees[language].root;
        written.targets.append(PageTargets::of(own.paths[language], own.titles[language], language, root));
        const QList<PagePart> parts = partsOf(root);
        written.searchRows.append(searchRowOf(site, number, language, parts));
        for (PagePart part : parts) {
            part.text.clear();
            for (const Language reader : site.languages) {
                if (part.type == PagePart::Entry && own.shownFor(reader) == language)
                    written.entries[reader].append({number, part});
            }
        }
    }
    return written;
}

// Only now is it known which anchors there are. The few pages that link to a missing one are written again.
void mendLinks(ExportJob& job, const SitePlan& site, const QList<Written>& pages) {
    SiteAnchors anchors;
    std::ranges::transform(pages, std::back_inserter(anchors.ofPage), &Written::anchors);
    QList<ExportedPage> faulty;
    for (Index number = 0; number < pages.size(); ++number) {
        if (!std::ranges::all_of(pages[number].linked,
                                 [&anchors](const LinkedPlace& place) { return anchors.has(place); }))
            faulty.append(job.pages.at(number));
    }
    python::mapInParallel(
        job.project.library(), faulty, [&](const ExportedPage& exported, python::Library& library) {
            return job.goesOn() ? writePage(job, site, exported, library, &anchors).files : QStringList();
        });
}

void writeProjectFiles(ExportJob& job, const SitePlan& site, const Written& all) {
    std::set<QString> files(all.files.begin(), all.files.end());
    for (const Language language : site.languages)
        files.insert(site.navigation[language].logo);
    files.erase(QString());
    if (!site.settings.logo.isEmpty() && !site.languages.isEmpty() && !files.contains(site.settings.logo))
        job.note({configFileName, Tr::tr("The image “%1” is not in the project.").arg(site.settings.logo)});
    copyAssets(job, all.scripts, files,
               [&job](const QString& path, const QByteArray& bytes) { job.write(path, bytes); });
}

void writeListings(ExportJob& job, const SitePlan& site, const Written& all) {
    // A script, since a page that is opened from disk may load nothing else.
    job.write("_static/search-index.js", "var searchIndex = [" + all.searchRows.join(",\n") + "];\n");
    for (const Language language : site.languages) {
        job.write(allPagesPath(language), framedHtml(site, allPagesOf(site, language)).toUtf8());
        if (site.hasApi)
            job.write(apiIndexPath(language),
                      framedHtml(site, apiIndexOf(site, language, all.entries[language])).toUtf8());
    }
    if (!site.settings.address.isEmpty())
        job.write("sitemap.xml", sitemapOf(site));
    job.write("index.html", entranceHtml(site).toUtf8());
}

std::map<QString, QByteArray> inventoriesOf(const SitePlan& site, const QList<PageTargets>& targets) {
    std::map<QString, QByteArray> files{{"objects.inv", inventoryOf(site.names.english, targets, {})}};
    for (const Language language : site.languages)
        files[languageCode(language) + "/objects.inv"] = inventoryOf(site.names[language], targets, language);
    return files;
}

} // namespace

QString writeSite(ExportJob& job) {
    const SitePlan site = SitePlan::of(job);
    const QList<Written> pages = python::mapInParallel(
        job.project.library(), job.pages, [&](const ExportedPage& exported, python::Library& library) {
            return job.advance() ? writePage(job, site, exported, library, nullptr) : Written();
        });
    mendLinks(job, site, pages);
    Written all;
    for (const Written& each : pages) {
        all.files += each.files;
        all.scripts += each.scripts;
        all.targets += each.targets;
        all.searchRows += each.searchRows;
        for (const Language language : bothLanguages)
            all.entries[language] += each.entries[language];
    }
    all.scripts.removeDuplicates();
    auto inventories = QtConcurrent::run([&] { return inventoriesOf(site, all.targets); });
    writeProjectFiles(job, site, all);
    writeSiteAssets(job, site);
    writeListings(job, site, all);
    for (const auto& [path, bytes] : inventories.takeResult())
        job.write(path, bytes);
    return "index.html";
}

} // namespace diglot
