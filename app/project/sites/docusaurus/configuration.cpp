// Makes a layout of what `docusaurus.config.js` says, and of the folders where that is computed.
#include "project/sites/docusaurus/layout.h"
#include "project/sites/localized_site.h"
#include "project/sites/script/computed_settings.h"
#include "project/sites/script/script_data.h"
#include "project/sites/web_addresses.h"

namespace diglot::docusaurus {
namespace {

using script::memberOf;

const QStringList kindNames{"docs", "blog", "pages"};
constexpr auto pluginStem = "docusaurus-plugin-content-"_L1;

// A plugin or a preset is a name, or a name and its options.
std::pair<Data, Data> nameAndOptionsOf(const Data& entry) {
    return entry.type == Data::List ? std::pair(entry.items.value(0), entry.items.value(1))
                                    : std::pair(entry, Data());
}

class ConfigurationReader {
public:
    ConfigurationReader(const ProjectFiles& files, const QStringList& paths, const script::Exported& exported,
                        QList<Failure>& failures)
        : files_(files), paths_(paths), all_(exported.data), failures_(failures) {
        layout_.files = exported.files;
        layout_.folder = folderOf(exported.files.first());
        failures_ += exported.failures;
    }

    Layout run() {
        layout_.localesFolder = pathOf(all_["i18n"]["path"].textOr("i18n"));
        layout_.localesFolder = layout_.localesFolder.isEmpty() ? u"i18n"_s : layout_.localesFolder;
        for (const QString& path : paths_) {
            if (!isMarkdown(path))
                continue;
            layout_.pages.insert(path);
            if (const QString below = relativePath(layout_.localesFolder, path);
                isWithin(layout_.localesFolder, path) && below.count(u'/') > 1)
                translated_[below.section(u'/', 0, 0)][below.section(u'/', 1, 1)].append(
                    below.section(u'/', 2));
        }
        readLanguages();
        readAddresses();
        readPlugins();
        readMarkup();
        readCategories();
        findStrays();
        layout_.files.removeDuplicates();
        layout_.notices = computed_.notices(files_, layout_.files.first());
        return layout_;
    }

private:
    QString pathOf(const QString& written) const { return joinPath(layout_.folder, written); }

    void addLocale(const QString& key) {
        const Data& details = all_["i18n"]["localeConfigs"][key];
        const QString prefix = layout_.languages.all.isEmpty() ? QString() : key;
        layout_.languages.add(
            {key, languageNamed({key, details["htmlLang"].text, details["label"].text}), prefix});
        layout_.localeFolders.insert(key, joinPath(layout_.localesFolder, details["path"].textOr(key)));
    }

    // The default one needs no translations.
    QString defaultAmong(const QStringList& listed) const {
        QStringList untranslated = listed;
        untranslated.removeIf([this](const QString& key) { return translated_.contains(key); });
        const auto isEnglish = [](const QString& key) { return languageNamed({key}) == Language::English; };
        if (const auto found = std::ranges::find_if(untranslated, isEnglish); found != untranslated.end())
            return *found;
        return untranslated.value(0, std::ranges::any_of(translated_.keys(), isEnglish) ? u"zh"_s : u"en"_s);
    }

    void readLanguages() {
        const Data& i18n = memberOf(all_, "i18n");
        const Data& locales = memberOf(i18n, "locales");
        computed_.note("i18n", memberOf(i18n, "defaultLocale"));
        const bool isComputed = computed_.noteWithin("i18n", locales);
        addLocale(i18n["defaultLocale"].textOr(defaultAmong(locales.texts())));
        for (const QString& key : locales.texts())
            addLocale(key);
        // A translation is often written before its locale is switched on.
        for (const QString& key : translated_.keys()) {
            const auto language = languageNamed({key});
            if (!layout_.localeFolders.values().contains(joinPath(layout_.localesFolder, key)) &&
                (isComputed || (language && !layout_.languages.of(*language))))
                addLocale(key);
        }
    }

    void readAddresses() {
        if (!computed_.note("baseUrl", memberOf(all_, "baseUrl")))
            layout_.base = addressOf({all_["baseUrl"].text});
        if (all_["trailingSlash"].type == Data::Scalar)
            layout_.hasTrailingSlash = all_["trailingSlash"].truthOr(false);
        const Data& folders = all_["staticDirectories"];
        const bool isComputed = computed_.noteWithin("staticDirectories", folders);
        for (const QString& name :
             folders.texts() + (isComputed || !folders ? QStringList{"static"} : QStringList()))
            layout_.staticFolders.append(pathOf(name));
        static const QRegularExpression second(R"("@docusaurus/core"\s*:\s*"[~^]?2\.)");
        layout_.rewritesHtmlLinks = mentions(files_, {pathOf("package.json")}, second);
    }

