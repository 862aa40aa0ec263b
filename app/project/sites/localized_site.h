#pragma once

#include "project/sites/markdown_site.h"
#include "project/sites/site_languages.h"

namespace diglot {

/// A Markdown site whose one configuration names all its languages, and whose links are addresses.
class LocalizedSite : public MarkdownSite {
public:
    LocalizedSite(const QString& folder, MarkupSettings markup, SiteLanguages languages);

    bool mayGenerate(const QString& path) const override { return isWithin(built_, path); }

protected:
    /// A site that lacks Chinese or English leaves the pairing to the files' names.
    std::optional<PagePlace> placeIn(const SiteLanguage& language, const QString& subject) const;
    /// Whose navigation serves for `language`: its own, or else the default one.
    const SiteLanguage& builtFor(Language language) const;
    /// Keeps the pages in `language`, each once, and the headings over them.
    static QList<NavigationItem> onlyIn(const Project& project, Language language,
                                        QList<NavigationItem> items);

    /// Stands for what the build may put at an address without a Markdown source.
    QString generatedAt(const QString& address) const;
    /// Stands for the target of a dead link: `path`, unless that is a file which the site does not serve.
    static QString missing(const Project& project, const QString& path);
    /// The file at `path` in the first of `folders` that has one. Empty if none has.
    static QString fileIn(const Project& project, const QStringList& folders, const QString& path);
    static Data frontMatterOf(const Project& project, const QString& page);
    /// A page that is still to move to `target` has the front matter of the one that the link reaches now.
    Data frontMatterOfTarget(const Project& project, const QString& target, const QString& page,
                             const QString& written) const;

    const SiteLanguages languages_;

private:
    const QString built_;
};

} // namespace diglot
