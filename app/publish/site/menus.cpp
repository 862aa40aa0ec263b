#include "publish/site/menus.h"

#include "publish/site/site_words.h"
#include "publish/site_html.h"
#include "render/page_words.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QStringBuilder>

namespace diglot {
namespace {

constexpr Index mostSiblings = 30;
constexpr Index mostInOpenGroups = 60;

// Empty for a heading, and for a page that has the reader's language.
QString foreignTagOf(const SitePlan& site, Language language, const Navigation::Item& item) {
    return item.page < 0 || !site.pages[item.page].paths[language].isEmpty()
               ? QString()
               : languageTag(otherLanguage(language));
}

} // namespace

Menus::Menus(const SitePlan& site, Language language, const QString& url, Index page)
    : site_(site), language_(language), items_(site.navigation[language].items), url_(url),
      folder_(url.left(url.lastIndexOf(u'/') + 1)) {
    for (Index item = site.navigation[language].itemOfPage.value(page); item > 0; item = items_[item].parent)
        trail_.append(item);
}

// Every page has dozens of these, so they are appended in place.
void Menus::appendLink(QString& html, QStringView url, const QString& content, QStringView attributes) const {
    const Index shared = std::ranges::mismatch(folder_, url).in1 - folder_.begin();
    const Index start = QStringView(folder_).first(shared).lastIndexOf(u'/') + 1;
    html += u"<a href=\"";
    for (Index up = QStringView(folder_).sliced(start).count(u'/'); up > 0; --up)
        html += u"../";
    html += url.sliced(start) % u'"' % attributes % u'>' % content % u"</a>";
}

QString Menus::link(const QString& url, const QString& html, QStringView attributes) const {
    QString whole;
    appendLink(whole, url, html, attributes);
    return whole;
}

void Menus::appendItem(QString& html, Index item) const {
    QString attributes = item == trail_.value(0) ? u" aria-current=\"page\""_s : QString();
    if (const QString tag = foreignTagOf(site_, language_, items_[item]); !tag.isEmpty())
        attributes += u" hreflang=\"" % tag % u'"';
    appendLink(html, site_.urlOf(language_, item), site_.escapedLabels[language_][item], attributes);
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

void Menus::appendList(QString& html, Index parent, bool isWhole) const {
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
    html += u"<ul>\n" % (first > 0 ? more() : QString());
    for (Index at = first; at < first + count; ++at) {
        const Index child = children[at];
        const Navigation::Item& item = items_[child];
        const bool isOpen = isWhole || trail_.contains(child) || (opensGroups && isCaption(item));
        if (item.children.isEmpty() || isWhole)
            html += u"<li>";
        else
            html += u"<li data-item=\"" % QString::number(child) %
                    (item.page < 0 ? u"\" class=\"group\">"_s : u"\">"_s);
        if (item.page < 0 && isOpen)
            html += u"<span>" % site_.escapedLabels[language_][child] % u"</span>";
        else
            appendItem(html, child);
        if (isOpen && !item.children.isEmpty())
            appendList(html, child, isWhole);
        html += u"</li>\n";
    }
    html += (first + count < children.size() ? more() : QString()) % u"</ul>";
}

QString Menus::list(bool isWhole) const {
    constexpr Index usualSize = 8000;
    QString html;
    html.reserve(usualSize);
    appendList(html, 0, isWhole);
    return html;
}

QString Menus::sidebar() const {
    const auto listing = [this](const QString& path, const QString& word) {
        return "<li>" +
               link(path, siteWord(word, language_), path == url_ ? u" aria-current=\"page\""_s : QString()) +
               "</li>";
    };
    return u"<nav class=\"pages\" id=\"_pages\" lang=\"" % languageTag(language_) % u"\" aria-label=\"" %
           siteWord("pages", language_) % u"\">" % list(false) % u"\n<ul class=\"listings\">" %
           listing(allPagesPath(language_), "all pages") %
           (site_.hasApi ? listing(apiIndexPath(language_), "api index") : QString()) % u"</ul></nav>\n";
}

QString Menus::wholeTree() const {
    return list(true);
}

QString Menus::breadcrumbs() const {
    QString html = u"<nav class=\"trail\" lang=\"" % languageTag(language_) % u"\" aria-label=\"" %
                   siteWord("trail", language_) % u"\"><ol><li>" %
                   link(site_.homeUrl(language_), site_.names[language_].toHtmlEscaped()) % u"</li>";
    for (Index at = trail_.size() - 1; at >= 0 && url_ != site_.homeUrl(language_); --at) {
        html += at == 0 ? "<li aria-current=\"page\">" : "<li>";
        if (at == 0 || items_[trail_[at]].page < 0)
            html += site_.escapedLabels[language_][trail_[at]];
        else
            appendItem(html, trail_[at]);
        html += u"</li>";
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
        rows.append(QJsonArray{item.parent, site.labels[language][number],
                               item.page < 0 ? QString() : site.urlOf(language, number),
                               foreignTagOf(site, language, item)});
    }
    return "var navigationItems = " + inertJson(QJsonDocument(rows), false) + ";\n";
}

} // namespace diglot