    void readPlugins() {
        const Data& presets = memberOf(all_, "presets");
        if (computed_.note("presets", presets))
            addPreset(presets);
        for (const Data& entry : presets.items) {
            const auto [name, options] = nameAndOptionsOf(entry);
            if (computed_.note("presets", name))
                addPreset(name);
            else if (name.text.contains(u"classic") || options["docs"])
                addPreset(options);
            else
                layout_.hasUnknownPlugins = true;
        }
        const Data& plugins = memberOf(all_, "plugins");
        layout_.hasUnknownPlugins |= computed_.note("plugins", plugins);
        for (const Data& entry : plugins.items)
            addPlugin(entry);
        if (layout_.contents.isEmpty())
            addPreset({});
        if (layout_.hasUnknownPlugins)
            addTranslatedPlugins();
    }

    void addPreset(const Data& options) {
        for (const auto kind : {Content::Docs, Content::Blog, Content::Pages}) {
            if (const Data& own = memberOf(options, kindNames[kind]); own.truthOr(true))
                addContent(kind, own);
        }
    }

    void addPlugin(const Data& entry) {
        static const QRegularExpression content(R"(content-(docs|blog|pages)\b|\A\..*(blog))");
        static const QRegularExpression pageless(
            "sass|less|tailwind|postcss|search|analytics|gtag|tag-manager|matomo|tongji|zoom|ideal-image|pwa|"
            "sitemap|redirects|svgr|mermaid");
        const auto [name, options] = nameAndOptionsOf(entry);
        const auto match = content.match(name.textOr({}));
        if (match.hasMatch())
            addContent(Content::Kind(kindNames.indexOf(match.captured(match.lastCapturedIndex()))), options);
        else if (name && !name.textOr({}).contains(pageless))
            layout_.hasUnknownPlugins = true;
    }

    bool hasPlugin(const QString& plugin) const {
        return std::ranges::find(layout_.contents, plugin, &Content::plugin) != layout_.contents.end();
    }

    // Where the list of plugins is computed, their translations show which there are.
    void addTranslatedPlugins() {
        for (const auto& plugins : std::as_const(translated_)) {
            for (const QString& plugin : plugins.keys()) {
                const QString name = plugin.mid(pluginStem.size());
                const Index kind = kindNames.indexOf(name.section(u'-', 0, 0));
                if (kind < 0 || !name.contains(u'-') || hasPlugin(plugin))
                    continue;
                const Data unknown{.type = Data::Computed, .key = "...", .range = all_["plugins"].keyRange};
                const Data id{.type = Data::Scalar, .text = name.section(u'-', 1), .key = "id"};
                if (!originalsOf(plugin, kind == Content::Docs ? u"current"_s : QString()).isEmpty())
                    addContent(Content::Kind(kind), {.type = Data::Map, .items = {unknown, id}});
            }
        }
    }

    // The folder that has the most files of the names that are translated. Empty if none has any.
    QString originalsOf(const QString& plugin, const QString& version) const {
        constexpr Index mostNames = 20;
        QMap<QString, Index> votes;
        for (const auto& plugins : translated_) {
            QStringList names = plugins.value(plugin);
            names.removeIf([&version](const QString& name) { return !isWithin(version, name); });
            for (const QString& name : names.mid(0, mostNames)) {
                const QString ending = u'/' + relativePath(version, name);
                for (const QString& path : layout_.pages) {
                    if (path.endsWith(ending) && !isWithin(layout_.localesFolder, path) &&
                        !path.contains(u"versioned_docs/"))
                        ++votes[path.chopped(ending.size())];
                }
            }
        }
        const auto best = std::max_element(votes.cbegin(), votes.cend());
        return best == votes.cend() ? QString() : best.key();
    }

    void addContent(Content::Kind kind, const Data& options) {
        const QString& name = kindNames[kind];
        Content content{kind};
        content.id = options["id"].textOr("default");
        const bool isDefault = content.id == u"default";
        content.plugin = pluginStem + name + (isDefault ? QString() : u'-' + content.id);
        if (hasPlugin(content.plugin))
            return;
        content.translatedIn = content.plugin;
        content.title = kind == Content::Blog ? options["blogTitle"].textOr("Blog")
                        : isDefault           ? QString()
                                              : content.id;
        content.folder = pathOf(options["path"].textOr(kind == Content::Pages ? u"src/pages"_s : name));
        if (computed_.note(name + ".path", memberOf(options, "path"))) {
            if (const QString found =
                    originalsOf(content.plugin, kind == Content::Docs ? u"current"_s : QString());
                !found.isEmpty())
                content.folder = found;
        }
        const bool isRouteComputed =
            computed_.note(name + ".routeBasePath", memberOf(options, "routeBasePath"));
        layout_.hasUnknownRoutes |= isRouteComputed;
        const QString usual = isRouteComputed && !isDefault ? content.id
                              : kind == Content::Pages      ? QString()
                                                            : name;
        content.route = addressOf({options["routeBasePath"].textOr(usual)});
        const QStringList included = options["include"].texts();
        content.included =
            included.isEmpty() || included.join(u' ').contains(u'(') ? QStringList{"**"} : included;
        content.excluded = options["exclude"].texts();
        content.readsNumberPrefixes = options["numberPrefixParser"].truthOr(true);
        keywords_ += options["admonitions"]["keywords"].texts();
        if (kind == Content::Docs)
            addVersions(content, options);
        else
            layout_.contents.append(content);
    }

