#pragma once

#include "markup/markup_settings.h"
#include "project/landmarks.h"
#include "text/result.h"

namespace diglot {

struct Pages;
struct Project;
class ProjectFiles;
class ReferenceIndex;

/// Where a generator looks for gettext catalogues, and what it puts in them.
struct CatalogueLayout {
    /// Each may hold `LANGUAGE/LC_MESSAGES`. With none, the generator knows no catalogues.
    QStringList folders;
    /// Whether the pages under one top folder share a catalogue. Nothing if only the files can tell.
    std::optional<bool> isCompact;
    /// The name of the one catalogue that all pages share, if they do.
    QString domain;
    bool notesLocations = true;
    /// What is translated beyond prose, such as `literal-block`.
    QStringList additionalTargets;
    QString projectName;
};

/// One manual, and all that depends on the generator which builds it. A repository may have several.
/// Paths are the project's.
class Site {
public:
    Site(QString folder, MarkupSettings markup) : folder(std::move(folder)), markup(std::move(markup)) {}
    virtual ~Site() = default;
    Q_DISABLE_COPY_MOVE(Site)

    /// Endings that make a file a page, beyond those that Diglot knows.
    virtual QStringList pageEndings() const = 0;
    /// Patterns of the files and folders that hold no pages.
    virtual QStringList excludedPaths() const = 0;

    /// Whether the build may write this file, or this page, before it reads the pages.
    virtual bool mayGenerate(const QString& path) const = 0;

    /// The name of the page that the navigation starts from, within `folder` and without an extension.
    virtual QString rootName() const = 0;
    /// What the navigation puts under a page, in order. `landmarks` are those of the page that count.
    virtual QStringList pagesUnder(const Project& project, const QString& page,
                                   const QList<Landmark>& landmarks) const = 0;

    /// The page that goes by `name`, which may lack an extension. Empty if there is none.
    virtual QString pageNamed(const Pages& pages, const QString& name) const = 0;
    /// The file that a link's path means on `page`, whether it exists or not. A built page gives its source.
    virtual QString linkedFile(const Project& project, const QString& written, const QString& page) const = 0;
    /// The fragment of a link to a heading.
    virtual QString anchorOf(const QString& title) const = 0;
    /// Whether a reference may name a heading that has no label.
    virtual bool mayLabelTitles() const = 0;
    /// Adds what the site can link to in other projects, and gives what could not be read.
    virtual QList<Failure> readInventories(const ProjectFiles& files, ReferenceIndex& index) const = 0;

    /// The folder of its pages.
    const QString folder;
    const MarkupSettings markup;
    CatalogueLayout catalogueLayout;
    /// What cannot be known without running its configuration, each with what to set.
    QList<Failure> notices;
};

} // namespace diglot
