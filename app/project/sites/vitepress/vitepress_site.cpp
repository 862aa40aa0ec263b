#include "project/sites/vitepress/vitepress_site.h"

#include "markup/slugs.h"
#include "project/project.h"
#include "project/sites/script/script_data.h"
#include "project/sites/vitepress/sidebars.h"
#include "project/sites/web_addresses.h"

namespace diglot {

// The scan does not enter `.vitepress`. Where no page lies below the folder that has it, its package does.
bool VitePressSite::isConfiguration(const QString& fileName) {
    return vitepress::isConfigurationFile(fileName) || fileName == u"package.json";
}

SitePointers VitePressSite::find(const ProjectFiles& files, const QStringList& paths,
                                 QList<Failure>& failures) {
    QSet<QString> seen;
    QStringList tops;
    for (const QString& path : paths) {
        if (!path.endsWith(u".md") && !isConfiguration(fileNameOf(path)))
            continue;
        for (QString above = folderOf(path); !seen.contains(above); above = folderOf(above)) {
            seen.insert(above);
            // A run in the wrong folder leaves only a cache there.
            if (const QString hidden = joinPath(above, ".vitepress");
                files.isFolder(hidden) && !(script::fileImportedAs(files, hidden + "/config") +
                                            script::fileImportedAs(files, hidden + "/theme"))
                                               .isEmpty())
                tops.append(above);
        }
    }
    return readAll(tops, [&](const QString& top) -> std::shared_ptr<LocalizedSite> {
        const auto layout = vitepress::Layout::read(files, paths, top, failures);
        if (layout)
            return std::make_shared<VitePressSite>(*layout);
        failures.append(layout.failure());
        return nullptr;
    });
}

VitePressSite::VitePressSite(const vitepress::Layout& layout)
    : LocalizedSite(layout.folder, layout.markup, layout.languages), layout_(layout) {
    generator = "VitePress";
    configurationFiles = layout.files;
    notices = layout.notices;
    if (!isWithin(layout.publicFolder, folder))
        pagelessFolders_.append(layout.publicFolder);
}

bool VitePressSite::holds(const QString& path) const {
    return isWithin(folder, path) && (path.endsWith(u".md") || !isPageFile(path));
}

QString VitePressSite::subjectOf(const QString& name) const {
    return addressBelow(languages_.ofAddress(name).prefix, name).value_or(name);
}

std::optional<PagePlace> VitePressSite::placeOf(const QString& path) const {
    if (layout_.excluded.has(relativePath(folder, path)))
        return PagePlace{.isLeftOut = true};
    const QString name = layout_.nameOf(path);
    const SiteLanguage& language = languages_.ofAddress(name);
    // Above the folders of the languages, a page may be in any.
    if (!isWithin(language.prefix, name) &&
        (layout_.names.contains(joinPath(language.prefix, name)) ||
         !layout_.names.contains(layout_.nameOf(
             counterpartOf(path, otherLanguage(language.language.value_or(Language::English)))))))
        return PagePlace{path};
    return placeIn(language, subjectOf(name));
}

QString VitePressSite::counterpartOf(const QString& path, Language language) const {
    if (!languages_.areBoth())
        return {};
    const SiteLanguage& wanted = builtFor(language);
    return layout_.fileFor(joinPath(wanted.prefix, subjectOf(layout_.nameOf(path))), wanted);
}

QStringList VitePressSite::addressesOf(const QString& path, const Data& /*frontMatter*/) const {
    return {withoutExtension(layout_.nameOf(path))};
}

std::optional<QList<NavigationItem>> VitePressSite::navigation(const Project& project,
                                                               Language language) const {
    const SiteLanguage& built = builtFor(language);
    // One sidebar may serve all languages.
    const auto pageNamed = [&](const QString& name) {
        return languages_.ofAddress(name).key == built.key ? pageAt(project, withoutExtension(name))
                                                           : QString();
    };
    const auto listed =
        vitepress::navigationOf(vitepress::sidebarIn(layout_.themesOf(project.files, built)), pageNamed);
    return QList<NavigationItem>{{{}, pageNamed(joinPath(built.prefix, "index.md"))}} + listed;
}

Changes VitePressSite::navigationChanges(const Project& project, const QString& from,
                                         const QString& to) const {
    const QString name = layout_.nameOf(to);
    const SiteLanguage& language = languages_.ofAddress(name);
    const QList<Data> themes = layout_.themesOf(project.files, language);
    if (!from.isEmpty())
        return vitepress::movedIn(project.files, themes, layout_.nameOf(from), name);
    const QString title = project.pages.facts.value(to).title;
    return vitepress::enteredIn(
        project.files, vitepress::sidebarIn(themes), name,
        title.isEmpty() ? withoutExtension(fileNameOf(to)) : title,
        [&](const QString& other) { return languages_.ofAddress(other).key == language.key; });
}

QString VitePressSite::anchorOf(const QString& title) const {
    return vitePressSlug(title);
}

QString VitePressSite::servedAt(const Project& project, const QString& address,
                                const QString& written) const {
    const QString last = fileNameOf(written);
    const QString name = vitepress::nameAt(address, last.isEmpty() || last == u"." || last == u"..");
    if (QString page = pageAt(project, withoutExtension(name)); !page.isEmpty())
        return page;
    // Without `.html` after it, a server takes the name for a folder's.
    if (QString page = layout_.hasCleanAddresses ? pageAt(project, joinPath(address, "index")) : QString();
        !page.isEmpty())
        return page;
    for (const QString& served :
         {address, withoutExtension(name) + ".html", joinPath(address, "index.html")}) {
        if (QString file = fileIn(project, {layout_.publicFolder}, served); !file.isEmpty())
            return file;
    }
    static const QRegularExpression built(R"(\A(?:404(?:\.html)?|sitemap\.xml|llms[\w-]*\.txt|feed\.\w+)\z)");
    const SiteLanguage& language = languages_.ofAddress(name);
    if (isLeftOut(language) || layout_.hasUnknownRewrites || layout_.generated.has(name) ||
        address.contains(built))
        return generatedAt(address);
    const bool isAsset = !address.isEmpty() && project.files.isFile(joinPath(folder, address));
    return missing(project, isAsset ? joinPath(folder, address) : layout_.fileFor(name, language));
}

// A relative link starts from where the page is published, not from its file.
QString VitePressSite::linkedFile(const Project& project, const QString& written, const QString& page) const {
    return servedAt(project, addressFrom(folderOf(layout_.nameOf(page)), written), written);
}

QString VitePressSite::authoredLink(const Project& project, const QString& written,
                                    const QString& page) const {
    const QString base = layout_.base.value_or(QString());
    const QString address = addressFrom(addressOf({base, folderOf(layout_.nameOf(page))}), written);
    const auto onSite = addressBelow(base, address);
    if (!onSite)
        return generatedAt(address);
    QString file = servedAt(project, *onSite, written);
    if (written.endsWith(u".md"))
        return missing(project, file);
    return !layout_.base && written.startsWith(u'/') && !project.files.isFile(file) ? generatedAt(address)
                                                                                    : file;
}

// Vite bundles an image, in HTML too.
QString VitePressSite::shownFile(const Project& project, const QString& written, const QString& page,
                                 bool /*isAuthored*/) const {
    if (!written.startsWith(u'/')) {
        QString beside = joinPath(folderOf(page), written);
        const bool isAlias = written.startsWith(u'@') || written.startsWith(u'~');
        return isAlias && !project.files.isFile(beside) ? generatedAt(written) : beside;
    }
    const QString file = fileIn(project, {layout_.publicFolder, folder}, written);
    return file.isEmpty() ? joinPath(layout_.publicFolder, u'.' + written) : file;
}

QString VitePressSite::linkTo(const Project& project, const QString& target, const QString& page,
                              const QString& written) const {
    if (isWithin(layout_.publicFolder, target))
        return u'/' + relativePath(layout_.publicFolder, target);
    if (!target.endsWith(u".md") || !holds(target))
        return {};
    const QString name = layout_.nameOf(target);
    const QString from = folderOf(layout_.nameOf(page));
    const QString ending = written.isEmpty() || written.endsWith(u".md") ? u".md"_s
                           : written.endsWith(u".html")                  ? u".html"_s
                                                                         : QString();
    const bool isFolder = ending.isEmpty() && fileNameOf(name) == u"index.md";
    const QString manner = (written.startsWith(u'/')    ? u"/x"_s
                            : written.startsWith(u"./") ? u"./x"_s
                                                        : u"x"_s) +
                           (isFolder ? "/" : "");
    const QString address = isFolder ? folderOf(name) : withoutExtension(name) + ending;
    // Only a link in HTML has the base.
    const QString base = layout_.base.value_or(QString());
    const bool hasBase = written.startsWith(u'/') && !base.isEmpty() &&
                         isWithin(base, addressOf({written})) &&
                         !project.files.isFile(linkedFile(project, written, page));
    return spelledLike(manner, from, hasBase ? addressOf({base, address}) : address);
}

} // namespace diglot
