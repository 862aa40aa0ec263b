#include "project/sites/sphinx/sphinx_site.h"

#include "text/paths.h"

namespace diglot {

Result<std::shared_ptr<const Site>> SphinxSite::read(const ProjectFiles& files, const QString& folder,
                                                     const QString& pageFolder,
                                                     const QVariantMap& overrides) {
    const auto conf = ConfPy::read(files, folder, pageFolder, overrides);
    if (!conf)
        return conf.failure();
    return {std::make_shared<const SphinxSite>(pageFolder, *conf)};
}

QStringList SphinxSite::excludedPaths() const {
    QStringList patterns;
    for (const QString& pattern : conf_.excludePatterns)
        patterns.append(joinPath(folder, pattern));
    return patterns;
}

bool SphinxSite::mayGenerate(const QString& path) const {
    return std::ranges::any_of(conf_.scriptOutputs, [&path](const QString& output) {
        return isWithin(output, path) || output == path || withoutExtension(output) == path;
    });
}

QList<Failure> SphinxSite::readInventories(const ProjectFiles& files, ReferenceIndex& index) const {
    QList<Failure> failures;
    for (const Inventory& inventory : conf_.inventories) {
        if (const auto added = inventory.addTo(index, files); !added)
            failures.append(added.failure());
    }
    return failures;
}

} // namespace diglot
