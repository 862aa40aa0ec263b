#pragma once

#include "project/sites/markdown_site.h"
#include "project/sites/site_languages.h"

#include <functional>

namespace diglot {

/// A Markdown site whose one configuration names all its languages, and whose links are addresses.
class LocalizedSite : public MarkdownSite {
public:
    /// Gives null for a folder that turns out to have no site.
    using Reader = std::function<std::shared_ptr<LocalizedSite>(const QString& folder)>;

    /// The sites in `folders`. Beside a manual, those that only serve tests or as templates hold no pages.
    static SitePointers readAll(QStringList folders, const Reader& read);

    LocalizedSite(const QString& folder, MarkupSettings markup, SiteLanguages languages);

    QStringList excludedPaths() const override { return pagelessFolders_; }
    bool mayGenerate(const QString& path) const override { return isWithin(built_, path); }

protected:
    /// A site that lacks Chinese or English leaves the pairing to the files' names.
    std::optional<PagePlace> placeIn(const SiteLanguage& language, const QString& subject) const;
    /// Whether its pages are not listed, so that nothing is known of their addresses.
    bool isLeftOut(const SiteLanguage& language) const;
    /// Whose navigation serves for `language`: its own, or else the default one.
    const SiteLanguage& builtFor(Language language) const;

    /// Stands for what the build may put at an address without a Markdown source.
    QString generatedAt(const QString& address) const;
    /// Stands for the target of a dead link: `path`, unless that is a file which the site does not serve.
    static QString missing(const Project& project, const QString& path);
    /// The file at `path` in the first of `folders` that has one. Empty if none has.
    static QString fileIn(const Project& project, const QStringList& folders, const QString& path);
    /// The first of `links` that leads from `page` to `target`, or else the first of all.
    QString firstArriving(const Project& project, const QString& target, const QString& page,
                          const QStringList& links) const;

    const SiteLanguages languages_;
    QStringList pagelessFolders_;

private:
    const QString built_;
};

Data frontMatterOf(const Project& project, const QString& page);
/// The pages within a folder, in the order of their paths.
QStringList pagesWithin(const Project& project, const QString& folder);
/// Whether the text of one of the files has a match.
bool mentions(const ProjectFiles& files, const QStringList& paths, const QRegularExpression& pattern);

} // namespace diglot
