#pragma once

#include "project/sites/mkdocs/configuration.h"
#include "project/sites/mkdocs/ignored_paths.h"
#include "text/language.h"

namespace diglot::mkdocs {

/// Whether a name has the form of a language's code, such as `fr` or `zh-Hant`.
bool looksLikeLocale(const QString& name);
/// Nothing for a third language.
std::optional<Language> languageOfLocale(const QString& code);
bool isMarkdown(const QString& path);

/// What is built for one language.
struct Edition {
    /// With what a configuration says of all its languages.
    static Edition of(const Configuration& configuration, const QString& code);

    QString code;
    /// Nothing for a third language, and where the configuration does not tell.
    std::optional<Language> language;
    /// The folder of its own files.
    QString folder;
    /// The path of its first page on the server, and that of the whole site, with no slash at their ends.
    QString path, sitePath;
    /// Whether it shows the default language's page where it has none.
    bool fallsBack = false;
    bool usesFolderAddresses = true;
    IgnoredPaths excluded, drafts;

    /// Missing if the navigation is automatic.
    Data nav;
    QString navFile;
    /// Whether `nav` stands among the options of this language, and not at the top of its file.
    bool hasPluginNav = false;
    QHash<QString, QString> navTranslations;
};

/// Where the files of a site's languages are, and where they are published.
/// A file's name is its path within its edition, without the mark of a language: what `nav` says.
struct Layout {
    enum Structure : quint8 {
        /// One build has all pages. Only their paths may tell languages apart.
        Whole,
        /// The two structures of mkdocs-static-i18n.
        Suffixes,
        Folders,
        /// One configuration for each language.
        Separate,
    };

    struct Source {
        /// Null for a language that the configuration does not name.
        const Edition* edition = nullptr;
        QString name;
    };

    static Layout of(const Configuration& configuration);

    const Edition& byDefault() const { return editions.first(); }
    const Edition* editionFor(Language language) const;
    Source sourceOf(const QString& path) const;
    /// The file that an edition has, or would have, under a name.
    QString ownFile(const Edition& edition, const QString& name) const;
    /// The file that an edition publishes under a name, perhaps the default language's. Empty if there is
    /// none.
    QString published(const ProjectFiles& files, const Edition& edition, const QString& name) const;
    /// The path on the server. A page's may end with a slash.
    static QString addressOf(const Edition& edition, const QString& name);
    /// The edition that a path on the server lies in, and the rest of that path.
    Source splitAddress(const QString& address) const;

    Structure structure = Whole;
    /// `docs_dir`, of the default language if each has its own.
    QString docsFolder;
    /// The default one comes first.
    QList<Edition> editions;
};

/// The `nav` of one language in a file that configures mkdocs-static-i18n.
Data pluginNavIn(const Data& file, const QString& code);

} // namespace diglot::mkdocs
