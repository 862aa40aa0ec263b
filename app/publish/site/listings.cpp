#include "publish/site/listings.h"

#include "publish/site/menus.h"
#include "publish/site/site_words.h"
#include "publish/site_html.h"

#include <QStringBuilder>

namespace diglot {
namespace {

PageContent listing(const SitePlan& site, Language language, QString (*pathOf)(Language),
                    const QString& word) {
    PageContent content{.language = language, .title = siteWord(word, language)};
    for (const Language each : site.languages)
        content.urls[each] = pathOf(each);
    content.body = "<h1>" + content.title + "</h1>\n";
    return content;
}

QString scopeOf(const QString& name) {
    return name.left(std::max<Index>(name.lastIndexOf(u'.'), 0));
}

QString ownNameOf(const QString& name) {
    return name.mid(name.lastIndexOf(u'.') + 1);
}

} // namespace

PageContent allPagesOf(const SitePlan& site, Language language) {
    PageContent content = listing(site, language, allPagesPath, "all pages");
    content.body +=
        "<div class=\"all-pages\">" + Menus(site, language, allPagesPath(language)).wholeTree() + "</div>\n";
    return content;
}

PageContent apiIndexOf(const SitePlan& site, Language language, const QList<ListedEntry>& entries) {
    PageContent content = listing(site, language, apiIndexPath, "api index");
    const Menus menus(site, language, apiIndexPath(language));
    const auto linkTo = [&](const ListedEntry& entry) {
        const SitePage& page = site.pages[entry.page];
        return menus.link(page.urls[page.shownFor(language)] % u'#' % urlEncoded(entry.part.anchor),
                          ownNameOf(entry.part.title).toHtmlEscaped());
    };
    QHash<QString, const ListedEntry*> named;
    const auto isForeign = [&](const ListedEntry& entry) {
        return site.pages[entry.page].shownFor(language) != language;
    };
    QSet<QString> ownNames;
    for (const ListedEntry& entry : entries)
        ownNames.insert(isForeign(entry) ? QString() : ownNameOf(entry.part.title));
    // A page of the other language may describe the same objects under the names that a package exports.
    bool isRepeated = false;
    for (const ListedEntry& entry : entries) {
        if (!entry.part.isMember)
            isRepeated = isForeign(entry) && ownNames.contains(ownNameOf(entry.part.title));
        if (!isRepeated && !named.contains(entry.part.title))
            named.insert(entry.part.title, &entry);
    }
    // By scope, and then by name whatever its case.
    using Scope = std::map<std::pair<QString, QString>, const ListedEntry*>;
    std::map<QString, Scope> modules, members;
    for (const ListedEntry* entry : std::as_const(named)) {
        const QString scope = scopeOf(entry->part.title);
        const bool isMember = named.contains(scope) && !named.contains(scopeOf(scope));
        (isMember ? members : modules)[scope][{entry->part.title.toLower(), entry->part.title}] = entry;
    }
    for (const auto& [scope, listed] : modules) {
        if (!scope.isEmpty()) {
            content.body += u"<h2 id=\"%1\">%1</h2>\n"_s.arg(scope.toHtmlEscaped());
            content.outline += u"<li class=\"level-1\"><a href=\"#%1\">%2</a></li>\n"_s.arg(
                urlEncoded(scope), scope.toHtmlEscaped());
        }
        content.body += u"<dl class=\"api-index\">\n";
        for (const auto& [order, entry] : listed) {
            content.body += u"<dt>" % linkTo(*entry) % u" <small>" % entry->part.kind.toHtmlEscaped() %
                            u"</small></dt><dd lang=\"" %
                            languageTag(site.pages[entry->page].shownFor(language)) % u"\">" %
                            entry->part.summary.toHtmlEscaped();
            QStringList links;
            for (const auto& member : members[entry->part.title])
                links.append(linkTo(*member.second));
            content.body += links.isEmpty() ? u"</dd>\n"_s : "<p>" + links.join(u' ') + "</p></dd>\n";
        }
        content.body += u"</dl>\n";
    }
    if (entries.isEmpty())
        content.body += "<p>" + siteWord("no entries", language) + "</p>\n";
    return content;
}

QByteArray sitemapOf(const SitePlan& site) {
    const QString address = site.settings.address.toHtmlEscaped();
    QString xml =
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<urlset xmlns=\"http://www.sitemaps.org/schemas/sitemap/0.9\" "
        "xmlns:xhtml=\"http://www.w3.org/1999/xhtml\">\n";
    for (const SitePage& page : site.pages) {
        QString alternates;
        for (const Language language : bothLanguages) {
            if (!page.urls.chinese.isEmpty() && !page.urls.english.isEmpty())
                alternates += u"<xhtml:link rel=\"alternate\" hreflang=\"%1\" href=\"%2\"/>"_s.arg(
                    languageTag(language), address + page.urls[language]);
        }
        for (const Language language : bothLanguages) {
            if (!page.urls[language].isEmpty())
                xml += u"<url><loc>" % address % page.urls[language] % u"</loc>" % alternates % u"</url>\n";
        }
    }
    return (xml + "</urlset>\n").toUtf8();
}

} // namespace diglot
