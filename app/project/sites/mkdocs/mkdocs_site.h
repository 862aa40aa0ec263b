#pragma once

#include "project/sites/markdown_site.h"
#include "project/sites/mkdocs/layout.h"

namespace diglot {

/// The pages in one `docs_dir` of MkDocs.
class MkDocsSite : public MarkdownSite {
public:
    static bool isConfiguration(const QString& fileName);
    static SitePointers find(const ProjectFiles& files, const QStringList& paths, QList<Failure>& failures);

    /// `layout` may also have editions in other folders. `paths` are those of the project's pages.
    MkDocsSite(const ProjectFiles& files, const QStringList& paths,
               const mkdocs::Configuration& configuration, const QString& docsFolder,
               std::shared_ptr<const mkdocs::Layout> layout);

    bool holds(const QString& path) const override;
    std::optional<PagePlace> placeOf(const QString& path) const override;
    QString counterpartOf(const QString& path, Language language) const override;
    QStringList addressesOf(const QString& path, const Data& frontMatter) const override;
    std::optional<QList<NavigationItem>> navigation(const Project& project, Language language) const override;
    Changes navigationChanges(const Project& project, const QString& from, const QString& to) const override;
    QString linkTo(const Project& project, const QString& target, const QString& page,
                   const QString& written) const override;
    QString linkedFile(const Project& project, const QString& written, const QString& page) const override;
    QString authoredLink(const Project& project, const QString& written, const QString& page) const override;
    bool mayGenerate(const QString& path) const override;

private:
    const mkdocs::Edition& editionOf(const QString& path) const;
    QString rewrittenLink(const ProjectFiles& files, const QString& written, const QString& page) const;
    QString fileAt(const ProjectFiles& files, const mkdocs::Edition& edition, const QString& address) const;

    const std::shared_ptr<const mkdocs::Layout> layout_;
    /// The names that mkdocs-redirects sends elsewhere.
    QHash<QString, QString> redirects_;
    /// The theme's own files, which are published with the pages.
    QString themeFolder_;
    /// Where plugins write pages, by name.
    QStringList generatedFolders_;
    /// With a plugin that may write pages anywhere, the folders that are written by hand.
    std::optional<QSet<QString>> authoredFolders_;
    /// The files that stand for the same page as an `index.md` beside them.
    QSet<QString> hiddenReadmes_;
    bool readsRootedLinksAsFiles_ = false;
    bool hasVersions_ = false;
    bool marksDefaultLanguage_ = false;
};

} // namespace diglot
