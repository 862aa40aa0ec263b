#include "project/sites/hugo/settings.h"

#include "project/sites/localized_site.h"

namespace diglot::hugo {
namespace {

constexpr auto defaultFolder = "config/_default"_L1;

bool isMainFile(const QString& path) {
    const QString stem = withoutExtension(fileNameOf(path));
    return stem == u"hugo" || stem == u"config";
}

void merge(Data& into, const Data& more) {
    if (into.type != Data::Map || more.type != Data::Map) {
        into = more;
        return;
    }
    QHash<QString, Index> places;
    for (Index at = 0; at < into.items.size(); ++at)
        places.insert(into.items[at].key, at);
    for (const Data& member : more.items) {
        if (places.contains(member.key))
            merge(into.items[places[member.key]], member);
        else
            into.items.append(member);
    }
}

Data under(const QString& key, Data value) {
    value.key = key;
    return {.type = Data::Map, .items = {value}};
}

// A file such as `languages.zh.toml` holds the value of what it is named for.
Data placed(const QString& path, const Data& data) {
    const QStringList names = withoutExtension(fileNameOf(path)).toLower().split(u'.');
    const QString& key = names.first();
    const bool isWhole = key == u"hugo" || key == u"config" || (key == u"languages" && names.size() > 1);
    const Data value = isWhole || (data.items.size() == 1 && data[key]) ? data : under(key, data);
    return names.size() > 1 ? under("languages", under(names[1], value)) : value;
}

// Many programs have a `config.toml` or a `config.yaml`.
bool isHugos(const ProjectFiles& files, const QString& folder, const QString& path) {
    static const QRegularExpression own(R"((?m)^[ \t"]*(?:contentDir|defaultContentLanguage)\b)",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression usual(R"((?m)^[ \t"\[]*(?:baseURL|languages|languageCode|module)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression others(R"((?m)^[ \t"]*base_url\b)");
    const bool hasContent = files.isFolder(joinPath(folder, "content"));
    if (fileNameOf(path).startsWith(u"hugo"))
        return hasContent || mentions(files, {path}, own) || mentions(files, {path}, usual);
    return mentions(files, {path}, own) ||
           (hasContent && mentions(files, {path}, usual) && !mentions(files, {path}, others));
}

} // namespace

bool isConfigurationFile(const QString& fileName) {
    static const QRegularExpression name(
        R"(\A(?:hugo|config|languages|module|markup|permalinks|taxonomies)(?:\.[\w-]+)?\.(?:toml|ya?ml|json)\z)");
    return !fileName.endsWith(u".md") && name.match(fileName).hasMatch();
}

std::optional<QString> siteFolderOf(const QString& path) {
    if (!isMainFile(path) || !isConfigurationFile(fileNameOf(path)))
        return {};
    const QString folder = folderOf(path);
    return (u'/' + folder).endsWith(u'/' + defaultFolder) ? folderOf(folderOf(folder)) : folder;
}

Data withLowerKeys(Data data) {
    data.key = data.key.toLower();
    for (Data& item : data.items)
        item = withLowerKeys(item);
    return data;
}

Result<Settings> Settings::read(const ProjectFiles& files, const QStringList& paths, const QString& folder) {
    QString main;
    Settings settings{{Data::Map}};
    for (const QString& path : paths) {
        if (folderOf(path) == joinPath(folder, defaultFolder))
            settings.files.append(path);
        // Of the two names, `hugo` sorts later and wins.
        else if (folderOf(path) == folder && isMainFile(path) && isHugos(files, folder, path))
            main = path;
    }
    if (!main.isEmpty())
        settings.files.prepend(main);
    for (const QString& path : std::as_const(settings.files)) {
        const auto text = files.text(path);
        const auto data = !text                          ? text.failure()
                          : extensionOf(path) == u"toml" ? Data::ofToml(*text, path)
                                                         : Data::ofYaml(*text, path);
        if (!data)
            return data.failure();
        if (data->type == Data::Map)
            merge(settings.all, placed(path, withLowerKeys(*data)));
    }
    return settings;
}

} // namespace diglot::hugo
