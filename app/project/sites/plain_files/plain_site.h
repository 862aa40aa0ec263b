#pragma once

#include "project/sites/site.h"

namespace diglot {

/// Files with no generator's configuration above them. They are read on GitHub, or built by a `conf.py` that
/// is kept elsewhere, so toctrees count, and a link may follow the rules of either.
class PlainSite : public Site {
public:
    using Site::Site;
    static const PlainSite& anywhere();

    QStringList pageEndings() const override { return {}; }
    QStringList excludedPaths() const override { return {}; }
    bool mayGenerate(const QString& /*path*/) const override { return false; }
    QString rootName() const override { return u"index"_s; }
    QStringList pagesUnder(const Project& project, const QString& page,
                           const QList<Landmark>& landmarks) const override;
    QString pageNamed(const Pages& pages, const QString& name) const override;
    QString linkedFile(const Project& project, const QString& written, const QString& page) const override;
    QString anchorOf(const QString& title) const override;
    // The configuration that is out of sight may well make a label of every title.
    bool mayLabelTitles() const override { return true; }
    QList<Failure> readInventories(const ProjectFiles& /*files*/, ReferenceIndex& /*index*/) const override {
        return {};
    }
};

} // namespace diglot
