#pragma once

#include "project/sites/localized_site.h"
#include "project/sites/vitepress/layout.h"

namespace diglot {

/// The pages that one `.vitepress` folder configures.
class VitePressSite : public LocalizedSite {
public:
    static bool isConfiguration(const QString& fileName);
    static SitePointers find(const ProjectFiles& files, const QStringList& paths, QList<Failure>& failures);

    explicit VitePressSite(const vitepress::Layout& layout);

    bool holds(const QString& path) const override;
    std::optional<PagePlace> placeOf(const QString& path) const override;
    QString counterpartOf(const QString& path, Language language) const override;
    /// A folder's page keeps its `index`, since `guide` and `guide/` are two pages here.
    QStringList addressesOf(const QString& path, const Data& frontMatter) const override;
    std::optional<QList<NavigationItem>> navigation(const Project& project, Language language) const override;
    Changes navigationChanges(const Project& project, const QString& from, const QString& to) const override;
    QString anchorOf(const QString& title) const override;

    QString linkTo(const Project& project, const QString& target, const QString& page,
                   const QString& written) const override;
    QString linkedFile(const Project& project, const QString& written, const QString& page) const override;
    QString authoredLink(const Project& project, const QString& written, const QString& page) const override;
    QString shownFile(const Project& project, const QString& written, const QString& page,
                      bool isAuthored) const override;

private:
    /// The name within its language's folder.
    QString subjectOf(const QString& name) const;
    QString servedAt(const Project& project, const QString& address, const QString& written) const;

    const vitepress::Layout layout_;
};

} // namespace diglot
