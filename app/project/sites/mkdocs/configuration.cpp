#include "project/sites/mkdocs/configuration.h"

#include "text/limits.h"
#include "text/line_index.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QUrl>

namespace diglot::mkdocs {
namespace {

void takeDefaults(Data& value) {
    if (value.tag == u"!ENV") {
        Data chosen = value.items.size() > 1 ? value.items.last() : Data();
        chosen.key = value.key;
        chosen.keyRange = value.keyRange;
        value = chosen;
    }
    std::ranges::for_each(value.items, takeDefaults);
}

// Maps are merged key by key. All else is replaced, lists too.
Data mergedInto(Data parent, const Data& child) {
    if (parent.type != Data::Map || child.type != Data::Map)
        return child;
    QHash<QString, Data> inherited;
    for (const Data& member : std::as_const(parent.items))
        inherited.insert(member.key, member);
    for (const Data& member : child.items)
        parent.items.append(mergedInto(inherited.value(member.key), member));
    return parent;
}

Failure failureAt(const ProjectFiles& files, const QString& path, const Data& value, const QString& cause) {
    const auto text = files.text(path);
    return {path, cause, text ? LineIndex(*text).lineOf(value.keyRange.begin) + 1 : 0};
}

std::optional<Failure> wrongTypeIn(const ProjectFiles& files, const QString& path, const Data& layer) {
    if (layer && layer.type != Data::Map)
        return Failure{path, Tr::tr("A MkDocs configuration must consist of keys and their values."), 1};
    for (const QString key : {"INHERIT", "docs_dir"}) {
        if (layer[key] && layer[key].type != Data::Scalar)
            return failureAt(files, path, layer[key], Tr::tr("“%1” must be a path.").arg(key));
    }
    for (const QString key : {"nav", "plugins", "markdown_extensions"}) {
        if (layer[key].type == Data::Scalar && layer[key].tag.isEmpty())
            return failureAt(files, path, layer[key], Tr::tr("“%1” must be a list.").arg(key));
    }
    return {};
}

} // namespace

Result<Data> Configuration::readFile(const ProjectFiles& files, const QString& path) {
    const auto text = files.text(path);
    auto data = text ? Data::ofYaml(*text, path) : text.failure();
    if (data)
        takeDefaults(*data);
    return data;
}

Result<Configuration> Configuration::read(const ProjectFiles& files, const QString& path) {
    Configuration read;
    for (QString next = path; !next.isEmpty();) {
        const auto layer = readFile(files, next);
        if (!layer)
            return layer.failure();
        if (const auto failure = wrongTypeIn(files, next, *layer))
            return *failure;
        read.files.append(next);
        read.layers.append(*layer);
        const Data& parent = (*layer)["INHERIT"];
        next = parent ? joinPath(folderOf(next), parent.text) : QString();
        if (parent && (read.files.contains(next) || read.files.size() > maxNesting))
            return failureAt(files, read.files.last(), parent,
                             Tr::tr("This configuration inherits from itself."));
        if (parent && !files.isFile(next))
            return failureAt(
                files, read.files.last(), parent,
                Tr::tr("The inherited configuration “%1” is not in the project.").arg(parent.text));
    }
    for (auto layer = read.layers.crbegin(); layer != read.layers.crend(); ++layer)
        read.merged = *layer ? mergedInto(read.merged, *layer) : read.merged;
    read.plugins = pluginsOf(read.merged);
    return read;
}

QMap<QString, Data> Configuration::named(const Data& listed) {
    QMap<QString, Data> all;
    for (const Data& item : listed.items) {
        if (listed.type == Data::Map)
            all.insert(item.key, item);
        else if (item.type == Data::Map && !item.items.isEmpty())
            all.insert(item.items.first().key, item.items.first());
        else if (item.type == Data::Scalar && !all.contains(item.text))
            all.insert(item.text, {});
    }
    return all;
}

QMap<QString, Data> Configuration::pluginsOf(const Data& configuration) {
    QMap<QString, Data> plugins;
    for (const auto& [name, options] : named(configuration["plugins"]).asKeyValueRange()) {
        // A theme's own plugin may be named with the theme before it.
        if (options["enabled"].truthOr(true))
            plugins.insert(fileNameOf(name), options);
    }
    return plugins;
}

QString Configuration::folder() const {
    return folderOf(files.first());
}

QString Configuration::docsFolder() const {
    return joinPath(folder(), merged["docs_dir"].textOr("docs"));
}

QString Configuration::sitePath() const {
    return QUrl(merged["site_url"].text).path().split(u'/', Qt::SkipEmptyParts).join(u'/');
}

QString Configuration::themeLanguage() const {
    return merged["theme"]["language"].textOr(merged["theme"]["locale"].text);
}

} // namespace diglot::mkdocs
