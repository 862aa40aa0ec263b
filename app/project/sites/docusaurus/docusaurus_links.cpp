// Docusaurus rewrites a link that names a page's source or an asset. All others are addresses.
#include "project/project.h"
#include "project/sites/docusaurus/docusaurus_site.h"
#include "project/sites/docusaurus/routes.h"
#include "project/sites/web_addresses.h"

namespace diglot {
namespace {

constexpr auto siteAlias = "@site/"_L1;

} // namespace

const SiteLanguage& DocusaurusSite::languageOf(const QString& page) const {
    const SiteLanguage* language = layout_.sourceOf(page).language;
    return language ? *language : languages_.all.first();
}

QString DocusaurusSite::servedFrom(const Project& project, const QString& page) const {
    const docusaurus::Source source = layout_.sourceOf(page);
    if (!source)
        return {};
    const auto route = docusaurus::Route::of(*source.content, source.name, frontMatterOf(project, page));
    return addressOf({source.language->prefix, layout_.hasTrailingSlash.value_or(route.isFolder)
                                                   ? route.address
                                                   : folderOf(route.address)});
}

QString DocusaurusSite::assetNamed(const Project& project, const QString& written,
                                   const QString& page) const {
    if (written.startsWith(siteAlias))
        return fileIn(project, {folder}, written.mid(siteAlias.size()));
    return fileIn(project, written.startsWith(u'/') ? layout_.staticFolders : QStringList{folderOf(page)},
                  written);
}

// Only a file that the same plugin reads for the same language counts.
QString DocusaurusSite::sourceNamed(const Project& project, const QString& written,
                                    const QString& page) const {
    const docusaurus::Source own = layout_.sourceOf(page);
    if (!own)
        return {};
    const bool isAliased = written.startsWith(siteAlias);
    QStringList starts;
    if (!isAliased && !written.startsWith(u'/'))
        starts << folderOf(page);
    if (!isAliased && !written.startsWith(u"./") && !written.startsWith(u"../"))
        starts << layout_.translationsOf(*own.content, *own.language) << own.content->folder << folder;
    if (isAliased)
        starts << folder;
    // What is not built itself may well name its like.
    const bool isBuilt = !addressesOf(page, frontMatterOf(project, page)).isEmpty();
    for (const QString& start : std::as_const(starts)) {
        QString path = joinPath(start, "./" + written.mid(isAliased ? siteAlias.size() : 0));
        const docusaurus::Source named = layout_.sourceOf(path);
        if (named.content && named.content->plugin == own.content->plugin && project.files.isFile(path) &&
            layout_.shownFor(project.files, *named.content, *own.language, named.name) == path &&
            (!isBuilt || !addressesOf(path, frontMatterOf(project, path)).isEmpty()))
            return path;
    }
    return {};
}

const docusaurus::Content* DocusaurusSite::contentAt(const QString& route) const {
    const docusaurus::Content* found = nullptr;
    for (const docusaurus::Content& content : layout_.contents) {
        if (content.kind != docusaurus::Content::Pages && isWithin(content.route, route) &&
            (!found || content.route.size() > found->route.size()))
            found = &content;
    }
    return found;
}

bool DocusaurusSite::isGenerated(const Project& project, const QString& route) const {
    using docusaurus::Content;
    static const QRegularExpression ofSite(
        R"(\A(?:search|404|sitemap\.xml|opensearch\.xml|llms[\w-]*\.txt)?\z)");
    static const QRegularExpression ofDocs(R"(\A(?:category/|tags(?:/|\z)))");
    static const QRegularExpression ofBlog(
        R"(\A(?:\z|(?:tags|authors|archive|page)(?:/|\z)|(?:rss|atom)\.xml\z|feed\.json\z))");
    if (route.contains(ofSite) || indexAddresses_.contains(route))
        return true;
    return std::ranges::any_of(layout_.contents, [&](const Content& content) {
        const auto below = addressBelow(content.route, route);
        if (!below)
            return false;
        // Its originals are fetched when the site is built.
        if (content.kind == Content::Docs)
            return below->contains(ofDocs) ||
                   (&content == contentAt(route) && !project.files.isFolder(content.folder));
        if (content.kind == Content::Blog)
            return below->contains(ofBlog);
        return std::ranges::any_of(QStringList{".js", ".jsx", ".ts", ".tsx"}, [&](const QString& ending) {
            return project.files.isFile(joinPath(content.folder, *below + ending)) ||
                   project.files.isFile(joinPath(content.folder, joinPath(*below, "index" + ending)));
        });
    });
}

QString DocusaurusSite::servedAt(const Project& project, const QString& address) const {
    const SiteLanguage& language = languages_.ofAddress(address);
    if (isLeftOut(language))
        return generatedAt(address);
    const QString path = relativePath(language.prefix, address);
    QString route = path.endsWith(u".html") ? withoutExtension(path) : path;
    route = fileNameOf(path) == u"index.html" ? folderOf(path) : route;
    // A page that is not translated is shown as it is.
    for (const QString& spelling : {path, route}) {
        if (QString page = pageAt(project, addressOf({language.prefix, spelling})); !page.isEmpty())
            return page;
        for (const SiteLanguage& other : languages_.all) {
            QString page = pageAt(project, addressOf({other.prefix, spelling}));
            const docusaurus::Source source = page.isEmpty() ? docusaurus::Source() : layout_.sourceOf(page);
            if (source && source.language->key == other.key &&
                layout_.shownFor(project.files, *source.content, language, source.name) == page)
                return page;
        }
    }
    for (const QString& name : {path, path + "/index.html", path + ".html"}) {
        if (QString file = fileIn(project, layout_.staticFolders, name); !file.isEmpty())
            return file;
    }
    return isGenerated(project, route) ? generatedAt(address) : QString();
}

QString DocusaurusSite::followed(const Project& project, const QString& written, const QString& page,
                                 bool addsBase) const {
    const bool isRooted = written.startsWith(u'/');
    const QString base = layout_.base.value_or(QString());
    const QString ownBase = addressOf({base, languageOf(page).prefix});
    QString address = addressFrom(addressOf({base, servedFrom(project, page)}), written);
    if (isRooted && addsBase && !isWithin(ownBase, address))
        address = addressOf({ownBase, address});
    const auto onSite = addressBelow(base, address);
    if (QString file = onSite ? servedAt(project, *onSite) : QString(); !file.isEmpty())
        return file;
    // The path may begin with the base that is not known.
    if (QString file =
            isRooted && !layout_.base ? servedAt(project, addressOf({written}).section(u'/', 1)) : QString();
        !file.isEmpty())
        return file;
    const QString route = onSite ? relativePath(languages_.ofAddress(*onSite).prefix, *onSite) : address;
    const docusaurus::Content* content = contentAt(route);
    // A partial's links start from the page that imports it.
    const bool isUnknown =
        !onSite || (isRooted ? layout_.hasUnknownRoutes ||
                                   (layout_.hasUnknownPlugins && !content && extensionOf(route).isEmpty())
                             : docusaurus::isPartial(layout_.sourceOf(page).name));
    if (isUnknown && !docusaurus::isMarkdown(written))
        return generatedAt(route);
    if (!isRooted)
        return missing(project, joinPath(folderOf(page), written));
    return missing(project, content ? joinPath(content->folder, relativePath(content->route, route))
                                    : joinPath(layout_.staticFolders.value(0, folder), route));
}

QString DocusaurusSite::linkedFile(const Project& project, const QString& written,
                                   const QString& page) const {
    const QString extension = extensionOf(written);
    const QString file = docusaurus::isMarkdown(written)               ? sourceNamed(project, written, page)
                         : extension.isEmpty() || extension == u"html" ? QString()
                                                                       : assetNamed(project, written, page);
    return file.isEmpty() ? followed(project, written, page, true) : file;
}

QString DocusaurusSite::authoredLink(const Project& project, const QString& written,
                                     const QString& page) const {
    return followed(project, written, page, layout_.rewritesHtmlLinks);
}

QString DocusaurusSite::shownFile(const Project& project, const QString& written, const QString& page,
                                  bool isAuthored) const {
    if (isAuthored && !written.startsWith(siteAlias))
        return followed(project, written, page, false);
    if (QString file = assetNamed(project, written, page); !file.isEmpty())
        return file;
    if (written.startsWith(siteAlias))
        return joinPath(folder, "./" + written.mid(siteAlias.size()));
    return joinPath(written.startsWith(u'/') ? layout_.staticFolders.value(0, folder) : folderOf(page),
                    "./" + written);
}

QString DocusaurusSite::linkTo(const Project& project, const QString& target, const QString& page,
                               const QString& written) const {
    const docusaurus::Source to = layout_.sourceOf(target);
    if (!to || !docusaurus::isMarkdown(target)) {
        for (const QString& served : layout_.staticFolders) {
            if (isWithin(served, target))
                return u'/' + relativePath(served, target);
        }
        return written.startsWith(siteAlias) ? siteAlias + relativePath(folder, target) : QString();
    }
    const SiteLanguage& own = languageOf(page);
    const bool isShown = layout_.shownFor(project.files, *to.content, own, to.name) == target;
    const QString route = docusaurus::Route::of(*to.content, to.name, frontMatterOf(project, target)).address;
    const QString address = addressOf({(isShown ? own : *to.language).prefix, route});
    const QString base = layout_.base.value_or(QString());
    const QString manner = written.endsWith(u'/') ? u"/x/"_s : u"/x"_s;
    const QString brief = spelledLike(manner, {}, isShown ? route : address);
    const QString full = spelledLike(manner, {}, addressOf({base, address}));
    if (written.isEmpty() || docusaurus::isMarkdown(written)) {
        const QString relative =
            spelledLike(written.startsWith(u"./") ? u"./"_s + u'x' : u"x"_s, folderOf(page), target);
        const bool isBeside = layout_.sourceOf(page).isOriginal == to.isOriginal;
        const QString rooted = u'/' + to.name;
        if (written.startsWith(siteAlias))
            return firstArriving(project, target, page,
                                 {siteAlias + relativePath(folder, target), rooted, brief});
        return firstArriving(project, target, page,
                             written.startsWith(u'/') || !isBeside ? QStringList{rooted, brief}
                                                                   : QStringList{relative, rooted, brief});
    }
    if (!written.startsWith(u'/'))
        return spelledLike(written, servedFrom(project, page), address);
    // A path that arrives as a Markdown link is only asked for in HTML, where nothing is put before it.
    const QString ownBase = addressOf({base, own.prefix});
    const bool isFull = (!ownBase.isEmpty() && isWithin(ownBase, addressOf({written}))) ||
                        linkedFile(project, written, page) == target;
    return isFull ? full : brief;
}

} // namespace diglot
