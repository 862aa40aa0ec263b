#pragma once

#include "markup/read.h"
#include "project/pages.h"
#include "project/project_index.h"
#include "project/python_sources.h"
#include "project/settings/project_settings.h"
#include "project/sites/sites.h"
#include "text/progress.h"

namespace diglot {

class GitHistory;
class TranslationCache;

/// What is known of a project at one moment. It is cheap to copy, and a worker keeps its own copy.
/// A function that needs only one of its parts takes that part.
struct Project {
    /// Reads only the settings: enough to edit and preview a file while the scan runs.
    /// `extraSources` are absolute folders that the writer named for this run.
    static Project open(const QString& root, const QStringList& extraSources = {});
    /// The same for the version of the files that `files` shows.
    static Project of(const ProjectFiles& files, const QStringList& extraSources);
    /// Finds all pages afresh, reading only the files that changed since this snapshot.
    Project scanned(const Progress& progress = {}) const;

    /// A file's text, which is not read again if the scan has kept it.
    Result<QString> textOf(const QString& path) const;
    /// The id with all that its spelling leaves out.
    DocumentId completed(const DocumentId& document) const;
    /// The project's page, or one made of this document alone.
    Page pageFor(const DocumentId& document) const;
    /// That of a page, or of the page that shows a docstring.
    const Site& siteOf(const DocumentId& document) const;
    /// Those of a page that are in the chosen build.
    QList<Landmark> landmarksInBuild(const QString& path) const;
    /// Keeps the entries that count in this dialect, and finds their docstrings.
    QList<Entry> linked(QList<Entry> entries, python::Library& library) const;
    python::Library library() const { return {files, sources.roots, sources.modules}; }
    /// The settings that would pin down what was found.
    Config foundConfig() const;
    /// What Diglot cannot know of this project, each said once, with what to do about it.
    QList<Failure> notices() const;

    ProjectFiles files;
    ProjectSettings settings;
    Sites sites;
    Pages pages;
    ProjectIndex index;
    PythonSources sources;
    /// What has been worked out for translations since the scan. All copies of the project share it.
    std::shared_ptr<TranslationCache> translationCache;
    /// Null until it has been read.
    std::shared_ptr<const GitHistory> history;

    /// All that could not be read, a broken `diglot.toml` included.
    QList<Failure> failures;
    /// Those that the scan went through.
    QStringList folders;
    bool isScanned = false;
    /// Whether a scan keeps each page's text and tree. That costs memory, and repays a job that reads them
    /// all.
    bool keepsPages = false;
    /// Leaves out what Diglot's first release did not read, to compare a page with an approval of that time.
    bool readsAsFirstRelease = false;
};

} // namespace diglot
