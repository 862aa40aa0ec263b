#include "review/review.h"

#include "bilingual/drafts/draft_marks.h"
#include "checks/checker.h"
#include "checks/conflicts/merge_conflicts.h"
#include "review/comments.h"
#include "review/fingerprint.h"
#include "review/translation_inputs.h"
#include "storage/git_history.h"
#include "storage/operating_system.h"
#include "text/document_id.h"

#include <QRandomGenerator>

namespace diglot {
namespace {

void decideState(const Project& project, const Page& page, PageStatus& status) {
    using enum ReviewState;
    const ReviewEvent* approval = status.log.last(ReviewAction::Approve);
    // By whether an approval covers all, the pages that it may be of, as they are now.
    QHash<bool, QList<std::pair<Page, Fingerprint>>> now;
    const auto compare = [&](const ReviewEvent& event) {
        if (!now.contains(event.coversAll)) {
            for (const Page& seen : event.coversAll ? QList{page} : pagesAsFirstPaired(project, page)) {
                // What cannot be read any more is not what was approved.
                const auto read =
                    event.coversAll ? fingerprintOf(project, seen) : fingerprintAsFirstRead(project, seen);
                now[event.coversAll].append({seen, read ? *read : Fingerprint()});
            }
        }
        const auto& [seen, fingerprint] =
            *std::ranges::min_element(now[event.coversAll], {}, [&event](const auto& each) {
                const auto changes = changesSince(event, each.second);
                return changes.chinese.size() + changes.english.size();
            });
        return std::pair(changesSince(event, fingerprint), seen.files);
    };
    if (approval)
        status.changes = compare(*approval).first;
    QSet<QString> approvers;
    for (const ReviewEvent& event : status.log.endsBroken ? QList<ReviewEvent>() : status.log.events) {
        if (!event.decidesState())
            continue;
        status.review = std::array{InReview, Approved, ChangesRequested, Draft}[int(event.action)];
        if (event.action != ReviewAction::Approve) {
            approvers.clear();
            status.approvers.clear();
            status.approvedFiles.clear();
        } else if (const auto [changes, files] = compare(event); changes == PerLanguage<QStringList>()) {
            status.approvedFiles += {files.chinese, files.english};
            if (!approvers.contains(event.by.toCaseFolded()))
                status.approvers.append(event.by);
            approvers.insert(event.by.toCaseFolded());
        }
    }
    if (status.review == Approved && status.approvers.size() < project.settings.config.review.approvals)
        status.review = status.approvers.isEmpty() ? Outdated : InReview;
}

// No reason outweighs a draft either, since confirming it takes no longer than giving one.
Result<> requireNoDraft(const Project& project, const Page& page) {
    python::Library library = project.library();
    const DraftMarks marks = DraftMarks::of(project, PageReading::of(project, library, page));
    if (!marks.failures.isEmpty())
        return marks.failures.first();
    if (!marks.drafts.isEmpty())
        return Failure{
            page.key(),
            Tr::tr(
                "Machine drafts that nobody has confirmed: %1. Read and confirm them first (review confirm).")
                .arg(marks.drafts.size())};
    return {};
}

Result<> requirePolicy(const Project& project, const Page& page, const ReviewLog& log,
                       const ReviewEvent& approval) {
    // No reason outweighs this, since the page has no one text to approve.
    if (const auto merged = requireNoConflict(project, page); !merged)
        return merged;
    if (const auto read = requireNoDraft(project, page); !read)
        return read;
    const ReviewPolicy& policy = project.settings.config.review;
    if (const ReviewEvent* submission = log.last(ReviewAction::Submit);
        !policy.allowsOwnApproval && submission &&
        submission->by.compare(approval.by, Qt::CaseInsensitive) == 0)
        return Failure{page.key(),
                       Tr::tr("%1 submitted this page, and the project asks that someone else approve it.")
                           .arg(approval.by)};
    QStringList unticked = policy.requiresChecklist ? itemsToTick(project.settings) : QStringList();
    unticked.removeIf([&approval](const QString& item) { return approval.ticked.contains(item); });
    if (!unticked.isEmpty())
        return Failure{page.key(),
                       Tr::tr("The project asks that these be ticked first: %1").arg(unticked.join("; "))};
    const QStringList objections =
        approval.message.trimmed().isEmpty() ? objectionsTo(project, page) : QStringList();
    if (!objections.isEmpty())
        return Failure{page.key(), Tr::tr("To approve the page all the same, give a reason (--reason). %1")
                                       .arg(objections.join(u' '))};
    return {};
}

Result<> requireThread(const Page& page, const ReviewLog& log, ReviewEvent& event) {
    if (event.action == ReviewAction::Comment && event.message.trimmed().isEmpty() && !event.suggestion)
        return Failure{{}, Tr::tr("A comment needs some text.")};
    const QList<CommentThread> threads = threadsOf(log);
    if (event.action == ReviewAction::Comment && event.thread.isEmpty())
        event.thread = u"%1"_s.arg(QRandomGenerator::system()->generate(), 8, 16, QChar(u'0'));
    else if (std::ranges::find(threads, event.thread, &CommentThread::id) == threads.end())
        return Failure{page.key(), Tr::tr("The page has no comment “%1”.").arg(event.thread)};
    return {};
}

} // namespace

QString reviewKey(ReviewState state) {
    return std::array{"draft", "in-review", "changes-requested", "approved", "outdated"}[int(state)];
}

QString reviewLabel(ReviewState state) {
    return std::array{Tr::tr("Draft"), Tr::tr("In review"), Tr::tr("Changes requested"), Tr::tr("Approved"),
                      Tr::tr("Outdated")}[int(state)];
}

PageStatus PageStatus::of(const Project& project, const Page& page, const PageStatus* known) {
    PageStatus status;
    status.log = ReviewLog::read(project, page);
    decideState(project, page, status);
    status.translationInputs = qHashMulti(translationInputsOf(project, page), status.log.files);
    const auto baseline = status.log.baseline();
    if (!baseline && status.log.last(ReviewAction::Approve) && !unfinishedStateOf(project.pages, page)) {
        // The first approvals kept no texts, and can only say which language has changed.
        const int changed = int(!status.changes.chinese.isEmpty()) + int(!status.changes.english.isEmpty());
        status.translation = std::array{TranslationState::Current, TranslationState::Stale,
                                        TranslationState::Unknown}[changed];
    } else {
        status.translation = known && known->translationInputs == status.translationInputs
                                 ? known->translation
                                 : translationStateOf(project, page, baseline);
    }
    return status;
}

QStringList itemsToTick(const ProjectSettings& settings) {
    return settings.config.review.checklist.value_or(QStringList{
        Tr::tr("Both languages say the same"), Tr::tr("The text reads well"), Tr::tr("The examples run")});
}

QList<ChecklistItem> checklistOf(const Project& project, const ReviewLog& log,
                                 const QList<LocatedProblem>& problems) {
    const auto isFreeOf = [&problems](Severity least, const QStringList& starts) {
        return std::ranges::none_of(problems, [&](const LocatedProblem& each) {
            return each.problem.severity >= least &&
                   std::ranges::any_of(
                       starts, [&each](const QString& start) { return each.problem.rule.startsWith(start); });
        });
    };
    QList<ChecklistItem> items{
        {Tr::tr("No errors"), isFreeOf(Severity::Error, {QString("")})},
        {Tr::tr("Parameters match the code"), isFreeOf(Severity::Warning, {"parameter-"})},
        {Tr::tr("Nothing is missing or behind"),
         isFreeOf(Severity::Warning, {"parity-", "untranslated", "machine-draft"}) &&
             isFreeOf(Severity::Info, {"stale-"})},
        {Tr::tr("Links lead somewhere"), isFreeOf(Severity::Warning, {"broken-", "reference", "image"})},
        {Tr::tr("All comments are resolved"), unresolvedCount(log) == 0}};
    for (const QString& text : itemsToTick(project.settings))
        items.append({text});
    return items;
}

QStringList objectionsTo(const Project& project, const Page& page) {
    QStringList objections;
    // The rules that look at the whole project give an error only if the settings say so.
    const CheckSetup setup =
        project.settings.config.rules.values().contains("error") ? CheckSetup::of(project) : CheckSetup();
    for (const LocatedProblem& located : Checker(project, setup).check({page})) {
        if (located.problem.severity == Severity::Error && objections.size() < 5)
            objections.append(Failure{located.path, located.problem.message, located.line}.message());
    }
    if (const Index open = unresolvedCount(ReviewLog::read(project, page)); open > 0)
        objections.append(Tr::tr("Unresolved comments: %1.").arg(open));
    return objections;
}

Result<> recordReview(const Project& project, const Page& page, ReviewEvent event) {
    if (!page.isEditable())
        return Failure{page.key(),
                       Tr::tr("Diglot cannot show this kind of page, so it cannot be reviewed here.")};
    event.by = event.by.trimmed();
    event.at = QDateTime::currentDateTimeUtc();
    if (event.by.isEmpty())
        return Failure{{}, Tr::tr("A review needs the name of the reviewer.")};
    const ReviewLog log = ReviewLog::read(project, page);
    const bool approves = event.action == ReviewAction::Approve;
    if (const auto allowed = approves ? requirePolicy(project, page, log, event)
                             : event.action >= ReviewAction::Comment ? requireThread(page, log, event)
                                                                     : Result<>();
        !allowed)
        return allowed;
    python::Library library = project.library();
    const PageTexts texts = textsOf(PageReading::of(project, library, page));
    const auto content = approves ? fingerprintOf(project, page) : Fingerprint();
    if (!content)
        return content.failure();
    event.content = *content;
    event.coversAll = approves;
    for (const Language language : bothLanguages) {
        if (texts[language].contains(ownTextName))
            event.content[language].insert(ownTextName, hashOf(texts[language][ownTextName].toUtf8()));
    }
    if (approves || event.action == ReviewAction::MarkInStep)
        event.texts = texts;
    return log.append(project, page, event);
}

QString defaultReviewer(const ProjectFiles& files) {
    const QString name = GitRepository(files.root()).userName();
    return name.isEmpty() ? os::accountName() : name;
}

} // namespace diglot
