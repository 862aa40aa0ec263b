#pragma once

#include "markup/node.h"
#include "text/language.h"

namespace diglot {

/// One page of the site. Paths are relative to the site, and empty for a language that the page lacks.
struct SitePage {
    QString key;
    PerLanguage<QString> paths;
    PerLanguage<QString> titles;
    bool isApproved = false;
};

/// The address of `path` as it is written in the file `from`.
QString siteUrl(const QString& from, const QString& path);

QString sitePageHtml(const QString& siteName, const SitePage& page, Language language, const Node& root,
                     const QString& body);
QString siteIndexHtml(const QString& siteName, const QList<SitePage>& pages);
/// A page by itself, with its styles inside and no script.
QString standaloneHtml(const QString& title, Language language, const QString& body);

} // namespace diglot
