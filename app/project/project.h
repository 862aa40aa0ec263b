#pragma once

#include "markup/read.h"
#include "project/config.h"
#include "project/dialect.h"
#include "project/habits.h"
#include "project/reference_index.h"
#include "python/library.h"
#include "text/progress.h"

namespace diglot {

class GitHistory;

/// What is known of a project at one moment. It is cheap to copy, and a worker keeps its own copy.
struct Project {
    /// Reads only the settings: enough to edit and preview a file while the scan runs.
    /// `extraSources` are absolute folders that the writer named for this run.
    static Project open(const QString& root, const QStringList& extraSources = {});
    /// Finds all pages afresh, reading only the files that changed since this snapshot.
    Project scanned(const Progress& progress = {}) const;

    /// A file's text, which is not read again if the scan has kept it.
    Result<QString> textOf(const QString& path) const;
    /// By either of its files, or by the docstring of one of its entries.
    const Page* pageOf(const QString& address) const;
    /// The project's page, or one made of this document alone.
    Page pageFor(const QString& address) const;
    Language languageOf(const QString& address) const;
    /// The folder that Sphinx would build a document from.
    QString docsRootOf(const QString& path) const;
    /// The folder of the nearest `conf.py` above a file. Nothing if there is none.
    std::optional<QString> sphinxFolderOf(const QString& path) const;
    /// Those of the nearest `conf.py` above a page, or above the page that shows a docstring.
    const SphinxSettings& sphinxSettingsOf(const QString& address) const;
    /// The tags that hold where a document is built: `tags`, the builder's and those of its `conf.py`.
    QStringList tagsOf(const QString& address) const;
    /// Whether what stands under `conditions` in a document is in the chosen build, or none is chosen.
    bool isInBuild(const QString& address, const Conditions& conditions) const;
    /// Those of a page that are in the build.
    QList<Landmark> landmarksInBuild(const QString& path) const;
    /// One sentence on all the roles and directives that Diglot does not know, or empty.
    QString unknownMarkupNotice() const;
    /// Keeps the entries that count in this dialect, and finds their docstrings.
    QList<Entry> linked(QList<Entry> entries, python::Library& library) const;
    python::Library library() const { return {files, sourceRoots, modules}; }
    /// The settings that would pin down what was found.
    Config foundConfig() const;
    /// Takes a preset, with what the writer and the project add to it.
    void adoptDialect(const Dialect& preset);

    ProjectFiles files;
    QStringList extraSources;
    Config config;
    /// Set when `diglot.toml` is broken and the defaults stand in.
    std::optional<Failure> configFailure;
    /// All that could not be read, `configFailure` included.
    QList<Failure> failures;
    /// Source roots outside the project that the writer has not permitted.
    QStringList withheldSources;

    QStringList sourceRoots;
    QStringList docsRoots;
    QStringList folders;
    Dialect dialect;
    /// Empty of votes until the pages have been surveyed.
    Habits habits;
    /// Null until it has been read.
    std::shared_ptr<const GitHistory> history;
    QList<Page> pages;
    QHash<QString, Index> pageNumbers;
    /// By a page's key, where its review history was kept before it was renamed.
    QMultiHash<QString, QString> formerPaths;
    QMap<QString, PageFacts> facts;
    ReferenceIndex index;
    /// By the folder of their `conf.py`.
    QMap<QString, SphinxSettings> sphinxSettings;
    ReferenceIndex inventories;
    /// See `numberThroughToctrees`.
    QHash<QString, QList<int>> numbers;
    QSet<QString> unknownNames;
    std::shared_ptr<python::ModuleCache> modules;
    bool isScanned = false;
    /// Whether a scan keeps each page's text and tree. That costs memory, and repays a job that reads them
    /// all.
    bool keepsPages = false;
    /// The build that is shown, as Sphinx's `-t` names it. With none, every conditional body is shown.
    QStringList tags;
    /// Leaves out what Diglot's first release did not read, to compare a page with an approval of that time.
    bool readsAsFirstRelease = false;
};

} // namespace diglot
