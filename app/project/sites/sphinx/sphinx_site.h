#pragma once

#include "project/sites/plain_files/plain_site.h"
#include "project/sites/sphinx/conf_py.h"

namespace diglot {

/// A folder of pages with a `conf.py` in it or above it.
class SphinxSite : public PlainSite {
public:
    static Result<std::shared_ptr<const Site>> read(const ProjectFiles& files, const QString& folder,
                                                    const QString& pageFolder, const QVariantMap& overrides);
    SphinxSite(const QString& folder, const ConfPy& conf) : PlainSite(folder, conf.markup), conf_(conf) {
        catalogueLayout = conf.catalogueLayout;
        notices = conf.notices;
    }

    QStringList pageEndings() const override { return conf_.sourceSuffixes; }
    QStringList excludedPaths() const override;
    bool mayGenerate(const QString& path) const override;
    QString rootName() const override { return conf_.rootDocument; }
    bool mayLabelTitles() const override { return false; }
    QList<Failure> readInventories(const ProjectFiles& files, ReferenceIndex& index) const override;

private:
    const ConfPy conf_;
};

} // namespace diglot
