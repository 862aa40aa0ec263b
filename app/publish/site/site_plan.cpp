#include "publish/site/site_plan.h"

#include "project/sites/site_navigation.h"
#include "publish/rendered_page.h"
#include "render/page_words.h"
#include "text/paths.h"

namespace diglot {
namespace {

// Below "pkg.nn", the page "pkg.nn.Linear" is just "Linear".
QString labelOf(const QString& title, const QString& above) {
    const bool isWithin = !above.isEmpty() && title.size() > above.size() + 1 && title.startsWith(above) &&
                          title[above.size()] == u'.' && !title.contains(u' ');
    return isWithin ? title.mid(above.size() + 1) : title;
}

bool describesApi(const Pages& pages, const Page& page) {
    const PageFacts& facts = factsOf(pages, page.key());
    return !page.entries.isEmpty() ||
           std::ranges::find(facts.referents, Referent::Object, &Referent::type) != facts.referents.end();
}

} // namespace

SitePlan SitePlan::of(const ExportJob& job) {
    SitePlan site{.settings = readExportSettings(job.project.files)};
    QSet<QString> taken;
    for (const ExportedPage& each : job.pages) {
        site.numbers.insert(each.page, site.pages.size());
        SitePage& page = site.pages.emplace_back();
        site.hasApi = site.hasApi || describesApi(job.project.pages, *each.page);
        for (const Language language : bothLanguages) {
            if (!each.has[language])
                continue;
            QString stem = languageCode(language) + u'/' + withoutExtension(each.page->nearestFile(language));
            while (taken.contains(stem))
                stem += u'_';
            taken.insert(stem);
            ++site.pageCounts[language];
            page.paths[language] = stem + ".html";
            page.urls[language] = urlEncoded(page.paths[language]);
            page.titles[language] = titleIn(job.project.pages, *each.page, language);
        }
    }
    for (const Language language : bothLanguages) {
        site.names[language] = pageWord("documentation", language);
        if (site.pageCounts[language] == 0)
            continue;
        site.languages.append(language);
        const Navigation& navigation = site.navigation[language] =
            Navigation::of(job, language, Navigation::AllPages);
        if (!navigation.title.isEmpty())
            site.names[language] = navigation.title;
        const auto home = std::ranges::find_if(navigation.items, [&](const Navigation::Item& item) {
            return item.page >= 0 && job.pages[item.page].has[language];
        });
        site.homeItems[language] = home - navigation.items.begin();
        for (const Navigation::Item& item : navigation.items) {
            const QString label =
                labelOf(item.title, navigation.items[std::max<Index>(item.parent, 0)].title);
            site.labels[language].append(label);
            site.escapedLabels[language].append(label.toHtmlEscaped());
            // On a Markdown site, a page often has its title from the navigation alone.
            if (item.page >= 0 && isOnMarkdownSite(job.project, job.pages[item.page].page->key()))
                site.pages[item.page].titles[language] = item.title;
        }
    }
    return site;
}

const QString& SitePlan::urlOf(Language language, Index item) const {
    while (navigation[language].items[item].page < 0)
        ++item;
    const SitePage& page = pages[navigation[language].items[item].page];
    return page.urls[page.shownFor(language)];
}

const PageFacts& factsOf(const Pages& pages, const QString& path) {
    static const PageFacts none;
    const auto found = pages.facts.constFind(path);
    return found == pages.facts.cend() ? none : *found;
}

QString allPagesPath(Language language) {
    return "_index/" + languageCode(language) + "/pages.html";
}

QString apiIndexPath(Language language) {
    return "_index/" + languageCode(language) + "/api.html";
}

} // namespace diglot
