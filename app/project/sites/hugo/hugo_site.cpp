#include "project/sites/hugo/hugo_site.h"

#include "markup/slugs.h"
#include "project/project.h"
#include "project/sites/hugo/permalinks.h"
#include "project/sites/hugo/section_tree.h"

namespace diglot {

bool HugoSite::isConfiguration(const QString& fileName) {
    return hugo::isConfigurationFile(fileName);
}

SitePointers HugoSite::find(const ProjectFiles& files, const QStringList& paths, QList<Failure>& failures) {
    QStringList configurations, tops;
    for (const QString& path : paths) {
        if (!isConfiguration(fileNameOf(path)))
            continue;
        configurations.append(path);
        if (const auto top = hugo::siteFolderOf(path))
            tops.append(*top);
    }
    return readAll(tops, [&](const QString& top) -> std::shared_ptr<LocalizedSite> {
        const auto settings = hugo::Settings::read(files, configurations, top);
        if (!settings)
            failures.append(settings.failure());
        if (!settings || settings->files.isEmpty())
            return nullptr;
        const auto layout = hugo::Layout::of(files, paths, top, *settings);
        return layout.hasPages ? std::make_shared<HugoSite>(layout) : nullptr;
    });
}

HugoSite::HugoSite(const hugo::Layout& layout)
    : LocalizedSite(layout.folder, layout.markup, layout.languages), layout_(layout) {
    generator = "Hugo";
    configurationFiles = layout.settings.files;
    for (const char* name : {"themes", "_vendor", "archetypes", "layouts", "static", "public"}) {
        const QString own = joinPath(folder, name);
        if (std::ranges::none_of(layout.contents,
                                 [&own](const hugo::Mount& each) { return isWithin(own, each.source); }))
            pagelessFolders_.append(own);
    }
}

bool HugoSite::holds(const QString& path) const {
    return (hugo::isMarkdown(path) || !isPageFile(path)) && (mayGenerate(path) || layout_.sourceOf(path));
}

std::optional<PagePlace> HugoSite::placeOf(const QString& path) const {
    const hugo::Source source = layout_.sourceOf(path);
    if (!source || source.mount->excluded.has(relativePath(source.mount->source, path)) ||
        std::ranges::any_of(layout_.ignored,
                            [&path](const auto& each) { return (u'/' + path).contains(each); }))
        return PagePlace{.isLeftOut = true};
    return placeIn(*source.language, source.path().toLower());
}

QString HugoSite::counterpartOf(const QString& path, Language language) const {
    const hugo::Source source = layout_.sourceOf(path);
    if (!source || !languages_.areBoth())
        return {};
    const QString& key = builtFor(language).key;
    const QString extension = u'.' + extensionOf(path);
    const QString suffixed = source.name + u'.' + key + extension;
    for (const hugo::Mount& mount : layout_.contents) {
        QString file = mount.fileFor(layout_.suffixed.contains(key) ? suffixed : source.name + extension);
        if (mount.language == key && !file.isEmpty() && layout_.sourceOf(file).language->key == key)
            return file;
    }
    return source.mount->fileFor(suffixed);
}

QString HugoSite::referenceTo(const SiteLanguage& language, const QString& path) {
    // No address has two slashes in a row.
    return language.key + "//" + path.toLower().replace(u' ', u'-');
}

QStringList HugoSite::addressesOf(const QString& path, const Data& frontMatter) const {
    const hugo::Source source = layout_.sourceOf(path);
    const Data lowered = hugo::withLowerKeys(frontMatter);
    if (!source || !hugo::isPublished(layout_, source, lowered))
        return {};
    const QString permalink = hugo::permalinkOf(layout_, source, lowered);
    return QStringList{permalink} + hugo::aliasesOf(source, lowered, permalink)
           << referenceTo(*source.language, u'/' + source.path())
           << referenceTo(*source.language, fileNameOf(source.path()));
}

std::optional<QList<NavigationItem>> HugoSite::navigation(const Project& project, Language language) const {
    return hugo::navigationOf(project, layout_, builtFor(language));
}

QString HugoSite::anchorOf(const QString& title) const {
    return hugoSlug(title, markup.extensions.value("headingIds").toString());
}

} // namespace diglot
