#pragma once

#include "publish/api/source_links.h"
#include "publish/export.h"
#include "publish/output_folder.h"
#include "resolve/resolve.h"
#include "review/review.h"

#include <atomic>
#include <set>

class QJsonDocument;

namespace diglot {

struct ExportedPage {
    const Page* page;
    PageStatus status;
    /// The languages that it has and that are wanted.
    PerLanguage<bool> has;
};

/// What the writers of the three formats share. All of it may be called from several threads.
class ExportJob {
public:
    ExportJob(const Project& project, const ExportOptions& options, Progress progress, StageListener listener)
        : project(project), options(options), output(options.folder), progress_(std::move(progress)),
          listener_(std::move(listener)) {}

    /// Takes a page into the export. All are added before any is written.
    void add(const ExportedPage& page);
    /// One language of a page, with its types linked and its entries leading to their code.
    Result<Resolved> resolved(python::Library& library, const Page& page, Language language);
    void write(const QString& path, const QByteArray& bytes);
    void note(const Failure& failure);
    void stop(const Failure& failure);
    /// Keeps what a writer has found a page to hold, so that the manifest need not resolve it again.
    void noteContent(const Page* page, const Result<Fingerprint>& content);
    Fingerprint contentOf(const Page* page, python::Library& library);
    /// Sets how many steps the whole export has.
    void expect(Index steps) { total_ = steps; }
    /// Counts steps as done. False once the export has failed or was cancelled.
    bool advance(Index steps = 1);
    /// The same where no step is done, so that a cancellation is noticed at once.
    bool goesOn() { return advance(0); }
    void announce(const QString& stage) const;
    bool isStopped() const { return isStopped_; }

    const Project& project;
    const ExportOptions& options;
    OutputFolder output;
    QList<ExportedPage> pages;
    ExportReport report;
    std::optional<Failure> failure;

private:
    const Progress progress_;
    const StageListener listener_;
    std::mutex mutex_;
    QHash<const Page*, Fingerprint> contents_;
    QHash<const Page*, PerLanguage<bool>> languages_;
    SourceLinks sourceLinks_;
    std::atomic<bool> isStopped_ = false;
    std::atomic<Index> done_ = 0;
    Index total_ = 0;
};

// Each gives the path of the file to open first.
QString writeSite(ExportJob& job);
QString writeBooks(ExportJob& job);
QString writeSources(ExportJob& job);

/// A project path as it lies within an export, where nothing may lead upwards.
QString confinedPath(const QString& path);
/// JSON in which no text could be taken for markup.
QByteArray inertJson(const QJsonDocument& document, bool isIndented);

} // namespace diglot
