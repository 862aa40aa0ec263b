#pragma once

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>
#include <QVariantMap>

#include <optional>

namespace diglot {

/// The kinds of Markdown. `Common` is GitHub's, or MyST.
enum class Flavour : quint8 { Common, PythonMarkdown, Mdx, VitePress, Hugo };

/// How the pages of one site are read, as its generator is configured.
struct MarkupSettings {
    struct LinkRole {
        QString url;
        QString caption;
        bool operator==(const LinkRole&) const = default;
    };

    /// Without MyST, a page is taken to be for GitHub, where all of Markdown's extensions are on.
    bool allowsInMarkdown(const char* extension) const {
        return !mystExtensions || mystExtensions->contains(QLatin1StringView(extension));
    }

    Flavour flavour = Flavour::Common;
    /// The flavour's extensions that are on, each with its options. Paths in them are the project's.
    QVariantMap extensions;

    QString prolog, epilog;
    QString defaultRole;
    QString highlightLanguage;
    QString version, release;
    bool numbersFigures = false;
    std::optional<QStringList> mystExtensions;
    QHash<QString, LinkRole> linkRoles;
    /// The options that every autodoc directive has, unless it says otherwise.
    QMap<QString, QString> autodocOptions;
    /// Napoleon's custom sections in lower case, each with the section or style that it is like.
    QHash<QString, QString> docstringSections;
    /// Every short string in the configuration. A role or directive that is named there is the project's own.
    QSet<QString> mentioned;
    /// Those that `tags.add` gives to every build.
    QStringList tags;
    bool showsTodos = false;
    /// Whether Markdown that Diglot writes may use MyST's directives and roles.
    bool knowsMyst = false;
    /// Whether Markdown is read as in a notebook's cell, where LaTeX environments need no dollar signs.
    bool isJupyter = false;
    /// The deepest heading of a MyST page that a link can name. Nothing if that is not known.
    std::optional<int> headingAnchors;
    /// What MyST puts for `{{ name }}`.
    QHash<QString, QString> mystSubstitutions;
    /// The deepest title that is a label too, or 0, and whether such a label begins with its page's name.
    int titleLabelDepth = 0;
    bool prefixesTitleLabels = false;
    /// The language that is built, as Sphinx spells it, and how an image for that language is named.
    QString language;
    QString figurePattern;
    bool keepsDoctestFlags = false;
    /// What begins the name of a placeholder such as `{IDF_TARGET_NAME}`, and each one's value by tag.
    QString placeholderPrefix;
    QHash<QString, QHash<QString, QString>> placeholders;
    /// What the build may define out of Diglot's sight. A use of such a thing is not called a mistake.
    bool hasUnseenLabels = false;
    bool hasUnseenSubstitutions = false;
    bool hasUnseenMarkup = false;

    bool operator==(const MarkupSettings&) const = default;
};

} // namespace diglot
