#pragma once

#include "publish/site/site_plan.h"

namespace diglot {

/// What one file of the site has of its own.
struct PageContent {
    Language language;
    /// Its address within the site, and that of its counterpart if it has one.
    PerLanguage<QString> urls;
    /// Its number in the job, or -1 for a listing.
    Index page = -1;
    QString title, description;
    /// These four are HTML. `heading` is for a page whose body has no title.
    QString notices, heading, body, outline;
    /// The styles and scripts in `_static` that its content needs.
    QStringList assets;
};

/// The whole file, with the header and the menus around the content.
QString framedHtml(const SitePlan& site, const PageContent& content);
/// `index.html`. It offers each language, and its script goes on to the reader's.
QString entranceHtml(const SitePlan& site);

} // namespace diglot
