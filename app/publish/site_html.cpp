#include "publish/site_html.h"

#include "render/html.h"
#include "render/page_words.h"
#include "text/paths.h"

namespace diglot {
namespace {

QString languageTag(Language language) {
    return language == Language::Chinese ? "zh-CN" : "en";
}

QString document(const QString& title, Language language, const QString& head, const QString& body) {
    return u"<!doctype html>\n<html lang=\"%1\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n<title>%2</title>\n%3</head>\n<body>\n%4</body>\n</html>\n"_s
               .arg(languageTag(language), title.toHtmlEscaped(), head, body);
}

QString siteHead(const QString& path, bool hasFormulas) {
    const QString assets = siteUrl(path, "_static");
    QString head =
        "<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src 'self' file:; "
        "style-src 'self' file: 'unsafe-inline'; font-src 'self' file:; img-src 'self' file: data:\">\n";
    for (const QString& style : QStringList{"page.css", "site.css"} +
                                    (hasFormulas ? QStringList{"katex/katex.min.css"} : QStringList()))
        head += u"<link rel=\"stylesheet\" href=\"%1/%2\">\n"_s.arg(assets, style);
    for (const QString& script :
         hasFormulas ? QStringList{"katex/katex.min.js", "formulas.js", "site.js"} : QStringList())
        head += u"<script defer src=\"%1/%2\"></script>\n"_s.arg(assets, script);
    return head;
}

QString link(const QString& url, const QString& text, const QString& attributes = {}) {
    return u"<a href=\"%1\"%2>%3</a>"_s.arg(url, attributes, text.toHtmlEscaped());
}

QString languageLink(const QString& from, const SitePage& page, Language language, const QString& text) {
    return link(siteUrl(from, page.paths[language]), text,
                u" lang=\"%1\" hreflang=\"%1\""_s.arg(languageTag(language)));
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

} // namespace

QString siteUrl(const QString& from, const QString& path) {
    return urlEncoded(relativePath(folderOf(from), path));
}

QString sitePageHtml(const QString& siteName, const SitePage& page, Language language, const Node& root,
                     const QString& body) {
    const QString& path = page.paths[language];
    QString html = "<header>" + link(siteUrl(path, "index.html"), siteName, " class=\"home\"") +
                   "<nav class=\"languages\">";
    for (const Language each : bothLanguages) {
        if (each == language)
            html += "<span aria-current=\"page\">" + nativeName(each) + "</span>";
        else if (!page.paths[each].isEmpty())
            html += languageLink(path, page, each, nativeName(each));
    }
    html += "</nav></header>\n<div class=\"columns\">\n<main>\n";
    if (!page.isApproved)
        html += "<p class=\"unapproved\">" + pageWord("unapproved", language) + "</p>\n";
    html += body + "</main>\n";
    QString outline;
    addOutline(root, 0, outline);
    if (outline.count(u'\n') > 1)
        html += "<nav class=\"outline\"><p>" + pageWord("contents", language) + "</p><ul>\n" + outline +
                "</ul></nav>\n";
    return document(page.titles[language] + " · " + siteName, language,
                    siteHead(path, body.contains(u"class=\"math")), html + "</div>\n");
}

QString siteIndexHtml(const QString& siteName, const QList<SitePage>& pages) {
    const auto inBoth = [](const QString& key) {
        return pageWord(key, Language::Chinese) + " · " + pageWord(key, Language::English);
    };
    QMap<QString, QString> rowsByFolder;
    for (const SitePage& page : pages) {
        QString& rows = rowsByFolder[folderOf(page.key)];
        rows += "<tr>";
        for (const Language language : bothLanguages)
            rows += "<td>" +
                    (page.paths[language].isEmpty()
                         ? u"—"_s
                         : languageLink("index.html", page, language, page.titles[language])) +
                    "</td>";
        rows += "</tr>\n";
    }
    QString html = "<header><span class=\"home\">" + siteName.toHtmlEscaped() +
                   "</span></header>\n<div class=\"columns\">\n<main>\n<h1>" + inBoth("index") + "</h1>\n";
    for (const auto& [folder, rows] : rowsByFolder.asKeyValueRange())
        html += (folder.isEmpty() ? QString() : "<h3>" + folder.toHtmlEscaped() + "</h3>\n") +
                "<table class=\"index\">\n" + rows + "</table>\n";
    if (pages.isEmpty())
        html += "<p>" + inBoth("nothing") + "</p>\n";
    return document(siteName, Language::Chinese, siteHead("index.html", false), html + "</main>\n</div>\n");
}

QString standaloneHtml(const QString& title, Language language, const QString& body) {
    return document(title, language, "<style>\n" + resourceText("web/page.css") + "</style>\n",
                    "<main>\n" + body + "</main>\n");
}

} // namespace diglot
