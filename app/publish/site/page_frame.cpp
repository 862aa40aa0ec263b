#include "publish/site/page_frame.h"

#include "publish/site/menus.h"
#include "publish/site/site_words.h"
#include "publish/site_html.h"
#include "render/element_writer.h"
#include "text/paths.h"

#include <QStringBuilder>

namespace diglot {
namespace {

QString rootOf(const QString& url) {
    return u"../"_s.repeated(url.count(u'/'));
}

QString logoUrl(const SitePlan& site, Language language, const QString& root) {
    const QString& logo = site.navigation[language].logo;
    return logo.isEmpty() ? logo : root + urlEncoded(assetPath(logo));
}

QString logoHtml(const SitePlan& site, Language language, const QString& root) {
    const QString url = logoUrl(site, language, root);
    return url.isEmpty() ? url : "<img src=\"" + url + "\" alt=\"\">";
}

// Of all that is on the web, a page may load only the images that its author has put in it.
QString headHtml(const SitePlan& site, Language language, const QString& root, const QStringList& assets) {
    QString head =
        u"<meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; script-src 'self' file:; "
        "style-src 'self' file: 'unsafe-inline'; font-src 'self' file:; img-src 'self' file: data: https: http:; "
        "frame-src 'self' file:; connect-src 'self'\">\n<link rel=\"icon\" href=\""_s;
    const QString logo = logoUrl(site, language, root);
    head += (logo.isEmpty() ? u"data:,"_s : logo) % u"\">\n<script src=\"" % root %
            u"_static/early.js\"></script>\n";
    for (const QString& asset : QStringList{"page.css", "site.css"} + assets + QStringList{"site.js"}) {
        if (asset.endsWith(u".css"))
            head += u"<link rel=\"stylesheet\" href=\"" % root % u"_static/" % asset % u"\">\n";
        else
            head += u"<script defer src=\"" % root % u"_static/" % asset % u"\"></script>\n";
    }
    return head;
}

QString metadataHtml(const SitePlan& site, const PageContent& content, const QString& root) {
    const QString& base = site.settings.address.isEmpty() ? root : site.settings.address;
    QString html =
        "<meta name=\"description\"" +
        htmlAttribute("content", content.description.isEmpty() ? content.title : content.description) + ">\n";
    if (!site.settings.address.isEmpty())
        html +=
            "<link rel=\"canonical\"" + htmlAttribute("href", base + content.urls[content.language]) + ">\n";
    for (const Language language : bothLanguages) {
        if (!content.urls.chinese.isEmpty() && !content.urls.english.isEmpty())
            html += "<link rel=\"alternate\" hreflang=\"" + languageTag(language) + u'"' +
                    htmlAttribute("href", base + content.urls[language]) + ">\n";
    }
    return html;
}

QString homeLink(const SitePlan& site, const Menus& menus, Language language, const QString& root) {
    return menus.link(site.homeUrl(language),
                      logoHtml(site, language, root) % u"<span>" % site.names[language].toHtmlEscaped() %
                          u"</span>",
                      u" class=\"home\"");
}

QString headerHtml(const SitePlan& site, const Menus& menus, const PageContent& content,
                   const QString& root) {
    const Language language = content.language;
    const Language other = otherLanguage(language);
    const QString search = siteWord("search", language);
    QString html = u"<a class=\"skip\" href=\"#_content\">" % siteWord("skip", language) %
                   u"</a>\n<header><a class=\"menu\" href=\"#_pages\" aria-label=\"" %
                   siteWord("menu", language) % u"\"></a>" % homeLink(site, menus, language, root) %
                   u"<form class=\"search\" role=\"search\"><input type=\"search\" placeholder=\"" % search %
                   u"\" aria-label=\"" % search % u"\"></form>";
    if (!content.urls[other].isEmpty() && content.page >= 0)
        html += u"<button class=\"facing\" aria-pressed=\"false\"><span>" %
                siteWord("side by side", language) % u"</span></button>";
    // From a page that the other language lacks, the switch leads to that language's first page.
    if (site.languages.contains(other))
        html += menus.link(content.urls[other].isEmpty() ? site.homeUrl(other) : content.urls[other],
                           nativeName(other),
                           QString(u" class=\"language\" lang=\"" % languageTag(other) % u"\" hreflang=\"" %
                                   languageTag(other) % u'"'));
    return html % u"<button class=\"theme\" aria-label=\"" % siteWord("theme", language) %
           u"\"></button></header>\n";
}

} // namespace

QString framedHtml(const SitePlan& site, const PageContent& content) {
    const Language language = content.language;
    const Language other = otherLanguage(language);
    const QString& url = content.urls[language];
    const QString root = rootOf(url);
    const Menus menus(site, language, url, content.page);
    QString html = headerHtml(site, menus, content, root) % u"<div class=\"columns\">\n" % menus.sidebar();
    if (!content.outline.isEmpty())
        html += u"<nav class=\"outline\" aria-label=\"" % siteWord("outline", language) % u"\"><p>" %
                siteWord("outline", language) % u"</p><ul>\n" % content.outline % u"</ul></nav>\n";
    html += u"<div class=\"page\">\n" % menus.breadcrumbs() % u"<div id=\"_content\" tabindex=\"-1\">\n" %
            content.notices % content.heading % u"<main>\n" % content.body % u"</main>\n</div>\n" %
            menus.neighbours() % u"</div>\n</div>\n";
    // A reader of the other language who is sent here keeps that language's menus.
    if (site.isWellCovered(other) && content.urls[other].isEmpty()) {
        const Menus theirs(site, other, url, content.page);
        html += u"<template id=\"_other-menus\">" % homeLink(site, theirs, other, root) % theirs.sidebar() %
                theirs.breadcrumbs() % theirs.neighbours() % u"</template>\n";
    }
    const QString& name = site.names[language];
    return htmlDocument(content.title == name ? name : content.title + " · " + name, language,
                        headHtml(site, language, root, content.assets) + metadataHtml(site, content, root),
                        html);
}

QString entranceHtml(const SitePlan& site) {
    const Language first = site.languages.value(0, Language::Chinese);
    QString html = "<main class=\"entrance\">\n" + logoHtml(site, first, {}) + "<h1>" +
                   site.names[first].toHtmlEscaped() + "</h1>\n";
    for (const Language language : site.languages)
        html += u"<a href=\"%1\" lang=\"%2\" hreflang=\"%2\"%4>%3</a>\n"_s.arg(
            site.homeUrl(language), languageTag(language), nativeName(language),
            site.isWellCovered(language) ? QString() : u" class=\"sparse\""_s);
    for (const Language language : bothLanguages) {
        if (site.languages.isEmpty())
            html += "<p lang=\"" + languageTag(language) + "\">" + siteWord("nothing", language) + "</p>\n";
    }
    return htmlDocument(site.names[first], first, headHtml(site, first, {}, {}), html + "</main>\n");
}

} // namespace diglot
