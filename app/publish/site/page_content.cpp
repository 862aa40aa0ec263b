#include "publish/site/page_content.h"

#include "bilingual/foreign_prose.h"
#include "markup/anchors.h"
#include "project/sites/site_navigation.h"
#include "publish/site/page_text.h"
#include "publish/site/site_words.h"
#include "publish/site_html.h"
#include "render/diagrams.h"
#include "render/page_words.h"
#include "render/safe_urls.h"
#include "text/changes.h"
#include "text/characters.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QStringBuilder>

namespace diglot {
namespace {

// The value as it is written, still escaped. Quotation marks within values are escaped, so none can mislead.
QString attributeIn(QStringView attributes, QStringView name) {
    const QString start = u' ' % name % u"=\"";
    const Index at = attributes.indexOf(start);
    const QStringView rest = at < 0 ? QStringView() : attributes.sliced(at + start.size());
    return rest.left(rest.indexOf(u'"')).toString();
}

// The renderer leaves a stand-in for an image on the web, which only a reader's browser may load.
QString withImagesShown(const QString& html) {
    static const QRegularExpression image(
        R"re(<span([^<>]* class="absent-image[^<>]*)>([^<]*)</span>|<img([^<>]*)>)re");
    if (!html.contains(u"<img") && !html.contains(u"absent-image"))
        return html;
    QList<Edit> edits;
    for (const auto& match : image.globalMatch(html)) {
        const Range whole{match.capturedStart(), match.capturedEnd()};
        const QStringView standIn = match.capturedView(1);
        if (const QString url = attributeIn(standIn, u"title"); isRemoteImage(url)) {
            const QString anchor = attributeIn(standIn, u"id");
            edits.append({whole, u"<img src=\"%1\" alt=\"%2\" class=\"%3\" style=\"%4\"%5 loading=\"lazy\" "
                                 "referrerpolicy=\"no-referrer\">"_s.arg(
                                     url, match.captured(2),
                                     attributeIn(standIn, u"class").replace("absent-image", "remote"),
                                     attributeIn(standIn, u"data-size"),
                                     anchor.isEmpty() ? anchor : " id=\"" + anchor + u'"')});
        } else if (match.hasCaptured(3) && !match.capturedView(3).contains(u" alt=\"")) {
            // As in Sphinx, an image with no description goes by its name, so that a link around it has one.
            const QString source = attributeIn(match.capturedView(3), u"src");
            const QString name =
                source.startsWith(u"data:")
                    ? QString()
                    : QUrl::fromPercentEncoding(withoutExtension(fileNameOf(source)).toUtf8());
            edits.append({{whole.end - 1, whole.end - 1}, " alt=\"" + name.toHtmlEscaped() + u'"'});
        }
    }
    return withEdits(html, edits);
}

// Whether a block of a page in `language` is plainly in the other one, as what is not yet translated is.
bool isForeign(QStringView html, Language language) {
    Index han = 0;
    Index letters = 0;
    bool isInTag = false;
    for (const QChar each : html) {
        const char16_t unit = each.unicode();
        if (unit == u'<' || unit == u'>')
            isInTag = unit == u'<';
        else if (!isInTag && unit >= 0x2e80 && isWide(unit))
            ++han;
        else if (!isInTag && (unit | 0x20) >= u'a' && (unit | 0x20) <= u'z')
            ++letters;
        if (han > 0 && language == Language::Chinese)
            return false;
    }
    // A Chinese letter says about as much as three of English.
    return language == Language::Chinese ? letters > 0 : han * 3 > letters;
}

// A role of the project's theme would make a link to the other language of it. The header has that link.
bool isIdleLanguageSwitch(const QString& html) {
    static const QRegularExpression role(R"(\A<div[^>]*><p><span>([^<]*:\[[^<]*)</span></p></div>\z)");
    const auto match = html.endsWith(u"]</span></p></div>") ? role.match(html) : QRegularExpressionMatch();
    return match.hasMatch() && isLanguageSwitch(match.captured(1));
}

QString bodyOf(const RenderedPage& rendered, Language language) {
    const QList<HtmlBlock>& blocks = rendered.blocks[language];
    QList<Index> pairs(blocks.size(), -1);
    for (Index pair = 0; pair < rendered.counterparts.size(); ++pair)
        pairs[rendered.counterparts[pair][language]] = pair;
    const QStringView opening = u"<div";
    QString body;
    for (Index number = 0; number < blocks.size(); ++number) {
        const QString html = withImagesShown(blocks[number].html);
        body += opening;
        if (isIdleLanguageSwitch(html))
            body += u" hidden";
        if (pairs[number] >= 0)
            body += u" data-pair=\"" % QString::number(pairs[number]) % u'"';
        if (isForeign(html, language))
            body += u" lang=\"" % languageTag(otherLanguage(language)) % u'"';
        body += QStringView(html).sliced(opening.size()) % u'\n';
    }
    return body;
}

void addOutline(const Node& parent, int level, QString& items) {
    constexpr int deepest = 3;
    // One heading over the whole page is its title.
    const bool isTitle = level == 0 && std::ranges::count(parent.children, Kind::Section, &Node::kind) == 1;
    for (const Node& node : parent.children) {
        if (level >= deepest || (node.kind != Kind::Section && node.kind != Kind::Object))
            continue;
        const Node& first = node.children.first();
        const bool isSection = node.kind == Kind::Section;
        if (isSection && isTitle && parent.kind == Kind::Document && node.get("level").toInt() <= 1) {
            addOutline(node, 0, items);
            continue;
        }
        const QString anchor = (isSection ? node : first).get("ids");
        const QString title = isSection ? headingWords(first) : first.get("name").section(u'.', -1);
        if (!anchor.isEmpty() && !title.trimmed().isEmpty())
            items += u"<li class=\"level-" % QString::number(level + 1) % u"\"><a href=\"#" %
                     urlEncoded(anchor) % u"\">" % title.toHtmlEscaped() % u"</a></li>\n";
        addOutline(isSection ? node : node.children.last(), level + 1, items);
    }
}

bool isUnfinished(const Pages& pages, const ExportedPage& exported, Language language) {
    const Page& page = *exported.page;
    if (exported.status.translation != TranslationState::Untranslated)
        return false;
    if (page.kind == Page::Catalogue)
        return page.isTranslation(language);
    const PageFacts& facts = factsOf(pages, page.files[language]);
    return facts.isUnfinished || (language == Language::Chinese ? facts.hasProse && !facts.hasChinese
                                                                : facts.language == Language::Chinese);
}

QString noticesOf(const ExportJob& job, const SitePlan& site, Index number, Language language,
                  bool isBehind) {
    const ExportedPage& exported = job.pages[number];
    const PerLanguage<QString>& urls = site.pages[number].urls;
    const Language other = otherLanguage(language);
    QString html;
    if (exported.status.review != ReviewState::Approved)
        html += "<p class=\"unapproved\">" + pageWord("unapproved", language) + "</p>";
    if (urls[other].isEmpty() && site.languages.contains(other))
        html += u"<p class=\"one-language\"><span lang=\"" % languageTag(other) % u"\">" %
                siteWord("only other", other) % u"</span> " % siteWord("only own", language) % u"</p>";
    if (!urls[other].isEmpty() && (isBehind || isUnfinished(job.project.pages, exported, language)))
        html += u"<p class=\"behind\">" % siteWord(isBehind ? "behind" : "unfinished", language) %
                u" <a href=\"" % relativePath(folderOf(urls[language]), urls[other]) % u"\">" %
                siteWord("read other", language) % u"</a></p>";
    return html.isEmpty() ? html : "<div class=\"notices\" role=\"note\">" + html + "</div>\n";
}

// Those of both languages, since the page may show the other beside its own.
QStringList assetsOf(const RenderedPage& rendered) {
    QStringList diagrams;
    bool hasFormulas = false;
    for (const Language language : bothLanguages) {
        for (const HtmlBlock& block : rendered.blocks[language]) {
            hasFormulas = hasFormulas || block.html.contains(u"class=\"math");
            diagrams = diagrams.isEmpty() ? diagramScriptsFor(block.html) : diagrams;
        }
    }
    return (hasFormulas ? QStringList{"katex/katex.min.css", "katex/katex.min.js", "formulas.js"}
                        : QStringList()) +
           diagrams;
}

} // namespace

