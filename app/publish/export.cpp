#include "checks/conflicts/merge_conflicts.h"
#include "publish/api/summary_pages.h"
#include "publish/api/type_links.h"
#include "publish/export_job.h"
#include "python/parallel.h"
#include "review/fingerprint.h"
#include "review/renamed_pages.h"
#include "storage/git_repository.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentMap>

namespace diglot {
namespace {

// Empty if the page belongs in the export.
QString reasonToLeaveOut(const Project& project, const ExportedPage& exported, bool includesUnapproved) {
    const auto& [page, status, has] = exported;
    if (!page->isEditable())
        return Tr::tr("Diglot cannot read this kind of page.");
    for (const Language language : bothLanguages) {
        if (const auto failure = project.pages.facts.value(page->files[language]).failure)
            return failure->message();
        if (const auto text = page->isTranslation(language) && has[language]
                                  ? documentText(project, page->own(language))
                                  : QString();
            !text)
            return text.failure().message();
    }
    if (const auto merged = requireNoConflict(project, *page); !merged)
        return merged.failure().message();
    if (!has.chinese && !has.english)
        return Tr::tr("It has no text in the chosen language.");
    if (includesUnapproved || status.review == ReviewState::Approved)
        return {};
    if (status.log.endsBroken)
        return status.log.failures.last().message();
    if (status.review == ReviewState::Outdated)
        return Tr::tr("It changed after it was approved (outdated).");
    return Tr::tr("It is not approved (%1).").arg(reviewKey(status.review));
}

void choosePages(ExportJob& job) {
    const QSet<QString> selected(job.options.selection.begin(), job.options.selection.end());
    QList<const Page*> candidates;
    for (const Page& page : job.project.pages.all) {
        if (selected.isEmpty() || selected.contains(page.key()))
            candidates.append(&page);
    }
    const QList<ExportedPage> all = QtConcurrent::blockingMapped(candidates, [&job](const Page* page) {
        const PageStatus status = job.goesOn() ? PageStatus::of(job.project, *page) : PageStatus();
        const ReviewEvent* approval =
            job.options.includesUnapproved ? nullptr : status.log.last(ReviewAction::Approve);
        const auto has = [&](Language language) {
            // The first release showed its reviewers no catalogue, no notebook and no counterpart that it did
            // not find.
            const bool wasUnseen =
                approval && !approval->coversAll &&
                (isContained(page->own(language)) ||
                 (!page->files[language].isEmpty() && status.review == ReviewState::Approved &&
                  !status.approvedFiles.contains(page->files[language])));
            return job.options.wants(language) && !page->document(language).isEmpty() && !wasUnseen;
        };
        return ExportedPage{page, status, {has(Language::Chinese), has(Language::English)}};
    });
    for (const ExportedPage& each : all) {
        if (const QString reason = reasonToLeaveOut(job.project, each, job.options.includesUnapproved);
            reason.isEmpty())
            job.add(each);
        else
            job.report.leftOut.append({each.page->key(), reason});
    }
}

// No review covers their docstrings, since they are on no page that a reviewer sees.
void noteUnapproved(ExportJob& job, const QList<SummaryPage>& summaryPages) {
    QHash<QString, Index> counts;
    for (const SummaryPage& page : summaryPages)
        ++counts[page.listedOn];
    for (const ExportedPage& each : std::as_const(job.pages)) {
        if (const Index count = counts.value(each.page->key()); count > 0)
            job.note(
                {each.page->key(),
                 Tr::tr(
                     "Listed names that have no page to approve: %1. They get pages when those that are not approved are included (--all).")
                     .arg(count)});
    }
}

QByteArray manifestOf(ExportJob& job) {
    const QByteArray head = GitRepository(job.project.files.root()).head();
    const QJsonValue commit = head.isEmpty() ? QJsonValue() : QString::fromLatin1(head);
    const QList<QJsonObject> described = python::mapInParallel(
        job.project.library(), job.pages, [&](const ExportedPage& each, python::Library& library) {
            const Fingerprint content = job.goesOn() ? job.contentOf(each.page, library) : Fingerprint();
            QStringList lines;
            QJsonObject json{{"review", reviewKey(each.status.review)},
                             {"reviewers", QJsonArray::fromStringList(each.status.approvers)},
                             {"commit", commit}};
            for (const Language language : bothLanguages) {
                json.insert(languageCode(language),
                            each.has[language] ? each.page->document(language).spelling() : QJsonValue());
                for (const auto& [name, hash] : content[language].asKeyValueRange())
                    lines.append(languageCode(language) + u' ' + hash + u' ' + name + u'\n');
            }
            json.insert("hash", hashOf(lines.join(QString()).toUtf8()));
            return json;
        });
    QJsonArray pages;
    std::ranges::copy(described, std::back_inserter(pages));
    return inertJson(QJsonDocument(QJsonObject{{"version", 1}, {"commit", commit}, {"pages", pages}}), true);
}

} // namespace

void ExportJob::add(const ExportedPage& page) {
    pages.append(page);
    languages_.insert(page.page, page.has);
}

Result<Resolved> ExportJob::resolved(python::Library& library, const Page& page, Language language) {
    auto result = resolvePage(project, library, page, language);
    if (!result)
        return result;
    linkTypes(project, library, result->tree, language, [&](const ReferenceIndex::Target& target) {
        const Page* home = project.pages.of(documentNamed(target.document));
        const PerLanguage<bool> has = languages_.value(home);
        return has[target.language] ||
               (has[language] && (home->kind == Page::ApiEntries || home->kind == Page::Catalogue));
    });
    sourceLinks_.addTo(result->tree.root, library);
    return result;
}

void ExportJob::write(const QString& path, const QByteArray& bytes) {
    if (const auto written = goesOn() ? output.write(path, bytes) : Result<>(); !written)
        stop(written.failure());
}

void ExportJob::note(const Failure& missing) {
    const std::lock_guard lock(mutex_);
    report.notes.append(missing);
}

void ExportJob::noteContent(const Page* page, const Result<Fingerprint>& content) {
    const std::lock_guard lock(mutex_);
    contents_.insert(page, content ? *content : Fingerprint());
}

Fingerprint ExportJob::contentOf(const Page* page, python::Library& library) {
    if (const std::lock_guard lock(mutex_); contents_.contains(page))
        return contents_.value(page);
    const auto content = fingerprintOf(project, library, *page, {});
    return content ? *content : Fingerprint();
}

void ExportJob::stop(const Failure& cause) {
    if (!isStopped_.exchange(true))
        failure = cause;
}

void ExportJob::announce(const QString& stage) const {
    if (listener_)
        listener_(stage);
}

bool ExportJob::advance(Index steps) {
    if (progress_ && !progress_(done_ += steps, total_))
        stop({{}, Tr::tr("The export was cancelled.")});
    return !isStopped_;
}

QString confinedPath(const QString& path) {
    QStringList parts = path.split(u'/', Qt::SkipEmptyParts);
    std::ranges::replace(parts, u".."_s, u"_up"_s);
    return parts.join(u'/');
}

QByteArray inertJson(const QJsonDocument& document, bool isIndented) {
    return document.toJson(isIndented ? QJsonDocument::Indented : QJsonDocument::Compact)
        .replace('<', "\\u003c")
        .replace('>', "\\u003e");
}

QString ExportReport::summary() const {
    return Tr::tr("Pages exported: %1. Left out: %2.").arg(pageCount).arg(leftOut.size());
}

Result<ExportReport> exportProject(const Project& scanned, const ExportOptions& options,
                                   const Progress& progress, const StageListener& listener) {
    // With the settings lost, pages that they exclude would be published.
    if (scanned.settings.failure)
        return *scanned.settings.failure;
    Project project = withRenamesFollowed(scanned);
    project.history = nullptr; // Staleness is slow to find, and has no say here.
    const bool isWhole = options.selection.isEmpty() && options.format != ExportFormat::Sources;
    const QList<SummaryPage> summaryPages = isWhole ? summaryPagesOf(project) : QList<SummaryPage>();
    if (options.includesUnapproved && !summaryPages.isEmpty())
        addSummaryPages(project, summaryPages);
    ExportJob job(project, options, progress, listener);
    if (const auto prepared = job.output.prepare(); !prepared)
        return prepared.failure();
    job.announce(Tr::tr("Reading the pages…"));
    choosePages(job);
    if (!options.includesUnapproved)
        noteUnapproved(job, summaryPages);
    job.expect(job.pages.size());
    const QString first = job.isStopped()
                              ? QString()
                              : std::array{writeSite, writeBooks, writeSources}[int(options.format)](job);
    if (!job.isStopped())
        job.write("manifest.json", manifestOf(job));
    if (const auto committed = job.failure ? *job.failure : job.output.commit(); !committed)
        return committed.failure();
    std::ranges::sort(job.report.notes, {}, &Failure::message);
    const auto repeated = std::ranges::unique(job.report.notes, {}, &Failure::message);
    job.report.notes.erase(repeated.begin(), repeated.end());
    job.report.pageCount = job.pages.size();
    job.report.indexFile = joinPath(QFileInfo(options.folder).absoluteFilePath(), first);
    return job.report;
}

} // namespace diglot
