#pragma once

#include "publish/site/site_plan.h"

namespace diglot {

/// The ways to other pages, as one file of the site shows them to the readers of one language.
class Menus {
public:
    /// `url` is the file's own within the site, and `page` its number if it is a page of the project.
    Menus(const SitePlan& site, Language language, const QString& url, Index page = -1);

    /// A link to an address within the site. `html` is its content.
    QString link(const QString& url, const QString& html, QStringView attributes = {}) const;
    /// Only the way to the page is open, and long lists are cut around it, so that a page does not grow with
    /// the site. The site's script opens the rest from `navigationScript`.
    QString sidebar() const;
    QString breadcrumbs() const;
    QString neighbours() const;
    QString wholeTree() const;

private:
    void appendLink(QString& html, QStringView url, const QString& content, QStringView attributes) const;
    void appendItem(QString& html, Index item) const;
    void appendList(QString& html, Index parent, bool isWhole) const;
    QString list(bool isWhole) const;
    /// Whether it is a heading of the project's own.
    bool isCaption(const Navigation::Item& item) const;
    bool showsTopGroupsOpen() const;

    const SitePlan& site_;
    const Language language_;
    const QList<Navigation::Item>& items_;
    const QString url_;
    /// With a slash at its end.
    const QString folder_;
    /// From the page's item up to the top.
    QList<Index> trail_;
};

/// The whole navigation of a language. It is a script, since a page on disk may load nothing else.
QByteArray navigationScript(const SitePlan& site, Language language);

} // namespace diglot
