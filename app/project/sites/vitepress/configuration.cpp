// Makes a layout of what `.vitepress/config` says, and of the folders where that is computed.
#include "project/sites/localized_site.h"
#include "project/sites/script/computed_settings.h"
#include "project/sites/script/script_data.h"
#include "project/sites/vitepress/layout.h"
#include "project/sites/web_addresses.h"

namespace diglot::vitepress {
namespace {

using script::memberOf;

class ConfigurationReader {
public:
    ConfigurationReader(const ProjectFiles& files, const QStringList& paths, QString top,
                        const script::Exported& exported, QList<Failure>& failures)
        : files_(files), paths_(paths), top_(std::move(top)), all_(exported.data), failures_(failures) {
        layout_.files = exported.files;
        layout_.configuration = exported.files.value(0);
        failures_ += exported.failures;
    }

    Layout run() {
        readFolders();
        readRewrites();
        readLanguages();
        for (const QString& page : std::as_const(pages_))
            noteRewriteOf(page);
        readSidebars();
        readAddresses();
        readMarkup();
        layout_.files.removeDuplicates();
        layout_.notices = computed_.notices(files_, layout_.configuration);
        return layout_;
    }

private:
    void readFolders() {
        const Data& written = memberOf(all_, "srcDir");
        layout_.folder = joinPath(top_, written.textOr("."));
        // `__dirname` is the hidden folder.
        if (written.type == Data::Scalar && written.text.startsWith(u".//"))
            layout_.folder = joinPath(folderOf(layout_.configuration), written.text);
        if (computed_.note("srcDir", written) && !files_.isFile(joinPath(top_, "index.md"))) {
            for (const char* usual : {"src", "docs"}) {
                if (files_.isFile(joinPath(top_, usual + u"/index.md"_s)))
                    layout_.folder = joinPath(top_, usual);
            }
        }
        const QString served = all_["vite"]["publicDir"].textOr("public");
        layout_.publicFolder =
            joinPath(served.startsWith(u".//") ? folderOf(layout_.configuration) : layout_.folder, served);
        computed_.noteWithin("srcExclude", all_["srcExclude"]);
        layout_.excluded = all_["srcExclude"].texts();
        for (const QString& path : paths_) {
            if (path.endsWith(u".md") && isWithin(layout_.folder, path) &&
                !layout_.excluded.has(relativePath(layout_.folder, path)))
                pages_.append(path);
        }
    }

    void readRewrites() {
        layout_.hasUnknownRewrites = computed_.noteWithin("rewrites", all_["rewrites"]);
        for (const Data& rule : all_["rewrites"].items) {
            if (rule.type == Data::Scalar)
                layout_.rewrites.append({rule.key, rule.text});
        }
        countPages();
    }

    void countPages() {
        layout_.names.clear();
        counts_.clear();
        for (const QString& page : std::as_const(pages_)) {
            const QString name = layout_.nameOf(page);
            layout_.names.insert(name);
            ++counts_[folderOf(name).section(u'/', 0, 0)];
        }
    }

    bool hasPagesIn(const QString& folder) const {
        return std::ranges::any_of(layout_.names,
                                   [&folder](const QString& name) { return isWithin(folder, name); });
    }

    QList<SiteLanguage> foldersOfLanguages() const {
        QList<SiteLanguage> found;
        for (const QString& name : counts_.keys()) {
            if (isLanguageTag(name))
                found.append({name, languageNamed({name}), name});
        }
        // A folder such as `es` is a language's only beside one for Chinese or English.
        return std::ranges::any_of(found, [](const SiteLanguage& each) { return each.language.has_value(); })
                   ? found
                   : QList<SiteLanguage>();
    }

    void readLanguages() {
        const Data& locales = memberOf(all_, "locales");
        const bool isComputed = computed_.note("locales", memberOf(locales, "..."));
        SiteLanguage root{"root"};
        QStringList rootNames;
        QList<SiteLanguage> others;
        for (const Data& locale : locales.items) {
            const QString key = addressOf({locale.key});
            const QStringList names{locale["label"].textOr({}), locale["lang"].textOr({}), key};
            if (key.isEmpty() || key == u"root")
                rootNames = names;
            else if (key != u"..." && !(layout_.hasUnknownRewrites && !hasPagesIn(key)))
                others.append({key, languageNamed(names), key});
        }
        if (isComputed || !locales) {
            for (const SiteLanguage& found : foldersOfLanguages()) {
                if (std::ranges::find(others, found.key, &SiteLanguage::key) == others.end())
                    others.append(found);
            }
        }
        rootNames << all_["lang"].textOr({});
        const bool isNamed = !(rootNames.value(0) + rootNames.value(1) + rootNames.last()).isEmpty();
        const auto has = [&others](Language language) {
            return std::ranges::find(others, std::optional(language), &SiteLanguage::language) !=
                   others.end();
        };
        root.language = isNamed                                             ? languageNamed(rootNames)
                        : has(Language::English) && !has(Language::Chinese) ? Language::Chinese
                                                                            : Language::English;
        placeRoot(root, others);
        layout_.languages.add(root);
        for (const SiteLanguage& other : std::as_const(others))
            layout_.languages.add(other);
    }

