#pragma once

#include "markup/markup_settings.h"
#include "project/sites/path_globs.h"
#include "project/sites/site_languages.h"
#include "project/sites/vitepress/rewrite_rule.h"
#include "storage/data.h"
#include "storage/project_files.h"

namespace diglot::vitepress {

/// Whether a file of this name configures the site, or the folder that it is in.
bool isConfigurationFile(const QString& fileName);

/// Where a site keeps its pages and where it publishes them. A page's name is its path once it is rewritten.
struct Layout {
    /// `top` holds `.vitepress`. Fails if the configuration is broken. A broken file beside it goes to
    /// `failures`.
    static Result<Layout> read(const ProjectFiles& files, const QStringList& paths, const QString& top,
                               QList<Failure>& failures);

    QString nameOf(const QString& path) const;
    /// The file that a language would keep the page of this name in.
    QString fileFor(const QString& name, const SiteLanguage& language) const;
    /// A language's `themeConfig`, and those that it falls back on, as the files are now.
    QList<Data> themesOf(const ProjectFiles& files, const SiteLanguage& language) const;

    /// The folder of the pages.
    QString folder;
    /// Empty if the site has none.
    QString configuration;
    QStringList files;
    MarkupSettings markup;
    QList<Failure> notices;

    SiteLanguages languages;
    /// By a language's key, the further configuration in its folder.
    QHash<QString, QString> localConfigurations;
    QString publicFolder;
    PathGlobs excluded;
    QList<RewriteRule> rewrites;
    /// The names that there were at the scan, and the rules that each language's pages then went by.
    QSet<QString> names;
    QHash<QString, QList<Index>> usedRewrites;

    /// Nothing if it is computed.
    std::optional<QString> base;
    bool hasCleanAddresses = false;
    /// Whether the rewrites are computed, and the folders do not tell what they do.
    bool hasUnknownRewrites = false;
    /// The names of pages that come from a script or from elsewhere.
    PathGlobs generated;
};

/// The `sidebar` of the first theme that has one.
Data sidebarIn(const QList<Data>& themes);

} // namespace diglot::vitepress
