#include "project/sites/docusaurus/docusaurus_site.h"

#include "markup/slugs.h"
#include "project/project.h"
#include "project/sites/docusaurus/routes.h"
#include "project/sites/docusaurus/sidebar_edits.h"
#include "project/sites/docusaurus/sidebars.h"
#include "project/sites/web_addresses.h"
#include "text/tr.h"

namespace diglot {

bool DocusaurusSite::isConfiguration(const QString& fileName) {
    return docusaurus::isConfigurationFile(fileName) || docusaurus::isCategoryFile(fileName);
}

SitePointers DocusaurusSite::find(const ProjectFiles& files, const QStringList& paths,
                                  QList<Failure>& failures) {
    QHash<QString, QString> configurations;
    for (const QString& path : paths) {
        if (docusaurus::isConfigurationFile(fileNameOf(path)))
            configurations.insert(folderOf(path), path);
    }
    return readAll(configurations.keys(), [&](const QString& top) -> std::shared_ptr<LocalizedSite> {
        const auto layout = docusaurus::Layout::read(files, paths, configurations.value(top), failures);
        if (layout)
            return std::make_shared<DocusaurusSite>(*layout);
        failures.append(layout.failure());
        return nullptr;
    });
}

DocusaurusSite::DocusaurusSite(const docusaurus::Layout& layout)
    : LocalizedSite(layout.folder, layout.markup, layout.languages), layout_(layout),
      indexAddresses_(docusaurus::indexAddressesOf(layout)) {
    generator = "Docusaurus";
    configurationFiles = layout.files;
    notices = layout.notices;
    if (!layout.strays.isEmpty())
        notices.append(
            {*std::ranges::min_element(layout.strays),
             Tr::tr(
                 "Docusaurus publishes no translation that lacks an original, so their problems are only notes. Such pages, with this one: %1.")
                 .arg(layout.strays.size())});
    // A folder of docs may also be served as it is, for its images.
    std::ranges::copy_if(layout.staticFolders, std::back_inserter(pagelessFolders_),
                         [&](const QString& served) {
                             return isWithin(folder, served) &&
                                    std::ranges::none_of(layout.contents,
                                                         [&served](const auto& content) {
                                                             return isWithin(served, content.folder);
                                                         }) &&
                                    !isWithin(served, layout.localesFolder);
                         });
}

bool DocusaurusSite::holds(const QString& path) const {
    if (!docusaurus::isMarkdown(path))
        return !isPageFile(path) && (mayGenerate(path) || layout_.sourceOf(path).content);
    if (const docusaurus::Source source = layout_.sourceOf(path); source.content)
        return source.content->included.has(source.name) || docusaurus::isPartial(source.name);
    return mayGenerate(path) ||
           (isWithin(layout_.localesFolder, path) && path.contains(u"/docusaurus-plugin-content-")) ||
           std::ranges::any_of(layout_.unusedFolders,
                               [&path](const QString& each) { return isWithin(each, path); });
}

std::optional<PagePlace> DocusaurusSite::placeOf(const QString& path) const {
    const docusaurus::Source source = layout_.sourceOf(path);
    // A partial is no page of the site, but its words are on one.
    if (!source || (source.content->excluded.has(source.name) && !docusaurus::isPartial(source.name)))
        return PagePlace{.isLeftOut = true};
    return placeIn(*source.language, source.content->translatedIn + u'/' + source.name);
}

QString DocusaurusSite::counterpartOf(const QString& path, Language language) const {
    const docusaurus::Source source = layout_.sourceOf(path);
    if (!source || !languages_.areBoth())
        return {};
    const QString original = joinPath(source.content->folder, source.name);
    const SiteLanguage* served = layout_.sourceOf(original).language;
    return served && served->language == language
               ? original
               : joinPath(layout_.translationsOf(*source.content, builtFor(language)), source.name);
}

QStringList DocusaurusSite::addressesOf(const QString& path, const Data& frontMatter) const {
    const docusaurus::Source source = layout_.sourceOf(path);
    if (!source || docusaurus::isPartial(source.name) || layout_.strays.contains(path) ||
        frontMatter["draft"].truthOr(false))
        return {};
    return {addressOf(
        {source.language->prefix, docusaurus::Route::of(*source.content, source.name, frontMatter).address})};
}

std::optional<QList<NavigationItem>> DocusaurusSite::navigation(const Project& project,
                                                                Language language) const {
    return docusaurus::navigationOf(project, layout_, builtFor(language));
}

Changes DocusaurusSite::navigationChanges(const Project& project, const QString& from,
                                          const QString& to) const {
    return docusaurus::sidebarChanges(project, layout_, from, to);
}

QString DocusaurusSite::anchorOf(const QString& title) const {
    return docusaurusSlug(title);
}

} // namespace diglot