    Data exportOf(const QString& path) {
        return files_.isFile(path) ? script::readFurtherExport(files_, path, layout_.files, failures_)
                                   : Data();
    }

    void addVersions(const Content& docs, const Data& options) {
        const QString stem = docs.id == u"default" ? QString() : docs.id + u'_';
        layout_.unusedFolders.append(pathOf(stem + "versioned_docs"));
        QStringList versions = exportOf(pathOf(stem + "versions.json")).texts();
        const Data& only = options["onlyIncludeVersions"];
        versions.removeIf([&](const QString& version) {
            return options["disableVersioning"].truthOr(false) ||
                   (only && !script::firstComputed(only) && !only.texts().contains(version));
        });
        layout_.hasUnknownRoutes |= computed_.note("docs.lastVersion", options["lastVersion"]);
        const QString last = options["lastVersion"].textOr(versions.value(0, "current"));
        // The current version is the one that is written, even where it is not built.
        versions.prepend("current");
        for (const QString& version : std::as_const(versions)) {
            Content content = docs;
            const bool isCurrent = version == u"current";
            const QString name = isCurrent ? version : "version-" + version;
            const Data& path = memberOf(memberOf(options["versions"], version), "path");
            layout_.hasUnknownRoutes |= computed_.note("docs.versions", path);
            content.version = version;
            content.translatedIn += u'/' + name;
            content.route = addressOf({docs.route, path.textOr(version == last ? QString()
                                                               : isCurrent     ? u"next"_s
                                                                               : version)});
            if (!isCurrent) {
                content.title = (docs.title + u' ' + version).trimmed();
                content.folder = pathOf(stem + "versioned_docs/" + name);
                content.sidebarsFile = pathOf(stem + "versioned_sidebars/" + name + "-sidebars.json");
            } else if (const Data& written = memberOf(options, "sidebarPath");
                       written && written.truthOr(true)) {
                computed_.note("docs.sidebarPath", written);
                const QString usual = stem.isEmpty() ? u"sidebars"_s : "sidebars-" + docs.id;
                content.sidebarsFile = script::fileImportedAs(files_, pathOf(written.textOr(usual)));
            }
            content.sidebars = exportOf(content.sidebarsFile);
            computed_.noteWithin("sidebars", content.sidebars);
            layout_.contents.append(content);
        }
    }

    void readMarkup() {
        static const QRegularExpression math("remark-math");
        static const QRegularExpression mermaid("mermaid");
        layout_.markup.flavour = Flavour::Mdx;
        layout_.markup.extensions = {
            {"siteFolder", layout_.folder},
            {"format", all_["markdown"]["format"].textOr("mdx")},
            {"math", mentions(files_, layout_.files, math)},
            {"mermaid", all_["markdown"]["mermaid"].truthOr(mentions(files_, layout_.files, mermaid))},
            {"admonitions", keywords_}};
    }

    void readCategories() {
        for (const QString& path : paths_) {
            if (!isCategoryFile(fileNameOf(path)) || !layout_.sourceOf(path).content)
                continue;
            const auto text = files_.text(path);
            const auto data = text ? Data::ofYaml(*text, path) : text.failure();
            if (data)
                layout_.categories.insert(folderOf(path), *data)->tag = path;
            else
                failures_.append(data.failure());
        }
    }

    void findStrays() {
        // Some sites fetch all their originals when they are built.
        QSet<const Content*> written;
        QList<std::pair<QString, const Content*>> lone;
        for (const QString& path : std::as_const(layout_.pages)) {
            const Source source = layout_.sourceOf(path);
            if (source.isOriginal)
                written.insert(source.content);
            else if (source && !layout_.pages.contains(joinPath(source.content->folder, source.name)))
                lone.append({path, source.content});
        }
        for (const auto& [path, content] : std::as_const(lone)) {
            if (written.contains(content))
                layout_.strays.insert(path);
        }
    }

    const ProjectFiles& files_;
    const QStringList& paths_;
    const Data& all_;
    QList<Failure>& failures_;
    Layout layout_;
    script::ComputedSettings computed_;
    /// The names of the translated pages, by the folders of their locale and their plugin.
    QMap<QString, QMap<QString, QStringList>> translated_;
    QStringList keywords_;
};

} // namespace

Result<Layout> Layout::read(const ProjectFiles& files, const QStringList& paths, const QString& configuration,
                            QList<Failure>& failures) {
    const auto exported = script::Exported::of(files, configuration);
    if (!exported)
        return exported.failure();
    return ConfigurationReader(files, paths, *exported, failures).run();
}

} // namespace diglot::docusaurus