    // The root's language may have a folder as the others do, and leave only a few pages at the top.
    void placeRoot(SiteLanguage& root, QList<SiteLanguage>& others) {
        Index outside = layout_.names.size();
        for (const SiteLanguage& other : std::as_const(others))
            outside -= counts_.value(other.key);
        const auto keyed = std::ranges::find(others, root.language, &SiteLanguage::language);
        if (root.language && keyed != others.end() && counts_.value(keyed->key) >= outside) {
            root = others.takeAt(keyed - others.begin());
            return;
        }
        for (const SiteLanguage& found : foldersOfLanguages()) {
            if (!found.language || found.language != root.language ||
                2 * counts_.value(found.key) < outside ||
                std::ranges::find(others, found.key, &SiteLanguage::key) != others.end())
                continue;
            // Moving that folder to the top is what a function for `rewrites` mostly does.
            if (std::exchange(layout_.hasUnknownRewrites, false)) {
                layout_.rewrites.append({found.key + "/:rest*", ":rest*"});
                countPages();
            } else {
                root.prefix = found.key;
            }
            return;
        }
    }

    void noteRewriteOf(const QString& page) {
        const QString own = relativePath(layout_.folder, page);
        for (Index rule = 0; rule < layout_.rewrites.size(); ++rule) {
            if (const auto name = layout_.rewrites[rule].applied(own)) {
                QList<Index>& used = layout_.usedRewrites[layout_.languages.ofAddress(*name).key];
                if (!used.contains(rule))
                    used.insert(std::ranges::lower_bound(used, rule) - used.begin(), rule);
                return;
            }
        }
    }

    void readSidebars() {
        for (const SiteLanguage& language : std::as_const(layout_.languages.all)) {
            if (!language.language)
                continue;
            for (const QString& path : paths_) {
                if (!isConfigurationFile(fileNameOf(path)) ||
                    folderOf(path) != joinPath(layout_.folder, language.prefix))
                    continue;
                // Before VitePress 2 such a file may be anything.
                static const QRegularExpression telling("themeConfig");
                if (!mentions(files_, {path}, telling))
                    continue;
                script::readFurtherExport(files_, path, layout_.files, failures_);
                layout_.localConfigurations.insert(language.key, path);
            }
            noteComputedLinks(sidebarIn(layout_.themesOf(files_, language)));
        }
    }

    // A computed title does no harm, since the page has its own.
    void noteComputedLinks(const Data& data) {
        if (data.key != u"text" && data.key != u"collapsed" && !computed_.note("sidebar", data)) {
            for (const Data& item : data.items)
                noteComputedLinks(item);
        }
    }

    void readAddresses() {
        if (!computed_.note("base", memberOf(all_, "base")))
            layout_.base = addressOf({all_["base"].text});
        layout_.hasCleanAddresses = all_["cleanUrls"].truthOr(bool(memberOf(all_, "cleanUrls")));
        static const QRegularExpression parameter(R"(\[\w+\])");
        QStringList generated;
        for (const QString& name : layout_.names.values().filter(parameter))
            generated.append(QString(name).replace(parameter, "**"));
        for (const QString& link :
             all_["ignoreDeadLinks"].type == Data::List ? all_["ignoreDeadLinks"].texts() : QStringList())
            generated << addressOf({link}) + ".md" << addressOf({link, "index.md"});
        layout_.generated = generated;
    }

    void readMarkup() {
        static const QRegularExpression math("mathjax|katex", QRegularExpression::CaseInsensitiveOption);
        const Data& markdown = all_["markdown"];
        MarkupSettings& markup = layout_.markup;
        markup.flavour = Flavour::VitePress;
        markup.extensions = {{"sourceFolder", layout_.folder},
                             {"math", markdown["math"].truthOr(bool(markdown["math"])) ||
                                          mentions(files_, layout_.files, math)}};
        static const QRegularExpression early(R"("vitepress"\s*:\s*"[~^]?[01]\.)");
        static const QRegularExpression friendly("cjk-friendly");
        if (mentions(files_, {joinPath(top_, "package.json"), joinPath(folderOf(top_), "package.json")},
                     early))
            markup.extensions.insert("cjkEmphasis", mentions(files_, layout_.files, friendly));
        for (const char* name : {"cjkFriendly", "cjkFriendlyEmphasis"}) {
            if (markdown[name].type == Data::Scalar)
                markup.extensions.insert("cjkEmphasis", markdown[name].truthOr(true));
        }
        markup.hasUnseenLabels = markdown["anchor"]["slugify"] || markdown["attrs"]["leftDelimiter"];
    }

    const ProjectFiles& files_;
    const QStringList& paths_;
    const QString top_;
    const Data& all_;
    QList<Failure>& failures_;
    Layout layout_;
    script::ComputedSettings computed_;
    QStringList pages_;
    /// How many names each top folder has.
    QMap<QString, Index> counts_;
};

} // namespace

Result<Layout> Layout::read(const ProjectFiles& files, const QStringList& paths, const QString& top,
                            QList<Failure>& failures) {
    const QString path = script::fileImportedAs(files, joinPath(top, ".vitepress/config"));
    const auto exported = path.isEmpty() ? script::Exported() : script::Exported::of(files, path);
    if (!exported)
        return exported.failure();
    return ConfigurationReader(files, paths, top, *exported, failures).run();
}

} // namespace diglot::vitepress
