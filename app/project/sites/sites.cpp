#include "project/sites/sites.h"

#include "markup/conditions.h"
#include "project/language_marks.h"
#include "project/page_facts.h"
#include "project/sites/docusaurus/docusaurus_site.h"
#include "project/sites/hugo/hugo_site.h"
#include "project/sites/mkdocs/mkdocs_site.h"
#include "project/sites/site_top.h"
#include "project/sites/sphinx/sphinx_site.h"
#include "project/sites/vitepress/vitepress_site.h"
#include "text/paths.h"

namespace diglot {
namespace {

struct Generator {
    QLatin1StringView configuration;
    /// Reads the configuration in `folder` for the pages in `pageFolder`. It runs none of the project's code.
    Result<std::shared_ptr<const Site>> (*read)(const ProjectFiles& files, const QString& folder,
                                                const QString& pageFolder, const QVariantMap& overrides);
};

const Generator generators[] = {
    {"conf.py"_L1, SphinxSite::read},
};

struct MarkdownGenerator {
    /// Whether a file of this name may configure it, and so must be among the paths.
    bool (*isConfiguration)(const QString& fileName);
    /// Reads its sites, and runs none of the project's code. A broken configuration gives a failure and no
    /// site.
    SitePointers (*find)(const ProjectFiles& files, const QStringList& paths, QList<Failure>& failures);
    /// Patterns of the names by which the top folder of such a site is surely known.
    QStringList signs;
};

const QList<MarkdownGenerator> markdownGenerators{
    {MkDocsSite::isConfiguration, MkDocsSite::find, {"mkdocs.yml", "mkdocs.yaml"}},
    {DocusaurusSite::isConfiguration, DocusaurusSite::find, {"docusaurus.config.*"}},
    {VitePressSite::isConfiguration, VitePressSite::find, {".vitepress"}},
    {HugoSite::isConfiguration, HugoSite::find, {"hugo.toml", "hugo.yaml", "hugo.yml", "config/_default"}},
};

const Generator* generatorOf(const QString& fileName) {
    const auto* found = std::ranges::find_if(
        generators, [&fileName](const Generator& each) { return fileName == each.configuration; });
    return found == std::end(generators) ? nullptr : found;
}

// The folders, its own or those right below it, that hold the page which a site starts from.
QStringList startFoldersOf(const Site& site, const QStringList& paths) {
    QStringList folders;
    for (const QString& path : paths) {
        const QString ending = u'/' + site.rootName();
        const QString name = u'/' + withoutExtension(path);
        if (!name.endsWith(ending) || !isPageFile(path))
            continue;
        const QString folder = name.chopped(ending.size()).mid(1);
        if (folder == site.folder)
            return {folder};
        if (!folder.isEmpty() && folderOf(folder) == site.folder &&
            (LanguageMarks::of(joinPath(fileNameOf(folder), "page")).language ||
             fileNameOf(folder).startsWith(u"source")))
            folders.append(folder);
    }
    return folders;
}

// Within one of the `certain` roots, a folder for a language is only a folder.
QStringList findDocsRoots(const QStringList& paths, QSet<QString> roots, const QStringList& certain) {
    QStringList indexed;
    for (const QString& path : paths) {
        // Any program may have a `config.json` in a folder for a language.
        if (!isPageFile(path) && extensionOf(path) != u"py")
            continue;
        const LanguageMarks marks = LanguageMarks::of(path);
        if (isPageFile(path) && fileNameOf(marks.subject) == u"index")
            indexed.append(folderOf(path));
        if (std::ranges::any_of(certain, [&path](const QString& root) { return isWithin(root, path); }))
            continue;
        if (marks.folderHasStem)
            roots += {marks.markedFolder, marks.plainFolder};
        else if (!marks.markedFolder.isEmpty() && marks.plainFolder == folderOf(marks.markedFolder))
            roots.insert(marks.markedFolder);
    }
    indexed.sort();
    for (const QString& folder : std::as_const(indexed)) {
        if (std::ranges::none_of(roots, [&folder](const QString& root) { return isWithin(root, folder); }))
            roots.insert(folder);
    }
    return roots.values();
}

} // namespace

bool isTopOfSite(const QDir& folder) {
    QStringList signs;
    for (const MarkdownGenerator& generator : markdownGenerators)
        signs += generator.signs;
    return !folder.entryList(signs, QDir::AllEntries | QDir::Hidden).isEmpty() ||
           std::ranges::any_of(signs, [&folder](const QString& sign) { return folder.exists(sign); });
}

bool Sites::isConfiguration(const QString& fileName) {
    return generatorOf(fileName) != nullptr ||
           std::ranges::any_of(markdownGenerators,
                               [&fileName](const auto& each) { return each.isConfiguration(fileName); });
}

Sites Sites::find(const ProjectFiles& files, const QStringList& paths, const QVariantMap& overrides,
                  QList<Failure>& failures) {
    Sites sites;
    QSet<QString> roots;
    QStringList certain;
    for (const QString& path : paths) {
        const Generator* generator = generatorOf(fileNameOf(path));
        if (!generator)
            continue;
        const auto site = generator->read(files, folderOf(path), folderOf(path), overrides);
        roots.insert(site ? (*site)->folder : folderOf(path));
        if (!site) {
            failures.append(site.failure());
            continue;
        }
        sites.configured.insert((*site)->folder, *site);
        // One configuration may serve a folder for each language.
        for (const QString& folder : startFoldersOf(**site, paths)) {
            certain.append(folder);
            roots.insert(folder);
            if (const auto own = files.isFile(joinPath(folder, fileNameOf(path)))
                                     ? Failure()
                                     : generator->read(files, folderOf(path), folder, overrides))
                sites.configured.insert(folder, *own);
        }
    }
    sites.docsRoots = findDocsRoots(paths, roots, certain);
    for (const MarkdownGenerator& generator : markdownGenerators) {
        for (const auto& site : generator.find(files, paths, failures)) {
            if (!sites.configured.contains(site->folder))
                sites.configured.insert(site->folder, site);
        }
    }
    return sites;
}

const Site& Sites::of(const QString& path) const {
    const Site* nearest = &PlainSite::anywhere();
    // In sorted order, a folder comes after those that hold it.
    for (const auto& site : configured)
        nearest = site->holds(path) ? site.get() : nearest;
    return *nearest;
}

QString Sites::docsRootOf(const QString& path) const {
    if (const Site& site = of(path); site.markup.flavour != Flavour::Common)
        return site.folder;
    QString nearest;
    for (const QString& root : docsRoots) {
        if (isWithin(root, path) && root.size() > nearest.size())
            nearest = root;
    }
    return nearest;
}

bool Sites::readLike(const Sites& other) const {
    return QSet(docsRoots.begin(), docsRoots.end()) == QSet(other.docsRoots.begin(), other.docsRoots.end()) &&
           std::ranges::equal(configured, other.configured, [](const auto& ours, const auto& theirs) {
               return ours->folder == theirs->folder && ours->markup == theirs->markup;
           });
}

QStringList Sites::tagsOn(const Site& site) const {
    return chosenTags + builderTags() + site.markup.tags;
}

bool Sites::isInBuild(const QString& page, const Conditions& conditions) const {
    return chosenTags.isEmpty() || conditions.isEmpty() || holdFor(conditions, tagsOn(of(page)));
}

} // namespace diglot
