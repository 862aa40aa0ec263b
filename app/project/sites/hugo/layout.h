#pragma once

#include "markup/markup_settings.h"
#include "project/sites/hugo/render_hooks.h"
#include "project/sites/path_globs.h"
#include "project/sites/site_languages.h"

namespace diglot::hugo {

bool isMarkdown(const QString& path);

/// A folder or file of the project, and where it stands among the content or the static files.
struct Mount {
    /// The project's file for a path there. Empty if the path is not under `target`.
    QString fileFor(const QString& path) const;

    QString source;
    QString target;
    /// The key of the language that its pages have unless their names say otherwise.
    QString language;
    PathGlobs excluded;
};

/// What a file is to the site.
struct Source {
    /// A branch is an `_index`, and a leaf an `index`. Both stand for their folder.
    enum Kind : quint8 { Single, Leaf, Branch };

    explicit operator bool() const { return mount; }
    /// What it is called in every language: its name, or the folder that it stands for.
    QString path() const;

    const Mount* mount = nullptr;
    const SiteLanguage* language = nullptr;
    /// Its path among the content, without a language and an extension.
    QString name;
    Kind kind = Single;
    bool hasSuffix = false;
};

/// Where a site keeps its pages, and its settings for publishing them.
struct Layout {
    static Layout of(const ProjectFiles& files, const QStringList& paths, const QString& folder,
                     const Settings& settings);

    Source sourceOf(const QString& path) const;
    /// A language's own value, or else the site's.
    const Data& setting(const SiteLanguage& language, const QString& key) const;
    /// Whether a Markdown file is only a part of a leaf bundle's page.
    bool isResource(const Source& source) const;
    /// The folder of the nearest section above a page, or its own if it is one.
    QString sectionOf(const Source& source) const;

    QString folder;
    Settings settings;
    MarkupSettings markup;
    RenderHooks hooks;
    SiteLanguages languages;
    QList<Mount> contents, statics;
    QList<QRegularExpression> ignored;
    /// The folders that there were bundles in at the scan, each after its language's key and a slash.
    QSet<QString> leaves, branches;
    /// The keys of the languages whose pages mostly have a suffix.
    QSet<QString> suffixed;
    bool hasPages = false;
    /// The path of `baseURL`.
    QString base;
    /// Whether each language has a host of its own, and so no prefix in links.
    bool isMultihost = false;
    /// Where content comes from modules or from folders that are not in the project.
    QStringList unseenTargets;
};

} // namespace diglot::hugo
