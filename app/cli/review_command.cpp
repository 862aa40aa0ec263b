#include "bilingual/drafts/draft_marks.h"
#include "cli/command.h"
#include "drafting/confirming.h"
#include "project/workspace_edit.h"
#include "resolve/resolve.h"
#include "review/comments.h"
#include "review/renamed_pages.h"
#include "review/summary.h"
#include "storage/git_history.h"
#include "text/line_index.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace diglot::cli {
namespace {

struct Reviewed {
    const QCommandLineParser& given;
    Project project;
    Page page;
    DocumentId document;
    PageReading reading;
};

Result<std::optional<TextAnchor>> anchorOf(const Reviewed& reviewed) {
    const QCommandLineParser& given = reviewed.given;
    if (!given.isSet("quote") && !given.isSet("line"))
        return given.isSet("suggest") && !given.isSet("id")
                   ? Failure{{},
                             Tr::tr("A suggestion needs the text that it replaces: give --quote or --line.")}
                   : Result<std::optional<TextAnchor>>();
    const auto text = documentText(reviewed.project, reviewed.document);
    if (!text)
        return text.failure();
    const LineIndex lines(*text);
    const Index number = given.value("line").toLongLong();
    Range range = !given.isSet("line")                     ? Range{0, text->size()}
                  : number >= 1 && number <= lines.count() ? lines.line(number - 1)
                                                           : Range();
    if (const QString quote = given.value("quote"); !quote.isEmpty()) {
        if (range.of(*text).count(quote) > 1)
            return Failure{reviewed.document.spelling(),
                           Tr::tr("The quoted text stands more than once. Quote more of it, or add --line.")};
        const Index at = range.of(*text).indexOf(quote);
        range = at < 0 ? Range() : Range{range.begin + at, range.begin + at + quote.size()};
    }
    const auto anchor = anchorIn(reviewed.reading, reviewed.document, range);
    return anchor ? Result(anchor)
                  : Failure{reviewed.document.spelling(), Tr::tr("There is no such text to comment on.")};
}

Result<QStringList> tickedItems(const Reviewed& reviewed) {
    const QStringList items = itemsToTick(reviewed.project.settings);
    QStringList ticked;
    for (const QString& wanted : reviewed.given.values("tick")) {
        if (wanted != u"all" && !items.contains(items.value(wanted.toInt() - 1, wanted)))
            return Failure{{}, Tr::tr("--%1 takes one of: %2.").arg("tick", "all, " + items.join(", "))};
        ticked += wanted == u"all" ? items : QStringList{items.value(wanted.toInt() - 1, wanted)};
    }
    ticked.removeDuplicates();
    return ticked;
}

Result<> record(const Reviewed& reviewed, ReviewAction action) {
    const QCommandLineParser& given = reviewed.given;
    const auto anchor =
        action == ReviewAction::Comment ? anchorOf(reviewed) : Result<std::optional<TextAnchor>>();
    const auto ticked = anchor ? tickedItems(reviewed) : anchor.failure();
    if (!ticked)
        return ticked.failure();
    ReviewEvent event{
        action,  given.isSet("as") ? given.value("as") : defaultReviewer(reviewed.project.files),
        {},      {},
        {},      given.value(action == ReviewAction::Approve ? "reason" : "message"),
        *ticked, given.value("id"),
        *anchor};
    if (given.isSet("suggest") && action == ReviewAction::Comment)
        event.suggestion = given.value("suggest");
    return recordReview(reviewed.project, reviewed.page, event);
}

Result<> applySuggestion(const Reviewed& reviewed) {
    const auto threads =
        placeComments(threadsOf(ReviewLog::read(reviewed.project, reviewed.page)), reviewed.reading);
    const auto thread = std::ranges::find(threads, reviewed.given.value("id"), &CommentThread::id);
    if (thread == threads.end() || thread->suggestedChanges().isEmpty())
        return Failure{reviewed.page.key(),
                       Tr::tr("No comment “%1” has a suggestion for the text as it is now.")
                           .arg(reviewed.given.value("id"))};
    const auto changes = workspaceEditOf(reviewed.project, thread->suggestedChanges());
    const auto written = changes ? writeWhole(reviewed.project.files, *changes) : changes.failure();
    return written ? record(reviewed, ReviewAction::Resolve) : written;
}

Exit confirmDrafts(Reviewed& reviewed) {
    const Index count = DraftMarks::of(reviewed.project, reviewed.reading).drafts.size();
    reviewed.project.history = GitHistory::read(reviewed.project.files.root());
    const auto edit = confirmedDrafts(reviewed.project, reviewed.page);
    if (const auto written = edit ? writeWhole(reviewed.project.files, *edit) : edit.failure(); !written)
        return fail(written.failure());
    say(reviewed.page.key() + ": " + Tr::tr("Machine drafts confirmed: %1.").arg(count));
    return Exit::Success;
}

QByteArray reviewJson(const Reviewed& reviewed) {
    const PageStatus status = PageStatus::of(reviewed.project, reviewed.page);
    QJsonArray comments;
    for (const CommentThread& thread : placeComments(threadsOf(status.log), reviewed.reading)) {
        QJsonArray remarks;
        for (const ReviewEvent& remark : thread.remarks)
            remarks.append(QJsonObject{
                {"by", remark.by}, {"at", remark.at.toString(Qt::ISODate)}, {"message", remark.message}});
        comments.append(
            QJsonObject{{"id", thread.id},
                        {"resolved", thread.isResolved},
                        {"outdated", thread.isOutdated()},
                        {"remarks", remarks},
                        {"document", thread.document.isEmpty() ? QJsonValue() : thread.document.spelling()},
                        {"quote", thread.first().anchor ? thread.first().anchor->quote : QJsonValue()},
                        {"suggestion", thread.suggestion() ? *thread.suggestion() : QJsonValue()}});
    }
    return QJsonDocument(QJsonObject{{"review", reviewKey(status.review)},
                                     {"approvers", QJsonArray::fromStringList(status.approvers)},
                                     {"changed", QJsonArray::fromStringList(status.changes.chinese +
                                                                            status.changes.english)},
                                     {"comments", comments}})
        .toJson();
}

Exit review(const QCommandLineParser& given) {
    const QStringList arguments = given.positionalArguments();
    const auto action = actionNamed(arguments[0]);
    if (!action && arguments[0] != u"show" && arguments[0] != u"apply" && arguments[0] != u"confirm")
        return fail({{},
                     Tr::tr("There is no review action “%1”. Use one of: %2.")
                         .arg(arguments[0], reviewCommand().arguments[0].split(u'|').join(", "))});
    const auto format = choice(given, "format", {"markdown", "json"});
    const auto subject = format ? openSubject(given, arguments[1]) : format.failure();
    if (!subject)
        return fail(subject.failure());
    Project project = withRenamesFollowed(scannedInStage(subject->project));
    if (project.settings.failure)
        return fail(*project.settings.failure);
    const Page* found = project.pages.of(subject->document);
    if (!found)
        return fail({arguments[1],
                     Tr::tr("This is not a page of the project, nor the docstring of an entry on one.")});
    if (!project.sources.withheld.isEmpty())
        sayFailures(project.failures);
    python::Library library = project.library();
    Reviewed reviewed{given, project, *found, subject->document, PageReading::of(project, library, *found)};
    if (arguments[0] == u"show") {
        reviewed.project.history = GitHistory::read(project.files.root());
        print(*format == u"json" ? reviewJson(reviewed) : reviewSummary(reviewed.project, {*found}).toUtf8());
        return Exit::Success;
    }
    if (arguments[0] == u"confirm")
        return confirmDrafts(reviewed);
    if (const auto done = action ? record(reviewed, *action) : applySuggestion(reviewed); !done)
        return fail(done.failure());
    const PageStatus status = PageStatus::of(project, *found);
    sayFailures(status.log.failures);
    if (const ReviewEvent* comment = status.log.last(ReviewAction::Comment);
        action == ReviewAction::Comment && comment)
        print(comment->thread.toUtf8() + '\n');
    say(found->key() + ": " + reviewKey(status.review));
    return Exit::Success;
}

} // namespace

Command reviewCommand() {
    return {"review",
            Tr::tr("Record a decision or a comment on a page, or show its review."),
            {"submit|approve|request-changes|reset|in-step|confirm|comment|resolve|reopen|apply|show",
             "DOCUMENT"},
            {{"as", Tr::tr("The reviewer. By default, the name in git's configuration."), "NAME"},
             {"reason", Tr::tr("Why the page is approved in spite of errors or open comments."), "TEXT"},
             {"tick", Tr::tr("An item of the checklist, its number, or “all”. May be repeated."), "ITEM"},
             {QStringList{"m", "message"}, Tr::tr("The text of a comment."), "TEXT"},
             {"quote", Tr::tr("The words that a comment is about."), "TEXT"},
             {"line", Tr::tr("The line of the document that a comment is about."), "N"},
             {"suggest", Tr::tr("What should stand there instead."), "TEXT"},
             {"id", Tr::tr("The comment to answer, resolve, reopen or apply."), "ID"},
             {"format", Tr::tr("For “show”: markdown (the default) or json."), "FORMAT"}},
            review};
}

} // namespace diglot::cli
