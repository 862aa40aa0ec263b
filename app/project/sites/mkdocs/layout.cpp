#include "project/sites/mkdocs/layout.h"

#include "project/language_marks.h"
#include "project/sites/locales.h"
#include "text/paths.h"

namespace diglot::mkdocs {
namespace {

QString withSuffix(const QString& name, const QString& code) {
    const QString stem = withoutExtension(name);
    return stem + u'.' + code + name.mid(stem.size());
}

// Before its version 1.0 the plugin had a map of languages, and the other options beside it.
QList<Data> languagesOf(const Data& plugin) {
    QList<Data> languages = plugin["languages"].items;
    for (Data& language : languages)
        language.key = language["locale"].textOr(language.key);
    const QString older = plugin["default_language"].text;
    if (!older.isEmpty() && std::ranges::find(languages, older, &Data::key) == languages.end())
        languages.append({.key = older});
    std::ranges::stable_partition(
        languages, [&older](const Data& each) { return each["default"].truthOr(each.key == older); });
    languages.removeIf([](const Data& each) { return each.key.isEmpty() || each.key == u"null"; });
    return languages;
}

Edition pluginEdition(const Configuration& configuration, const Data& plugin, const Data& language) {
    Edition edition = Edition::of(configuration, language.key);
    edition.fallsBack = plugin["fallback_to_default"].truthOr(true);
    for (const Data& title :
         plugin["nav_translations"][language.key].items + language["nav_translations"].items)
        edition.navTranslations.insert(title.key, title.text);
    for (Index at = 0; language["nav"] && !edition.hasPluginNav && at < configuration.layers.size(); ++at) {
        edition.nav = pluginNavIn(configuration.layers[at], language.key);
        edition.navFile = configuration.files[at];
        edition.hasPluginNav = bool(edition.nav);
    }
    return edition;
}

} // namespace

bool looksLikeLocale(const QString& name) {
    static const QRegularExpression locale(R"(\A[a-z]{2}(?:[-_][A-Za-z]{4})?(?:[-_][A-Za-z]{2})?\z)");
    return locale.match(name).hasMatch();
}

std::optional<Language> languageOfLocale(const QString& code) {
    const auto known = Locale::languageOf(QString(code).replace(u'-', u'_'));
    return known ? known : LanguageMarks::of(code + "/page").language;
}

bool isMarkdown(const QString& path) {
    static const QStringList endings{"md", "markdown", "mdown", "mkdn", "mkd"};
    return endings.contains(extensionOf(path));
}

Data pluginNavIn(const Data& file, const QString& code) {
    const QList<Data> languages = languagesOf(Configuration::pluginsOf(file).value("i18n"));
    const auto found = std::ranges::find(languages, code, &Data::key);
    return found == languages.end() ? Data() : (*found)["nav"];
}

Edition Edition::of(const Configuration& configuration, const QString& code) {
    const Data& all = configuration.merged;
    Edition edition{code, languageOfLocale(code), configuration.docsFolder(), configuration.sitePath(),
                    configuration.sitePath()};
    edition.usesFolderAddresses =
        all["use_directory_urls"].truthOr(!configuration.plugins.contains("offline"));
    edition.excluded = IgnoredPaths(".*\n/templates/\n" + all["exclude_docs"].text);
    edition.drafts = IgnoredPaths(all["draft_docs"].text);
    const auto layer =
        std::ranges::find_if(configuration.layers, [](const Data& each) { return bool(each["nav"]); });
    if (layer != configuration.layers.end()) {
        edition.nav = (*layer)["nav"];
        edition.navFile = configuration.files[layer - configuration.layers.begin()];
    }
    return edition;
}

Layout Layout::of(const Configuration& configuration) {
    const Data plugin = configuration.plugins.value("i18n");
    Layout layout{plugin["docs_structure"].text == u"folder" ? Folders : Suffixes,
                  configuration.docsFolder()};
    for (const Data& language : languagesOf(plugin)) {
        Edition edition = pluginEdition(configuration, plugin, language);
        if (!layout.editions.isEmpty())
            edition.path = joinPath(edition.path, edition.code);
        if (layout.structure == Folders)
            edition.folder = joinPath(edition.folder, edition.code);
        // Of two kinds of English, the second is a third language.
        if (edition.language && layout.editionFor(*edition.language))
            edition.language.reset();
        layout.editions.append(edition);
    }
    return layout.editions.isEmpty() ? Layout{Whole, layout.docsFolder, {Edition::of(configuration, {})}}
                                     : layout;
}

const Edition* Layout::editionFor(Language language) const {
    const auto found = std::ranges::find(editions, language, &Edition::language);
    return found == editions.end() ? nullptr : &*found;
}

Layout::Source Layout::sourceOf(const QString& path) const {
    const QString within = relativePath(docsFolder, path);
    if (structure == Whole)
        return {&byDefault(), within};
    if (structure == Separate) {
        const Edition* nearest = &byDefault();
        for (const Edition& each : editions) {
            if (isWithin(each.folder, path) &&
                (!isWithin(nearest->folder, path) || each.folder.size() > nearest->folder.size()))
                nearest = &each;
        }
        return {nearest, relativePath(nearest->folder, path)};
    }
    const QString stem = withoutExtension(within);
    const QString code = structure == Suffixes   ? stem.mid(withoutExtension(stem).size() + 1)
                         : within.contains(u'/') ? within.section(u'/', 0, 0)
                                                 : QString();
    const auto found = std::ranges::find(editions, code, &Edition::code);
    if (found == editions.end() && (!looksLikeLocale(code) || !isMarkdown(path)))
        return {&byDefault(), within};
    return {found == editions.end() ? nullptr : &*found,
            structure == Suffixes ? withoutExtension(stem) + within.mid(stem.size())
                                  : within.section(u'/', 1)};
}

QString Layout::ownFile(const Edition& edition, const QString& name) const {
    return joinPath(edition.folder, structure == Suffixes ? withSuffix(name, edition.code) : name);
}

QString Layout::published(const ProjectFiles& files, const Edition& edition, const QString& name) const {
    if (name.startsWith(u"../") || name.startsWith(u'/'))
        return {};
    QStringList candidates{ownFile(edition, name)};
    if (&edition == &byDefault() || edition.fallsBack || !isMarkdown(name))
        candidates << ownFile(byDefault(), name) << joinPath(docsFolder, name);
    candidates.removeDuplicates();
    for (const QString& file : std::as_const(candidates)) {
        const QString within = structure == Separate ? name : relativePath(docsFolder, file);
        if (files.isFile(file) && !edition.excluded.has(within) && !edition.drafts.has(within))
            return file;
    }
    return {};
}

QString Layout::addressOf(const Edition& edition, const QString& name) {
    const QString top = edition.path.isEmpty() ? u"/"_s : u'/' + edition.path + u'/';
    if (!isMarkdown(name) && extensionOf(name) != u"ipynb")
        return top + name;
    const QString stem = withoutExtension(name);
    const QString last = fileNameOf(stem);
    if (last == u"index" || last == u"README")
        return top + stem.chopped(last.size()) + (edition.usesFolderAddresses ? "" : "index.html");
    return top + stem + (edition.usesFolderAddresses ? "/" : ".html");
}

Layout::Source Layout::splitAddress(const QString& address) const {
    const QString path = address.split(u'/', Qt::SkipEmptyParts).join(u'/');
    const Edition* nearest = nullptr;
    for (const Edition& each : editions) {
        if (isWithin(each.path, path) && (!nearest || each.path.size() > nearest->path.size()))
            nearest = &each;
    }
    return {nearest, nearest ? relativePath(nearest->path, path) : path};
}

} // namespace diglot::mkdocs
