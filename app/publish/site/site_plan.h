#pragma once

#include "project/settings/export_settings.h"
#include "publish/navigation.h"

namespace diglot {

/// One page of the site. Paths are relative to the site, and empty for a language that the page lacks.
struct SitePage {
    /// The language that a reader of `wanted` gets.
    Language shownFor(Language wanted) const {
        return paths[wanted].isEmpty() ? otherLanguage(wanted) : wanted;
    }

    PerLanguage<QString> paths;
    /// The same as they are written in a link.
    PerLanguage<QString> urls;
    PerLanguage<QString> titles;
};

/// All that is known of a site before its pages are rendered.
struct SitePlan {
    static SitePlan of(const ExportJob& job);

    /// Where the link of one of the navigation's items leads. A heading's leads to the first page below it.
    const QString& urlOf(Language language, Index item) const;
    /// The first page that has a language.
    const QString& homeUrl(Language language) const { return urlOf(language, homeItems[language]); }
    /// Whether a language has enough of the pages for a reader to find the way in it. A lone README does not.
    bool isWellCovered(Language language) const { return pageCounts[language] * 10 >= pages.size(); }

    /// Those that any page has.
    QList<Language> languages;
    PerLanguage<QString> names;
    PerLanguage<Navigation> navigation;
    /// What the menus call each item of the navigation, as text and as HTML.
    PerLanguage<QStringList> labels, escapedLabels;
    PerLanguage<Index> homeItems, pageCounts;
    QList<SitePage> pages;
    QHash<const Page*, Index> numbers;
    ExportSettings settings;
    bool hasApi = false;
};

/// As `pages.facts.value(path)`, without the copy.
const PageFacts& factsOf(const Pages& pages, const QString& path);

/// The files that list all pages and all entries. They lie where no page of a project can.
QString allPagesPath(Language language);
QString apiIndexPath(Language language);

} // namespace diglot