PageContent contentOf(const ExportJob& job, const SitePlan& site, Index number, Language language,
                      const RenderedPage& rendered) {
    constexpr Index longestDescription = 160;
    const SitePage& page = site.pages[number];
    const Node& root = rendered.trees[language].root;
    const QString stated = factsOf(job.project.pages, job.pages[number].page->files[language])
                               .frontMatter["description"]
                               .textOr({});
    QString outline;
    addOutline(root, 0, outline);
    const QString body = bodyOf(rendered, language);
    // As its generator would, such a site takes the heading from the navigation.
    const bool lacksTitle = isOnMarkdownSite(job.project, job.pages[number].page->key()) &&
                            !body.contains(u"<h1") && !body.contains(u"front-title") &&
                            !body.contains(u"front-hero");
    return {.language = language,
            .urls = page.urls,
            .page = number,
            .title = page.titles[language],
            .description = stated.isEmpty() ? summaryOf(root, longestDescription) : stated.simplified(),
            .notices = noticesOf(job, site, number, language, rendered.isBehind[language]),
            .heading = lacksTitle ? "<h1>" + page.titles[language].toHtmlEscaped() + "</h1>\n" : QString(),
            .body = body,
            .outline = outline.count(u"<li ") > 1 ? outline : QString(),
            .assets = assetsOf(rendered)};
}

} // namespace diglot
