#pragma once

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <optional>

namespace diglot {

/// What a `conf.py` says in plain literals.
struct SphinxSettings {
    struct LinkRole {
        QString url;
        QString caption;
        bool operator==(const LinkRole&) const = default;
    };
    struct Inventory {
        QString baseUrl;
        QString path; ///< In the project.
        bool operator==(const Inventory&) const = default;
    };

    /// Without MyST, a page is taken to be for GitHub, where all of Markdown's extensions are on.
    bool allowsInMarkdown(const char* extension) const {
        return !mystExtensions || mystExtensions->contains(QLatin1StringView(extension));
    }

    QString prolog, epilog;
    QString defaultRole;
    QString highlightLanguage;
    QString rootDocument = "index";
    QString version, release;
    bool numbersFigures = false;
    QStringList excludePatterns;
    QStringList sourceSuffixes;
    std::optional<QStringList> mystExtensions;
    QHash<QString, LinkRole> linkRoles;
    QList<Inventory> inventories;
    /// The options that every autodoc directive has, unless it says otherwise.
    QMap<QString, QString> autodocOptions;
    /// Napoleon's custom sections in lower case, each with the section or style that it is like.
    QHash<QString, QString> docstringSections;
    /// Every short string in the file. A role or directive that is named there is the project's own.
    QSet<QString> mentioned;
    /// Those that `tags.add` gives to every build.
    QStringList tags;
    bool showsTodos = false;

    bool operator==(const SphinxSettings&) const = default;
};

} // namespace diglot
