#include "publish/site/menus.h"

#include "publish/site/site_words.h"
#include "publish/site_html.h"
#include "render/page_words.h"
#include "text/paths.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringBuilder>

namespace diglot {
namespace {

constexpr Index mostSiblings = 30;
constexpr Index mostInOpenGroups = 60;

// Below "pkg.nn", the page "pkg.nn.Linear" is just "Linear".
QString labelOf(const QList<Navigation::Item>& items, Index number) {
    const QString& title = items[number].title;
    const QString& above = items[std::max<Index>(items[number].parent, 0)].title;
    const bool isWithin = !above.isEmpty() && title.size() > above.size() + 1 && title.startsWith(above) &&
                          title[above.size()] == u'.' && !title.contains(u' ');
    return isWithin ? title.mid(above.size() + 1) : title;
}

// Empty for a heading, and for a page that has the reader's language.
QString foreignTagOf(const SitePlan& site, Language language, const Navigation::Item& item) {
    return item.page < 0 || !site.pages[item.page].paths[language].isEmpty()
               ? QString()
               : languageTag(otherLanguage(language));
}

} // namespace

Menus::Menus(const SitePlan& site, Language language, const QString& url, Index page)
    : site_(site), language_(language), items_(site.navigation[language].items), url_(url),
      folder_(folderOf(url)) {
    for (Index item = site.navigation[language].itemOfPage.value(page); item > 0; item = items_[item].parent)
        trail_.append(item);
}

QString Menus::link(const QString& url, const QString& html, QStringView attributes) const {
    return u"<a href=\"" % relativePath(folder_, url) % u'"' % attributes % u'>' % html % u"</a>";
}

QString Menus::itemLink(Index item, QStringView attributes) const {
    const QString tag = foreignTagOf(site_, language_, items_[item]);
    return link(site_.urlOf(language_, item), labelOf(items_, item).toHtmlEscaped(),
                tag.isEmpty() ? attributes : QString(attributes % u" hreflang=\"" % tag % u'"'));
}

bool Menus::isCaption(const Navigation::Item& item) const {
    return item.page < 0 && item.title != pageWord("other pages", language_);
}

bool Menus::showsTopGroupsOpen() const {
    Index count = items_[0].children.size();
    for (const Index child : items_[0].children.mid(0, mostInOpenGroups))
        count += isCaption(items_[child]) ? items_[child].children.size() : 0;
    return count <= mostInOpenGroups;
}

QString Menus::list(Index parent, bool isWhole) const {
    const QList<Index>& children = items_[parent].children;
    const auto onTrail =
        std::ranges::find(trail_, parent, [this](Index each) { return items_[each].parent; });
    const Index place =
        onTrail == trail_.end() ? 0 : std::ranges::lower_bound(children, *onTrail) - children.begin();
    const Index count = isWhole ? children.size() : std::min(children.size(), mostSiblings);
    const Index first = std::clamp<Index>(place - count / 2, 0, children.size() - count);
    const auto more = [&] {
        return u"<li class=\"more\" data-item=\"%1\">%2</li>\n"_s.arg(
            QString::number(parent), link(allPagesPath(language_), siteWord("more", language_)));
    };
    const bool opensGroups = parent == 0 && showsTopGroupsOpen();
    QString html = first > 0 ? "<ul>\n" + more() : u"<ul>\n"_s;
    for (Index at = first; at < first + count; ++at) {
        const Index child = children[at];
        const Navigation::Item& item = items_[child];
        const bool isOpen = isWhole || trail_.contains(child) || (opensGroups && isCaption(item));
        if (item.children.isEmpty() || isWhole)
            html += u"<li>";
        else
            html += u"<li data-item=\"" % QString::number(child) %
                    (item.page < 0 ? u"\" class=\"group\">"_s : u"\">"_s);
        html += item.page < 0 && isOpen
                    ? "<span>" + item.title.toHtmlEscaped() + "</span>"
                    : itemLink(child, child == trail_.value(0) ? u" aria-current=\"page\""_s : QString());
        if (isOpen && !item.children.isEmpty())
            html += list(child, isWhole);
        html += u"</li>\n";
    }
    return html + (first + count < children.size() ? more() : QString()) + "</ul>";
}

QString Menus::sidebar() const {
    const auto listing = [this](const QString& path, const QString& word) {
        return "<li>" +
               link(path, siteWord(word, language_), path == url_ ? u" aria-current=\"page\""_s : QString()) +
               "</li>";
    };
    return u"<nav class=\"pages\" id=\"_pages\" lang=\"" % languageTag(language_) % u"\" aria-label=\"" %
           siteWord("pages", language_) % u"\">" % list(0, false) % u"\n<ul class=\"listings\">" %
           listing(allPagesPath(language_), "all pages") %
           (site_.hasApi ? listing(apiIndexPath(language_), "api index") : QString()) % u"</ul></nav>\n";
}

QString Menus::wholeTree() const {
    return list(0, true);
}

QString Menus::breadcrumbs() const {
    QString html = u"<nav class=\"trail\" lang=\"" % languageTag(language_) % u"\" aria-label=\"" %
                   siteWord("trail", language_) % u"\"><ol><li>" %
                   link(site_.homeUrl(language_), site_.names[language_].toHtmlEscaped()) % u"</li>";
    for (Index at = trail_.size() - 1; at >= 0 && url_ != site_.homeUrl(language_); --at) {
        const Navigation::Item& item = items_[trail_[at]];
        html +=
            (at == 0 ? "<li aria-current=\"page\">" : "<li>") +
            (at == 0 || item.page < 0 ? labelOf(items_, trail_[at]).toHtmlEscaped() : itemLink(trail_[at])) +
            "</li>";
    }
    return html + "</ol></nav>\n";
}

QString Menus::neighbours() const {
    QString html;
    for (const int step : {-1, 1}) {
        Index beside = trail_.value(0, -2) + step;
        while (beside > 0 && beside < items_.size() && items_[beside].page < 0)
            beside += step;
        if (beside > 0 && beside < items_.size())
            html += link(site_.urlOf(language_, beside),
                         u"<small>" % siteWord(step < 0 ? "previous" : "next", language_) % u"</small> " %
                             items_[beside].title.toHtmlEscaped(),
                         step < 0 ? u" rel=\"prev\"" : u" rel=\"next\"");
    }
    if (html.isEmpty())
        return html;
    return u"<nav class=\"neighbours\" lang=\"" % languageTag(language_) % u"\" aria-label=\"" %
           siteWord("neighbours", language_) % u"\">" % html % u"</nav>\n";
}

QByteArray navigationScript(const SitePlan& site, Language language) {
    const QList<Navigation::Item>& items = site.navigation[language].items;
    QJsonArray rows;
    for (Index number = 0; number < items.size(); ++number) {
        const Navigation::Item& item = items[number];
        rows.append(QJsonArray{item.parent, labelOf(items, number),
                               item.page < 0 ? QString() : site.urlOf(language, number),
                               foreignTagOf(site, language, item)});
    }
    return "var navigationItems = " + inertJson(QJsonDocument(rows), false) + ";\n";
}

} // namespace diglot
