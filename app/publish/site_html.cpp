#include "publish/site_html.h"

#include "render/diagrams.h"
#include "render/page_words.h"
#include "text/paths.h"

namespace diglot {
namespace {

QString link(const QString& url, const QString& text, const QString& attributes = {}) {
    return u"<a href=\"%1\"%2>%3</a>"_s.arg(url, attributes, text.toHtmlEscaped());
}

void addOutline(const Node& parent, int level, QString& items) {
    for (const Node& node : parent.children) {
        if (level > 2 || (node.kind != Kind::Section && node.kind != Kind::Object))
            continue;
        const Node& first = node.children.first();
        const bool isSection = node.kind == Kind::Section;
        if (const QString anchor = (isSection ? node : first).get("ids"); !anchor.isEmpty() && level > 0)
            items += u"<li class=\"level-%1\">%2</li>\n"_s.arg(
                QString::number(level),
                link(u'#' + urlEncoded(anchor),
                     isSection ? first.plainText() : first.get("name").section(u'.', -1)));
        addOutline(isSection ? node : node.children.last(), level + 1, items);
    }
}

/// Lists of pages as one file of the site shows them.
struct Menu {
    QString itemHtml(Index number, const QString& attributes = {}) const {
        const Navigation::Item& item = site.navigation[language].items[number];
        return item.page < 0
                   ? item.title.toHtmlEscaped()
                   : link(siteUrl(from, site.pages[item.page].paths[language]), item.title, attributes);
    }

    // With no `trail` the whole tree is listed. Otherwise only the way to the page is open, and long lists
    // are cut around it, so that a page does not grow with the site.
    QString listHtml(Index parent, const QList<Index>& trail) const {
        constexpr Index mostSiblings = 40;
        const QList<Index>& children = site.navigation[language].items[parent].children;
        const auto onTrail = std::ranges::find_if(trail, [&](Index each) {
            return each > 0 && site.navigation[language].items[each].parent == parent;
        });
        const Index place =
            onTrail == trail.end() ? 0 : std::ranges::lower_bound(children, *onTrail) - children.begin();
        const Index count = trail.isEmpty() ? children.size() : std::min(children.size(), mostSiblings);
        const Index first = std::clamp<Index>(place - count / 2, 0, children.size() - count);
        const QString more = "<li>" + link(siteUrl(from, "index.html"), "…") + "</li>\n";
        QString html = first > 0 ? more : QString();
        for (const Index child : children.mid(first, count)) {
            const Navigation::Item& item = site.navigation[language].items[child];
            const bool isOpen = trail.isEmpty() || trail.contains(child);
            // A closed folder leads to its first page.
            Index start = child;
            while (site.navigation[language].items[start].page < 0)
                ++start;
            const QString label =
                item.page < 0 && !isOpen
                    ? link(siteUrl(from,
                                   site.pages[site.navigation[language].items[start].page].paths[language]),
                           item.title)
                    : itemHtml(child, child == trail.value(0) ? " aria-current=\"page\"" : "");
            html += "<li>" + label + (isOpen ? listHtml(child, trail) : QString()) + "</li>\n";
        }
        return children.isEmpty()
                   ? QString()
                   : "<ul>\n" + html + (first + count < children.size() ? more : QString()) + "</ul>";
    }

    QString neighboursHtml(Index current) const {
        const QList<Navigation::Item>& items = site.navigation[language].items;
        QString html;
        for (const int step : {-1, 1}) {
            Index beside = current + step;
            while (beside > 0 && beside < items.size() && items[beside].page < 0)
                beside += step;
            if (beside > 0 && beside < items.size())
                html += link(siteUrl(from, site.pages[items[beside].page].paths[language]),
                             step < 0 ? "← " + items[beside].title : items[beside].title + " →",
                             step < 0 ? " rel=\"prev\"" : " rel=\"next\"");
        }
        return html.isEmpty() ? html : "<nav class=\"neighbours\">" + html + "</nav>\n";
    }

