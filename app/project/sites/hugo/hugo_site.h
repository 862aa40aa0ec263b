#pragma once

#include "project/sites/hugo/layout.h"
#include "project/sites/localized_site.h"

namespace diglot {

/// The content of one Hugo project. Its navigation comes from the pages' weights, so no list is to be kept.
class HugoSite : public LocalizedSite {
public:
    static bool isConfiguration(const QString& fileName);
    static SitePointers find(const ProjectFiles& files, const QStringList& paths, QList<Failure>& failures);

    explicit HugoSite(const hugo::Layout& layout);

    bool holds(const QString& path) const override;
    std::optional<PagePlace> placeOf(const QString& path) const override;
    QString counterpartOf(const QString& path, Language language) const override;
    /// They end with the names that `ref` knows a page by.
    QStringList addressesOf(const QString& path, const Data& frontMatter) const override;
    std::optional<QList<NavigationItem>> navigation(const Project& project, Language language) const override;
    QString anchorOf(const QString& title) const override;

    QString linkTo(const Project& project, const QString& target, const QString& page,
                   const QString& written) const override;
    QString linkedFile(const Project& project, const QString& written, const QString& page) const override;
    QString authoredLink(const Project& project, const QString& written, const QString& page) const override;
    QString shownFile(const Project& project, const QString& written, const QString& page,
                      bool isAuthored) const override;

private:
    /// How a page's path among the content is indexed with the addresses. One that is relative is a bare
    /// name.
    static QString referenceTo(const SiteLanguage& language, const QString& path);

    /// The address that a page's relative links start from.
    QString servedFrom(const Project& project, const QString& page) const;
    /// The languages whose pages a language shows: itself, and those whose folders are mounted for it too.
    QList<const SiteLanguage*> shownIn(const SiteLanguage& language) const;

    // Each of these gives an empty path if it finds nothing.
    QString pageWithPath(const Project& project, const SiteLanguage& language, const QString& path) const;
    QString unlistedPageAt(const Project& project, const SiteLanguage& language, const QString& path) const;
    QString pageReferredTo(const Project& project, const QString& written, const hugo::Source& from,
                           bool isRef) const;
    QString contentFileAt(const Project& project, const SiteLanguage& language, const QString& path,
                          bool isShared) const;
    QString resourceNamed(const Project& project, const QString& written, const hugo::Source& from) const;
    QString bundleFileAt(const Project& project, const QString& address) const;
    QString servedAt(const Project& project, const QString& address) const;

    const hugo::Layout layout_;
};

} // namespace diglot
