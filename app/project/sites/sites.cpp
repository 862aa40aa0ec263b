#include "project/sites/sites.h"

#include "markup/conditions.h"
#include "project/language_marks.h"
#include "project/page_facts.h"
#include "project/sites/plain_files/plain_site.h"
#include "project/sites/sphinx/sphinx_site.h"
#include "text/paths.h"

namespace diglot {
namespace {

struct Generator {
    QLatin1StringView configuration;
    /// Reads the configuration in a folder. It runs none of the project's code.
    Result<std::shared_ptr<const Site>> (*read)(const ProjectFiles& files, const QString& folder);
};

const Generator generators[] = {
    {"conf.py"_L1, SphinxSite::read},
};

const Generator* generatorOf(const QString& fileName) {
    const auto* found = std::ranges::find_if(
        generators, [&fileName](const Generator& each) { return fileName == each.configuration; });
    return found == std::end(generators) ? nullptr : found;
}

QStringList findDocsRoots(const QStringList& paths, QSet<QString> roots) {
    QStringList indexed;
    for (const QString& path : paths) {
        const LanguageMarks marks = LanguageMarks::of(path);
        if (isPageFile(path) && fileNameOf(marks.subject) == u"index")
            indexed.append(folderOf(path));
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

bool Sites::isConfiguration(const QString& fileName) {
    return generatorOf(fileName) != nullptr;
}

Sites Sites::find(const ProjectFiles& files, const QStringList& paths, const QVariantMap&,
                  QList<Failure>& failures) {
    Sites sites;
    QSet<QString> roots;
    for (const QString& path : paths) {
        const Generator* generator = generatorOf(fileNameOf(path));
        if (!generator)
            continue;
        const auto site = generator->read(files, folderOf(path));
        roots.insert(site ? (*site)->folder : folderOf(path));
        if (site)
            sites.configured.insert((*site)->folder, *site);
        else
            failures.append(site.failure());
    }
    sites.docsRoots = findDocsRoots(paths, roots);
    return sites;
}

const Site& Sites::of(const QString& path) const {
    const Site* nearest = &PlainSite::anywhere();
    // In sorted order, a folder comes after those that hold it.
    for (const auto& site : configured)
        nearest = isWithin(site->folder, path) ? site.get() : nearest;
    return *nearest;
}

QString Sites::docsRootOf(const QString& path) const {
    QString nearest;
    for (const QString& root : docsRoots) {
        if (isWithin(root, path) && root.size() > nearest.size())
            nearest = root;
    }
    return nearest;
}

bool Sites::readLike(const Sites& other) const {
    return std::ranges::equal(configured, other.configured, [](const auto& ours, const auto& theirs) {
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