    const SitePlan& site;
    Language language;
    QString from;
};

QString searchForm(const QString& from, const std::function<QString(const QString&)>& word) {
    return u"<form class=\"search\" role=\"search\" data-root=\"%1\" data-nothing=\"%2\"><input type=\"search\" placeholder=\"%3\" aria-label=\"%3\"><ul hidden></ul></form>"_s
        .arg(QString("../").repeated(from.count(u'/')), word("not found"), word("search"));
}

QString headerHtml(const SitePlan& site, const SitePage& page, Language language) {
    const QString& path = page.paths[language];
    const auto word = [language](const QString& key) { return pageWord(key, language); };
    QString html = "<header><button class=\"menu\" aria-label=\"" + word("index") + "\">☰</button>" +
                   link(siteUrl(path, "index.html"), site.names[language], " class=\"home\"") +
                   searchForm(path, word);
    if (!page.paths[otherLanguage(language)].isEmpty())
        html += "<button class=\"facing\">" + word("side by side") + "</button>";
    html += "<nav class=\"languages\">";
    for (const Language each : bothLanguages) {
        if (each == language)
            html += "<span aria-current=\"page\">" + nativeName(each) + "</span>";
        else if (!page.paths[each].isEmpty())
            html += link(siteUrl(path, page.paths[each]), nativeName(each),
                         u" lang=\"%1\" hreflang=\"%1\""_s.arg(languageTag(each)));
    }
    return html + "</nav></header>\n";
}

} // namespace

QString languageTag(Language language) {
    return language == Language::Chinese ? "zh-CN" : "en";
}

QString htmlDocument(const QString& title, Language language, const QString& head, const QString& body) {
    return u"<!doctype html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>%2</title>\n%3</head>\n<body>\n%4</body>\n</html>\n"_s
               .arg(languageTag(language), title.toHtmlEscaped(), head, body);
}

QString htmlHead(const QString& from, const QStringList& assets) {
    QString head =
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src 'self' file:; "
        "style-src 'self' file: 'unsafe-inline'; font-src 'self' file:; img-src 'self' file: data:; frame-src 'self' file:\">\n";
    for (const QString& asset : assets)
        head += (asset.endsWith(u".css") ? u"<link rel=\"stylesheet\" href=\"%1\">\n"_s
                                         : u"<script defer src=\"%1\"></script>\n"_s)
                    .arg(siteUrl(from, "_static/" + asset));
    return head;
}

QString siteUrl(const QString& from, const QString& path) {
    return urlEncoded(relativePath(folderOf(from), path));
}

QString sitePageHtml(const SitePlan& site, Index number, Language language, const RenderedPage& rendered) {
    const SitePage& page = site.pages[number];
    const Menu menu{site, language, page.paths[language]};
    QList<Index> trail{site.navigation[language].itemOfPage.value(number)};
    while (trail.last() > 0)
        trail.append(site.navigation[language].items[trail.last()].parent);
    QSet<QString> otherObjects;
    for (const HtmlBlock& block : rendered.blocks[otherLanguage(language)])
        otherObjects.insert(block.objectName);
    QList<HtmlBlock> blocks = rendered.blocks[language];
    for (Index row = 0; row < rendered.rows.size() && !blocks.isEmpty(); ++row)
        blocks[rendered.rows[row][language]].html.insert(QStringView(u"<div").size(),
                                                         u" data-row=\"%1\""_s.arg(row));
    // Objects that the languages have in another order share no row, and are found by name.
    for (HtmlBlock& block : blocks) {
        if (!block.objectName.isEmpty() && !block.html.startsWith(u"<div data-row") &&
            otherObjects.contains(block.objectName))
            block.html.insert(QStringView(u"<div").size(),
                              " data-object=\"" + block.objectName.toHtmlEscaped() + u'"');
    }
    QString body = page.isApproved ? QString()
                                   : "<p class=\"unapproved\">" + pageWord("unapproved", language) + "</p>\n";
    for (const HtmlBlock& block : std::as_const(blocks))
        body += block.html + u'\n';
    QString html = headerHtml(site, page, language) + "<div class=\"columns\">\n<nav class=\"pages\">" +
                   menu.listHtml(0, trail) + "</nav>\n<main>\n" + body + menu.neighboursHtml(trail.first()) +
                   "</main>\n";
    QString outline;
    addOutline(rendered.trees[language].root, 0, outline);
    html +=
        "<nav class=\"outline\">" +
        (outline.count(u'\n') > 1 ? "<p>" + pageWord("contents", language) + "</p><ul>\n" + outline + "</ul>"
                                  : QString()) +
        "</nav>\n";
    const QStringList forFormulas =
        body.contains(u"class=\"math")
            ? QStringList{"katex/katex.min.css", "katex/katex.min.js", "formulas.js"}
            : QStringList();
    return htmlDocument(page.titles[language] + " · " + site.names[language], language,
                        htmlHead(menu.from, QStringList{"page.css", "site.css"} + forFormulas +
                                                diagramScriptsFor(body) +
                                                QStringList{"site.js", "search.js"}),
                        html + "</div>\n");
}

QString siteIndexHtml(const SitePlan& site) {
    QList<Language> languages(bothLanguages.begin(), bothLanguages.end());
    if (!site.pages.isEmpty())
        languages.removeIf(
            [&site](Language language) { return site.navigation[language].items.size() == 1; });
    const auto inEach = [&languages](const std::function<QString(Language)>& text) {
        QStringList texts;
        std::ranges::transform(languages, std::back_inserter(texts), text);
        texts.removeDuplicates();
        return texts.join(" · ");
    };
    const auto word = [&inEach](const QString& key) {
        return inEach([&key](Language language) { return pageWord(key, language); });
    };
    const QString name = inEach([&site](Language language) { return site.names[language]; });
    QString html = "<header><span class=\"home\">" + name.toHtmlEscaped() + "</span>" +
                   searchForm("index.html", word) + "</header>\n<div class=\"columns\">\n<main>\n<h1>" +
                   word("index") + "</h1>\n<div class=\"contents\">\n";
    for (const Language language : site.pages.isEmpty() ? QList<Language>() : languages)
        html += "<nav lang=\"" + languageTag(language) + "\"><h2>" + nativeName(language) + "</h2>" +
                Menu{site, language, "index.html"}.listHtml(0, {}) + "</nav>\n";
    if (site.pages.isEmpty())
        html += "<p>" + word("nothing") + "</p>\n";
    return htmlDocument(name, languages.first(),
                        htmlHead("index.html", {"page.css", "site.css", "search.js"}),
                        html + "</div>\n</main>\n</div>\n");
}

QString standaloneHtml(const QString& title, Language language, const QString& body) {
    return htmlDocument(title, language, "<style>\n" + resourceText("web/page.css") + "</style>\n",
                        "<main>\n" + body + "</main>\n");
}

} // namespace diglot
