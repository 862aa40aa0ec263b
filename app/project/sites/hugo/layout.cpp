#include "project/sites/hugo/layout.h"

#include "project/sites/web_addresses.h"
#include "text/paths.h"

#include <QUrl>

namespace diglot::hugo {
namespace {

SiteLanguages languagesIn(const Data& all) {
    const QString first = all["defaultcontentlanguage"].textOr("en").toLower();
    const QStringList disabled = all["disablelanguages"].texts();
    QList<Data> listed = all["languages"].type == Data::Map ? all["languages"].items : QList<Data>();
    listed.removeIf([](const Data& each) { return each.key == u"_merge"; });
    if (listed.isEmpty())
        listed.append({.key = first});
    std::ranges::stable_sort(listed, {}, [&](const Data& each) {
        return std::pair(each.key != first,
                         each["disabled"].truthOr(disabled.contains(each.key, Qt::CaseInsensitive)));
    });
    SiteLanguages languages;
    for (const Data& each : std::as_const(listed)) {
        const bool hasPrefix =
            !languages.all.isEmpty() || all["defaultcontentlanguageinsubdir"].truthOr(false);
        // The key `zh` may well stand for Traditional Chinese, which the name then says.
        const QString name = each["languagename"].textOr(each["label"].text);
        languages.add({each.key,
                       languageNamed({name, each.key, each["languagecode"].textOr(each["locale"].text)}),
                       hasPrefix ? each.key : QString()});
    }
    return languages;
}

void addMounts(Layout& layout, const ProjectFiles& files) {
    const Data& all = layout.settings.all;
    for (const Data& mount : all["module"]["mounts"].items) {
        const QString target = addressOf({mount["target"].text});
        const QString language =
            mount["lang"].textOr(mount["sites"]["matrix"]["languages"].texts().value(0)).toLower();
        const Mount added{joinPath(layout.folder, mount["source"].text), target.section(u'/', 1),
                          layout.languages.named(language) ? language : layout.languages.all.first().key,
                          mount["excludefiles"].texts()};
        if (isWithin("content", target))
            layout.contents.append(added);
        else if (isWithin("static", target))
            layout.statics.append(added);
    }
    const bool mountsContent = !layout.contents.isEmpty();
    const bool mountsStatic = !layout.statics.isEmpty();
    for (const SiteLanguage& language : std::as_const(layout.languages.all)) {
        const auto add = [&](QList<Mount>& mounts, const QString& written) {
            if (const QString source = joinPath(layout.folder, written);
                std::ranges::find(mounts, source, &Mount::source) == mounts.end())
                mounts.append({source, {}, language.key});
        };
        if (!mountsContent || all["languages"][language.key]["contentdir"])
            add(layout.contents, layout.setting(language, "contentdir").textOr("content"));
        const QStringList served =
            all["staticdir"].texts() + all["languages"][language.key]["staticdir"].texts();
        for (const QString& written :
             served + (mountsStatic || all["staticdir"] ? QStringList() : QStringList{"static"}))
            add(layout.statics, written);
    }
    for (const QString& theme : std::as_const(layout.hooks.themeFolders))
        layout.statics.append({joinPath(theme, "static")});
    for (const Mount& mount : std::as_const(layout.contents)) {
        if (!mount.target.isEmpty() && !files.isFolder(mount.source) && !files.isFile(mount.source))
            layout.unseenTargets.append(mount.target);
    }
    for (const Data& module : all["module"]["imports"].items) {
        for (const Data& mount : module["mounts"].items) {
            if (const auto target = addressBelow("content", addressOf({mount["target"].text})))
                layout.unseenTargets.append(*target);
        }
    }
}

void notePages(Layout& layout, const QStringList& paths) {
    QHash<QString, Index> suffixes;
    for (const QString& path : paths) {
        const Source source = isMarkdown(path) ? layout.sourceOf(path) : Source();
        if (!source)
            continue;
        layout.hasPages = true;
        suffixes[source.language->key] += source.hasSuffix ? 1 : -1;
        if (source.kind != Source::Single)
            (source.kind == Source::Leaf ? layout.leaves : layout.branches)
                .insert(joinPath(source.language->key, source.path()));
    }
    for (const auto& [key, count] : suffixes.asKeyValueRange()) {
        if (count > 0)
            layout.suffixed.insert(key);
    }
}

MarkupSettings markupOf(const Data& all, const QString& folder) {
    const Data& goldmark = all["markup"]["goldmark"];
    const Data& parser = goldmark["parser"];
    const Data& params = all["params"];
    const bool hasMath = goldmark["extensions"]["passthrough"]["enable"].truthOr(false) ||
                         params["math"].truthOr(false) || params["katex"].truthOr(false) ||
                         params["katex"]["enable"].truthOr(false);
    return {.flavour = Flavour::Hugo,
            .extensions = {
                {"headingIds", parser["autoidtype"].textOr(parser["autoheadingidtype"].textOr("github"))},
                {"config:folder", folder},
                {"math", hasMath},
                {"emoji", all["enableemoji"].truthOr(false)}}};
}

} // namespace

bool isMarkdown(const QString& path) {
    return path.endsWith(u".md") || path.endsWith(u".markdown");
}

QString Mount::fileFor(const QString& path) const {
    const auto below = addressBelow(target, path);
    return below ? joinPath(source, *below) : QString();
}

QString Source::path() const {
    return kind == Single ? name : folderOf(name);
}

Layout Layout::of(const ProjectFiles& files, const QStringList& paths, const QString& folder,
                  const Settings& settings) {
    const Data& all = settings.all;
    Layout layout{folder, settings, markupOf(all, folder), RenderHooks::of(files, folder, all),
                  languagesIn(all)};
    layout.isMultihost =
        std::ranges::any_of(all["languages"].items, [](const Data& each) { return bool(each["baseurl"]); });
    layout.base = layout.isMultihost ? QString() : addressOf({QUrl(all["baseurl"].text).path()});
    for (const QString& pattern : all["ignorefiles"].texts()) {
        if (const QRegularExpression expression(pattern); expression.isValid())
            layout.ignored.append(expression);
    }
    addMounts(layout, files);
    notePages(layout, paths);
    return layout;
}

Source Layout::sourceOf(const QString& path) const {
    Source source;
    // A folder that is mounted for several languages is the default one's, and stands in for the others.
    const auto rankOf = [this](const Mount& mount) {
        return std::pair(mount.source.size(), mount.language == languages.all.first().key);
    };
    for (const Mount& mount : contents) {
        if (isWithin(mount.source, path) && (!source || rankOf(mount) > rankOf(*source.mount)))
            source.mount = &mount;
    }
    if (!source)
        return source;
    source.name = withoutExtension(joinPath(source.mount->target, relativePath(source.mount->source, path)));
    source.language = languages.named(extensionOf(source.name));
    source.hasSuffix = source.language != nullptr;
    if (source.hasSuffix)
        source.name = withoutExtension(source.name);
    else
        source.language = languages.named(source.mount->language);
    const QString last = fileNameOf(source.name);
    source.kind = last == u"_index" || source.name == u"index" ? Source::Branch
                  : last == u"index"                           ? Source::Leaf
                                                               : Source::Single;
    return source;
}

const Data& Layout::setting(const SiteLanguage& language, const QString& key) const {
    const Data& own = settings.all["languages"][language.key][key];
    return own ? own : settings.all[key];
}

bool Layout::isResource(const Source& source) const {
    for (QString above = folderOf(source.path()); !above.isEmpty(); above = folderOf(above)) {
        if (leaves.contains(joinPath(source.language->key, above)))
            return true;
    }
    return false;
}

QString Layout::sectionOf(const Source& source) const {
    QString section = source.kind == Source::Branch ? source.path() : folderOf(source.path());
    while (section.contains(u'/') && !branches.contains(joinPath(source.language->key, section)))
        section = folderOf(section);
    return section;
}

} // namespace diglot::hugo
