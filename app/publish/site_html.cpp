#include "publish/site_html.h"

#include "text/paths.h"

namespace diglot {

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

QString standaloneHtml(const QString& title, Language language, const QString& body) {
    return htmlDocument(title, language, "<style>\n" + resourceText("web/page.css") + "</style>\n",
                        "<main>\n" + body + "</main>\n");
}

} // namespace diglot
