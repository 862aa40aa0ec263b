#pragma once

#include "publish/site/site_plan.h"

namespace diglot {

/// A place on a page that another page links to.
struct LinkedPlace {
    Index page;
    Language language;
    QString anchor;
};

/// The anchors that each page of the site has turned out to have.
class SiteAnchors {
public:
    /// From the HTML of a page's content.
    static QSet<QString> in(const QString& html);

    bool has(const LinkedPlace& place) const;
    /// The anchor in the case that the page has it, as GitHub matches them. Empty if it has none such.
    QString spellingOf(const LinkedPlace& place) const;

    QList<PerLanguage<QSet<QString>>> ofPage;
};

} // namespace diglot
