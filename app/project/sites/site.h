#pragma once

#include "markup/markup_settings.h"
#include "project/landmarks.h"
#include "storage/data.h"
#include "text/changes.h"
#include "text/language.h"
#include "text/paths.h"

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

/// What a site's configuration says of one of its files.
struct PagePlace {
    /// What the languages of one page share, and no other page of the project has.
    QString subject;
    /// Nothing leaves it to the text.
    std::optional<Language> language;
    /// Whether it is no page to list: one of a third language, or a file that the site does not publish.
    bool isLeftOut = false;
};

/// An entry of a site's navigation.
struct NavigationItem {
    /// Empty if the page's own title is shown.
    QString title;
    /// Empty for a mere heading over `items`.
    QString page;
    QList<NavigationItem> items;
};

/// One manual, and all that depends on the generator which builds it. A repository may have several.
/// Paths are the project's.
class Site {
public:
    Site(QString folder, MarkupSettings markup) : folder(std::move(folder)), markup(std::move(markup)) {}
    virtual ~Site() = default;
    Q_DISABLE_COPY_MOVE(Site)

    /// Whether the site reads this file. Its folder may also hold others, such as a README.
    virtual bool holds(const QString& path) const { return isWithin(folder, path); }
    /// Nothing leaves the language and the pairing of a file that it holds to the file's name.
    virtual std::optional<PagePlace> placeOf(const QString& /*path*/) const { return {}; }
    /// The file that a page has, or would have, in a language. Empty if the site does not say.
    virtual QString counterpartOf(const QString& /*path*/, Language /*language*/) const { return {}; }
    /// Where a page is published, its main address first: decoded, from the site's top, with no slash at its
    /// ends.
    virtual QStringList addressesOf(const QString& /*path*/, const Data& /*frontMatter*/) const { return {}; }
    /// One language's. Nothing if the pages list each other instead.
    virtual std::optional<QList<NavigationItem>> navigation(const Project& /*project*/,
                                                            Language /*language*/) const {
        return {};
    }
    /// The edits of the navigation for a page that moves, or that is new if `from` is empty.
    virtual Changes navigationChanges(const Project& /*project*/, const QString& /*from*/,
                                      const QString& /*to*/) const {
        return {};
    }
    /// The path of a link from `page` to the page or file `target`, in the manner of the path `written`.
    /// Neither page need exist yet. Empty if the site has no rule but the relative path.
    virtual QString linkTo(const Project& /*project*/, const QString& /*target*/, const QString& /*page*/,
                           const QString& /*written*/) const {
        return {};
    }
    /// The file that the path of an image means. `isAuthored` for one in HTML, which generators do not
    /// rewrite.
    virtual QString shownFile(const Project& project, const QString& written, const QString& page,
                              bool isAuthored) const {
        return isAuthored ? authoredLink(project, written, page) : linkedFile(project, written, page);
    }
    /// As `linkedFile`, for a link in HTML.
    virtual QString authoredLink(const Project& project, const QString& written, const QString& page) const {
        return linkedFile(project, written, page);
    }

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
    /// The name of a Markdown site's generator, and the files that its configuration was read from.
    QString generator;
    QStringList configurationFiles;
    /// Further folders that hold the Python which its pages describe.
    QStringList sourceRoots;
    CatalogueLayout catalogueLayout;
    /// What cannot be known without running its configuration, each with what to set.
    QList<Failure> notices;
};

} // namespace diglot
