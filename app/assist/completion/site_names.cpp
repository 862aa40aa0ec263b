#include "assist/completion/site_names.h"

#include "assist/snippets/site_snippets.h"
#include "project/mkdocstrings/options.h"
#include "python/public_names.h"

#include <QDir>

namespace diglot {
namespace {

using Choices = QList<Completion>;

Choices named(const QStringList& names, const QString& description = {}) {
    Choices choices;
    for (const QString& name : names)
        choices.append({name, description});
    return choices;
}

Choices named(const char* names, const QString& description = {}) {
    return named(QString(names).split(u' '), description);
}

Choices slashedBlocks(const QVariantMap& extensions) {
    static const std::pair<const char*, const char*> blocks[] = {
        {"admonition", "admonition"},
        {"details", "details"},
        {"tab", "tab"},
        {"definition", "define"},
        {"html", "html"},
        {"caption", "caption figure-caption table-caption"}};
    Choices choices;
    for (const auto& [extension, names] : blocks) {
        const QString key = u"pymdownx.blocks."_s + extension;
        if (!extensions.contains(key))
            continue;
        const QVariantList types = extensions[key].toMap().value("types").toList();
        choices += named(names, key);
        for (const QVariant& type : types)
            choices.append({type.toMap().value("name", type).toString(), key});
        if (types.isEmpty() && key.endsWith(u"admonition"))
            choices += named("note attention caution danger error tip hint warning", key);
    }
    return choices;
}

QFileInfoList entriesOf(const ProjectFiles& files, const QString& folder) {
    const auto located = files.locate(folder);
    return located ? QDir(*located).entryInfoList(QDir::AllEntries | QDir::NoDotAndDotDot) : QFileInfoList();
}

QStringList modulesIn(const ProjectFiles& files, const QString& folder) {
    QStringList names;
    for (const QFileInfo& file : entriesOf(files, folder)) {
        if (file.isDir() ? files.isFile(joinPath(folder, file.fileName() + "/__init__.py"))
                         : file.suffix() == u"py")
            names.append(file.completeBaseName());
    }
    return names;
}

} // namespace

Choices blockTypes(const MarkupSettings& settings, const QString& marker) {
    if (settings.flavour == Flavour::Mdx)
        return named("note tip info warning danger");
    if (settings.flavour == Flavour::VitePress)
        return named("info tip warning danger details code-group raw");
    if (marker.startsWith(u'/'))
        return slashedBlocks(settings.extensions);
    return settings.extensions.contains(marker.startsWith(u'!') ? "admonition" : "pymdownx.details")
               ? named("note abstract info tip success question warning failure danger bug example quote")
               : Choices();
}

Choices shortcodes(const SnippetSite& site) {
    const Site& own = site.project.siteOf(site.id);
    const QString top = own.markup.extensions.value("config:folder", own.folder).toString();
    Choices choices;
    for (const char* folder : {"layouts/shortcodes", "layouts/_shortcodes"}) {
        for (const QFileInfo& file : entriesOf(site.project.files, joinPath(top, folder))) {
            if (file.isFile())
                choices.append({file.baseName(), folder});
        }
    }
    if (hasDocsy(site.project.files, own))
        choices +=
            named("alert card cardpane conditional-text iframe imgproc pageinfo readfile redoc swaggerui "
                  "tab tabpane blocks/cover blocks/feature blocks/lead blocks/link-down blocks/section",
                  "Docsy");
    return choices + named("details figure highlight instagram param qr ref relref vimeo x youtube", "Hugo");
}

Choices components(const MarkupSettings& settings) {
    return settings.flavour == Flavour::Mdx
               ? named("Admonition CodeBlock Details DocCardList Link TabItem Tabs ThemedImage TOCInline",
                       "Docusaurus")
               : named("Badge ClientOnly", "VitePress");
}

Choices pythonNames(const SnippetSite& site, const QString& owner) {
    const Project& project = site.project;
    if (!project.siteOf(site.id).markup.extensions.contains("plugin:mkdocstrings"))
        return {};
    python::Library library = project.library();
    const python::Symbol symbol = library.find(owner.left(owner.size() - 1));
    QStringList names;
    for (const QString& root : owner.isEmpty() ? project.sources.roots : QStringList())
        names += modulesIn(project.files, root);
    if (symbol && symbol.definition->kind == python::Definition::Module) {
        for (const python::NamedSymbol& offered : python::offeredNames(library, {symbol.module->path}))
            names.append(offered.name.section(u'.', -1));
        if (symbol.module->isPackage())
            names += modulesIn(project.files, folderOf(symbol.module->path));
    } else if (symbol) {
        for (const python::NamedSymbol& member : python::publicMembersOf(library, symbol, true))
            names.append(member.name);
    }
    names.removeIf([](const QString& name) { return name.startsWith(u'_'); });
    return named(names);
}

Choices autorefNames(const SnippetSite& site) {
    const Site& own = site.project.siteOf(site.id);
    Choices choices;
    for (const Page& page : mkdocstrings::hasAutorefs(own.markup) ? site.project.pages.all : QList<Page>()) {
        const QString& path = page.nearestFile(site.language);
        if (!mkdocstrings::hasAutorefs(site.project.sites.of(path).markup))
            continue;
        for (const Entry& entry : page.entries)
            choices.append({entry.name, path});
        for (const Landmark& landmark : site.project.pages.facts.value(path).landmarks) {
            if (landmark.type == Landmark::Heading)
                choices.append({landmark.name, landmark.title});
        }
    }
    return choices;
}

} // namespace diglot
