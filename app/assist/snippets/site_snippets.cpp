#include "assist/snippets/site_snippets.h"

namespace diglot {
namespace {

bool drawsMermaid(const QVariantMap& extensions) {
    const QVariantList fences =
        extensions.value("pymdownx.superfences").toMap().value("custom_fences").toList();
    return extensions.contains("plugin:mermaid2") || std::ranges::any_of(fences, [](const QVariant& fence) {
               return fence.toMap().value("name") == u"mermaid"_s;
           });
}

// "pymdownx.blocks.tab" has the table "mkdocs_blocks_tab".
QStringList tablesOfExtensions(const QVariantMap& extensions) {
    QStringList tables;
    for (QString name : extensions.keys() + QStringList(drawsMermaid(extensions) ? 1 : 0, u"mermaid"_s))
        tables.append("mkdocs_" +
                      name.remove("pymdownx.").remove("plugin:").replace(u'.', u'_').replace(u'-', u'_'));
    // Where both are on, the older syntax is the one that most pages have.
    std::ranges::stable_partition(tables, [](const QString& table) { return !table.contains(u"_blocks_"); });
    return tables;
}

} // namespace

QStringList snippetTablesOf(const ProjectFiles& files, const Site& site) {
    switch (site.markup.flavour) {
    case Flavour::PythonMarkdown:
        return tablesOfExtensions(site.markup.extensions) << "mkdocs";
    case Flavour::Mdx:
        return {"docusaurus"};
    case Flavour::VitePress:
        return {"vitepress"};
    case Flavour::Hugo:
        return hasDocsy(files, site) ? QStringList{"hugo_docsy", "hugo"} : QStringList{"hugo"};
    default:
        return {};
    }
}

QHash<QString, QString> siteVariables(const QString& text, Language language) {
    // A second import of one name stops the build.
    QString imports;
    for (const QString& name : {u"Tabs"_s, u"TabItem"_s}) {
        if (!text.contains("import " + name + u' '))
            imports += u"import %1 from '@theme/%1';\n"_s.arg(name);
    }
    const bool isChinese = language == Language::Chinese;
    return {{"title", isChinese ? "标题" : "Title"},
            {"text", isChinese ? "说明。" : "Text."},
            {"imports", imports.isEmpty() ? imports : imports + u'\n'}};
}

bool hasDocsy(const ProjectFiles& files, const Site& site) {
    return std::ranges::any_of(site.configurationFiles, [&files](const QString& path) {
        const auto text = files.text(path);
        return text && text->contains(u"docsy", Qt::CaseInsensitive);
    });
}

} // namespace diglot
