#include "project/sites/mkdocs/extensions.h"

#include "text/paths.h"

namespace diglot::mkdocs {
namespace {

// What names Python code becomes its tag. The keywords of a call stand beside it, under `KEY:kwds`.
QVariant optionsOf(const Data& value) {
    if (const Index python = value.tag.indexOf(u"python/"); python >= 0)
        return QString("!!" + value.tag.mid(python));
    QVariantList list;
    QVariantMap map;
    for (const Data& item : value.items) {
        if (value.type == Data::List)
            list.append(optionsOf(item));
        else
            map.insert(item.key, optionsOf(item));
        if (!item.tag.isEmpty() && item["kwds"])
            map.insert(item.key + ":kwds", item["kwds"].toVariant());
    }
    return value.type == Data::List ? list : value.type == Data::Map ? map : value.toVariant();
}

QStringList membersOf(const QString& bundle) {
    const QStringList shared{"abbr", "attr_list", "def_list", "footnotes", "md_in_html", "tables"};
    if (bundle == u"pymdownx.extra")
        return shared + QStringList{"pymdownx.betterem", "pymdownx.superfences"};
    return bundle == u"extra" ? shared : QStringList();
}

QStringList snippetFolders(const Data& written, const QString& folder, const QString& docsFolder) {
    QStringList folders;
    for (const Data& base : written.type == Data::List ? written.items : QList{written}) {
        const QString path = base.textOr(".");
        if (base.tag != u"!relative")
            // These start from where the build is run: beside the configuration, or at the project's top.
            folders << joinPath(folder, path) << joinPath({}, path);
        else
            folders << joinPath(path.startsWith(u"$config_dir") ? folder : docsFolder,
                                "./" + path.section(u'/', 1));
    }
    folders.removeDuplicates();
    return folders;
}

} // namespace

MarkupSettings markupOf(const Configuration& configuration, const QString& docsFolder) {
    MarkupSettings markup{Flavour::PythonMarkdown};
    QVariantMap& extensions = markup.extensions;
    for (const char* name : {"toc", "tables", "fenced_code"})
        extensions.insert(name, QVariantMap());
    const auto listed = Configuration::named(configuration.merged["markdown_extensions"]);
    for (const auto& [written, data] : listed.asKeyValueRange()) {
        const QString name = written.section(u':', 0, 0).remove("markdown.extensions.");
        QVariantMap options = optionsOf(data).toMap();
        for (const QString& member : membersOf(name)) {
            if (!extensions.contains(member))
                extensions.insert(member, options.value(member).toMap());
        }
        if (name == u"pymdownx.snippets")
            options.insert("base_path",
                           snippetFolders(data["base_path"], configuration.folder(), docsFolder));
        extensions.insert(name, options);
    }
    for (const auto& [name, options] : configuration.plugins.asKeyValueRange())
        extensions.insert("plugin:" + name, optionsOf(options).toMap());
    extensions.insert("config:folder", configuration.folder());
    extensions.insert("config:extra", optionsOf(configuration.merged["extra"]).toMap());
    return markup;
}

QStringList sourceRootsOf(const ProjectFiles& files, const Configuration& configuration) {
    if (!configuration.plugins.contains("mkdocstrings"))
        return {};
    const Data plugin = configuration.plugins.value("mkdocstrings");
    const QStringList written = plugin["handlers"]["python"]["paths"].texts();
    QStringList roots;
    for (const QString& path : written.isEmpty() ? QStringList{"."} : written) {
        if (const QString root = joinPath(configuration.folder(), path); files.isFolder(root))
            roots.append(root);
    }
    return roots;
}

} // namespace diglot::mkdocs
