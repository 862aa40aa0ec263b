#include "project/sites/mkdocs/mkdocs_site.h"

#include "project/project.h"
#include "project/sites/mkdocs/extensions.h"
#include "project/sites/mkdocs/nav.h"

#include <QUrl>

namespace diglot {
namespace {

using mkdocs::Edition;
using mkdocs::isMarkdown;
using mkdocs::Layout;

// Stands for what the server may have besides this site. MkDocs publishes no folder with a dot before it.
constexpr auto elsewhere = ".elsewhere"_L1;

QString resolvedAddress(const QString& base, const QString& written) {
    QUrl from, link;
    from.setPath(base);
    link.setPath(written);
    return from.resolved(link).path();
}

} // namespace

MkDocsSite::MkDocsSite(const ProjectFiles& files, const QStringList& paths,
                       const mkdocs::Configuration& configuration, const QString& docsFolder,
                       std::shared_ptr<const Layout> layout)
    : MarkdownSite(docsFolder, mkdocs::markupOf(configuration, docsFolder)), layout_(std::move(layout)) {
    generator = "MkDocs";
    configurationFiles = configuration.files;
    for (const Edition& edition : layout_->editions)
        configurationFiles += edition.nav ? QStringList{edition.navFile} : QStringList();
    configurationFiles.removeDuplicates();
    sourceRoots = mkdocs::sourceRootsOf(files, configuration);
    const Data& all = configuration.merged;
    const auto& plugins = configuration.plugins;
    for (const Data& redirect : QList(plugins.value("redirects")["redirect_maps"].items))
        redirects_.insert(redirect.key, redirect.text);
    if (const Data& custom = all["theme"]["custom_dir"])
        themeFolder_ = joinPath(configuration.folder(), custom.text);
    readsRootedLinksAsFiles_ = all["validation"]["links"]["absolute_links"].textOr(
                                   all["validation"]["absolute_links"].text) == u"relative_to_docs";
    hasVersions_ =
        plugins.contains("mike") || all["extra"]["version"] || all["site_url"].text.contains(u"readthedocs");
    generatedFolders_ = {elsewhere, "search", "assets/javascripts", "assets/stylesheets"};
    if (plugins.contains("blog"))
        generatedFolders_.append(joinPath({}, plugins.value("blog")["blog_dir"].textOr("blog")));
    const QStringList writers{"gen-files", "api-autonav", "autoapi", "mkdocs-autoapi", "mkapi",
                              "monorepo",  "multirepo",   "mkdoxy",  "gallery",        "simple"};
    if (std::ranges::any_of(writers, [&plugins](const QString& name) { return plugins.contains(name); }))
        authoredFolders_.emplace();
    Index marked = 0;
    for (const QString& path : paths) {
        if (!isMarkdown(path) || !(isWithin(folder, path) || isWithin(layout_->docsFolder, path)))
            continue;
        const Layout::Source source = layout_->sourceOf(path);
        if (authoredFolders_)
            authoredFolders_->insert(folderOf(source.name));
        if (source.edition == &layout_->byDefault())
            marked += layout_->ownFile(*source.edition, source.name) == path ? 1 : -1;
        if (const QString name = fileNameOf(path);
            fileNameOf(source.name) == u"README.md" &&
            files.isFile(joinPath(folderOf(path), "index" + name.mid(6))))
            hiddenReadmes_.insert(path);
    }
    marksDefaultLanguage_ = marked > 0 || layout_->structure != Layout::Suffixes;
}

bool MkDocsSite::holds(const QString& path) const {
    return isWithin(folder, path) && extensionOf(path) != u"rst" && !hiddenReadmes_.contains(path);
}

const Edition& MkDocsSite::editionOf(const QString& path) const {
    const Edition* edition = layout_->sourceOf(path).edition;
    return edition ? *edition : layout_->byDefault();
}

std::optional<PagePlace> MkDocsSite::placeOf(const QString& path) const {
    const auto [edition, name] = layout_->sourceOf(path);
    if (!edition || edition->excluded.has(relativePath(folder, path)))
        return PagePlace{path, {}, true};
    if (layout_->structure == Layout::Whole)
        return {};
    const QString stem = withoutExtension(name);
    return PagePlace{joinPath(layout_->docsFolder,
                              fileNameOf(stem) == u"README" ? joinPath(folderOf(stem), "index") : stem),
                     edition->language, !edition->language};
}

QString MkDocsSite::counterpartOf(const QString& path, Language language) const {
    const Edition* edition = layout_->structure == Layout::Whole ? nullptr : layout_->editionFor(language);
    if (!edition)
        return {};
    const QString name = layout_->sourceOf(path).name;
    return edition == &layout_->byDefault() && !marksDefaultLanguage_ ? joinPath(edition->folder, name)
                                                                      : layout_->ownFile(*edition, name);
}

QStringList MkDocsSite::addressesOf(const QString& path, const Data& /*frontMatter*/) const {
    const Edition& edition = editionOf(path);
    return {relativePath(edition.sitePath, Layout::addressOf(edition, layout_->sourceOf(path).name))};
}

std::optional<QList<NavigationItem>> MkDocsSite::navigation(const Project& project, Language language) const {
    const Edition* edition = layout_->editionFor(language);
    if (!edition && layout_->structure == Layout::Whole)
        edition = &layout_->byDefault();
    if (!edition || (layout_->structure == Layout::Separate && edition->folder != folder))
        return QList<NavigationItem>();
    return mkdocs::navigationOf(project, *layout_, *edition);
}

Changes MkDocsSite::navigationChanges(const Project& project, const QString& from, const QString& to) const {
    return mkdocs::navChanges(project.files, *layout_, from, to);
}

QString MkDocsSite::linkTo(const Project& project, const QString& target, const QString& page,
                           const QString& written) const {
    const Layout::Source to = layout_->sourceOf(target);
    if (!to.edition || to.name.startsWith(u"../"))
        return {};
    const Edition& own = editionOf(page);
    const QString pageName = layout_->sourceOf(page).name;
    const bool isRooted = written.startsWith(u'/');
    if (isRooted && readsRootedLinksAsFiles_ && isMarkdown(written))
        return u'/' + to.name;
    // A link leaves its language only for a page that this language does not show.
    const Edition* named = isRooted ? layout_->splitAddress(written).edition : &own;
    const QString shown = named ? layout_->published(project.files, *named, to.name) : QString();
    const bool isShared = named && to.edition == &layout_->byDefault() &&
                          (named->fallsBack || !isMarkdown(target)) && (shown.isEmpty() || shown == target);
    const Edition& edition = isShared ? *named : *to.edition;
    if (!isRooted && (written.isEmpty() || isMarkdown(written) || !isMarkdown(target))) {
        const bool spellsSuffix = layout_->structure == Layout::Suffixes &&
                                  withoutExtension(written).endsWith(u'.' + to.edition->code);
        const bool isInOwnFolder = isWithin(to.edition->folder, target);
        return &edition == &own && !spellsSuffix && isInOwnFolder ? relativePath(folderOf(pageName), to.name)
                                                                  : relativePath(folderOf(page), target);
    }
    QString address = Layout::addressOf(edition, to.name);
    const bool isFolder = address.endsWith(u'/');
    if (!isRooted)
        address = relativePath(folderOf(Layout::addressOf(own, pageName)), address);
    else
        address =
            u'/' +
            relativePath(isWithin(edition.sitePath, written.mid(1)) ? QString() : edition.sitePath, address);
    if (address.isEmpty())
        address = ".";
    if (isFolder && !address.endsWith(u'/') &&
        (written.endsWith(u'/') || written.endsWith(u"/index.html") || isMarkdown(written)))
        address += u'/';
    return isFolder && written.endsWith(u"/index.html") ? address + "index.html" : address;
}

// MkDocs rewrites a link that names one of its files, and leaves all others to the browser.
QString MkDocsSite::rewrittenLink(const ProjectFiles& files, const QString& written,
                                  const QString& page) const {
    const bool isRooted = written.startsWith(u'/');
    if (isRooted && !readsRootedLinksAsFiles_)
        return {};
    const QString path = isRooted ? joinPath(folder, u'.' + written) : joinPath(folderOf(page), written);
    if (!isWithin(folder, path) || path.startsWith(u"../"))
        return {};
    const Edition& own = editionOf(page);
    const auto [edition, name] = layout_->sourceOf(path);
    const bool isOwn =
        edition == &own || (edition == &layout_->byDefault() && layout_->structure != Layout::Separate);
    const QString file = edition ? layout_->published(files, isOwn ? own : *edition, name) : QString();
    // The default language's build has no file of another language to fall back on.
    return !edition || (!isOwn && file != path) ? (files.isFile(path) ? path : QString()) : file;
}

QString MkDocsSite::fileAt(const ProjectFiles& files, const Edition& edition, const QString& address) const {
    const bool isIndexFile = fileNameOf(address) == u"index.html";
    const QString stem = isIndexFile ? folderOf(address) : address;
    QStringList names{joinPath(stem, "index.md"), joinPath(stem, "README.md")};
    // The language's own README comes before the index that it could fall back on.
    if (!files.isFile(layout_->ownFile(edition, names.first())) &&
        files.isFile(layout_->ownFile(edition, names.last())) && &edition != &layout_->byDefault())
        names.removeFirst();
    const QString single =
        edition.usesFolderAddresses || !stem.endsWith(u".html") ? stem : withoutExtension(stem);
    if (const QString last = fileNameOf(single);
        !last.isEmpty() && last != u"README" && (last != u"index" || !edition.usesFolderAddresses))
        names << single + ".md" << single + ".ipynb";
    if (!isMarkdown(address))
        names << address << joinPath(stem, "index.html");
    for (const QString& name : std::as_const(names)) {
        const QString moved = redirects_.value(name, name).section(u'#', 0, 0);
        if (moved.contains(u"://"))
            return joinPath(folder, elsewhere);
        // A suffix is no part of an address.
        if (const QString file = layout_->published(files, edition, moved);
            !file.isEmpty() && (!isMarkdown(file) || layout_->sourceOf(file).name == moved))
            return file;
    }
    const QString themed = joinPath(themeFolder_, address);
    return !themeFolder_.isEmpty() && files.isFile(themed) ? themed : QString();
}

QString MkDocsSite::linkedFile(const Project& project, const QString& written, const QString& page) const {
    if (QString file = rewrittenLink(project.files, written, page); !file.isEmpty())
        return file;
    QString served = authoredLink(project, written, page);
    if (project.files.isFile(served) || written.startsWith(u'/') || extensionOf(written).isEmpty())
        return served;
    // A file outside `docs_dir` is there for GitHub, but not on the site.
    const QString meant = joinPath(folderOf(page), written);
    return project.files.isFile(meant) ? meant + "/index.html" : meant;
}

QString MkDocsSite::authoredLink(const Project& project, const QString& written, const QString& page) const {
    const Edition& own = editionOf(page);
    const QString address = resolvedAddress(Layout::addressOf(own, layout_->sourceOf(page).name), written);
    const bool isRooted = written.startsWith(u'/');
    Layout::Source at = layout_->splitAddress(address);
    const bool isBeyond = !at.edition;
    // `site_url` is often not where the site is served.
    if (isBeyond)
        at = layout_->splitAddress(own.sitePath + address);
    if (layout_->structure == Layout::Whole || !at.edition)
        at.edition = &own;
    if (QString file = fileAt(project.files, *at.edition, at.name);
        !file.isEmpty() && (!isBeyond || isRooted))
        return file;
    // The default language may be published under its code too.
    if (const QString& code = at.edition->code;
        !code.isEmpty() && isWithin(code, at.name) && at.edition == &layout_->byDefault()) {
        if (QString file = fileAt(project.files, *at.edition, relativePath(code, at.name));
            !file.isEmpty() && layout_->structure != Layout::Folders)
            return file;
    }
    if (isRooted && (isBeyond || hasVersions_) && !isMarkdown(written))
        return joinPath(folder, elsewhere);
    const QString dead = joinPath(at.edition->folder, at.name);
    return project.files.isFile(dead) ? dead + "/index.html" : dead;
}

bool MkDocsSite::mayGenerate(const QString& path) const {
    static const QRegularExpression known(
        R"(\A(?:sitemap\.xml(?:\.gz)?|404\.html|objects\.inv|feed_\w+\.\w+|llms[\w-]*\.txt)\z)");
    const QString name = layout_->sourceOf(path).name;
    const auto has = [&name](const QString& generated) { return isWithin(generated, name); };
    return !name.startsWith(u"../") &&
           (known.match(name).hasMatch() || std::ranges::any_of(generatedFolders_, has) ||
            (authoredFolders_ &&
             !authoredFolders_->contains(extensionOf(name).isEmpty() ? name : folderOf(name))));
}

} // namespace diglot
