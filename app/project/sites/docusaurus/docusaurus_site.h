#pragma once

#include "project/sites/docusaurus/layout.h"
#include "project/sites/localized_site.h"

namespace diglot {

/// The docs, blogs and pages under one `docusaurus.config.js`.
class DocusaurusSite : public LocalizedSite {
public:
    static bool isConfiguration(const QString& fileName);
    static SitePointers find(const ProjectFiles& files, const QStringList& paths, QList<Failure>& failures);

    explicit DocusaurusSite(const docusaurus::Layout& layout);

    bool holds(const QString& path) const override;
    std::optional<PagePlace> placeOf(const QString& path) const override;
    QString counterpartOf(const QString& path, Language language) const override;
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
    const SiteLanguage& languageOf(const QString& page) const;
    /// The address that a page's relative links start from.
    QString servedFrom(const Project& project, const QString& page) const;
    QString assetNamed(const Project& project, const QString& written, const QString& page) const;
    QString sourceNamed(const Project& project, const QString& written, const QString& page) const;
    QString followed(const Project& project, const QString& written, const QString& page,
                     bool addsBase) const;
    /// Empty if nothing is there.
    QString servedAt(const Project& project, const QString& address) const;
    bool isGenerated(const Project& project, const QString& route) const;
    /// The one with the longest route above `route`, not counting single pages.
    const docusaurus::Content* contentAt(const QString& route) const;

    const docusaurus::Layout layout_;
    const QSet<QString> indexAddresses_;
};

} // namespace diglot
