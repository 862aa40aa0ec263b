#pragma once

#include "markup/markup_settings.h"
#include "project/sites/path_globs.h"
#include "project/sites/site_languages.h"
#include "storage/data.h"
#include "storage/project_files.h"

namespace diglot::docusaurus {

bool isMarkdown(const QString& path);
bool isConfigurationFile(const QString& fileName);
bool isCategoryFile(const QString& fileName);

/// What one content plugin reads: a version of some docs, a blog, or single pages.
struct Content {
    enum Kind : quint8 { Docs, Blog, Pages };

    Kind kind = Docs;
    /// The plugin's folder within that of a locale, and where this content lies there.
    QString plugin, translatedIn;
    QString id;
    QString version;
    /// What stands over it in the navigation.
    QString title;
    QString folder;
    QString route;
    PathGlobs included, excluded;
    bool readsNumberPrefixes = true;
    QString sidebarsFile;
    /// Missing if the folders alone give the order.
    Data sidebars;
};

/// What a file is to the site.
struct Source {
    explicit operator bool() const { return content && language; }

    const Content* content = nullptr;
    /// Null for an original that every language has a translation of.
    const SiteLanguage* language = nullptr;
    /// Its path within the content.
    QString name;
    bool isOriginal = false;
};

/// Where a site keeps its pages and where it publishes them.
struct Layout {
    /// Fails if the configuration is broken. A broken file beside it goes to `failures`.
    static Result<Layout> read(const ProjectFiles& files, const QStringList& paths,
                               const QString& configuration, QList<Failure>& failures);

    Source sourceOf(const QString& path) const;
    QString translationsOf(const Content& content, const SiteLanguage& language) const;
    /// The file that a language's build reads for a name: the translation, or else the original.
    QString shownFor(const ProjectFiles& files, const Content& content, const SiteLanguage& language,
                     const QString& name) const;

    QString folder;
    QStringList files;
    MarkupSettings markup;
    QList<Failure> notices;

    SiteLanguages languages;
    /// The folder of all locales, and that of each by its key.
    QString localesFolder;
    QHash<QString, QString> localeFolders;
    QList<Content> contents;
    /// Of versions that are not built.
    QStringList unusedFolders;
    QStringList staticFolders;
    /// What each `_category_` file says, by its folder. The tag is the file.
    QHash<QString, Data> categories;
    /// The Markdown files that there were at the scan.
    QSet<QString> pages;
    /// Translations without an original, which Docusaurus does not build.
    QSet<QString> strays;

    /// Nothing if it is computed.
    std::optional<QString> base;
    std::optional<bool> hasTrailingSlash;
    /// Whether a plugin may add pages outside the contents' routes, and whether such a route is computed.
    bool hasUnknownPlugins = false;
    bool hasUnknownRoutes = false;
    /// Before version 3, an `a` element was treated like a Markdown link.
    bool rewritesHtmlLinks = false;
};

} // namespace diglot::docusaurus
