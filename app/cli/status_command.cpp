#include "checks/survey.h"
#include "cli/command.h"
#include "cli/history_reader.h"
#include "cli/interruptible_job.h"
#include "review/renamed_pages.h"
#include "review/review.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentMap>

namespace diglot::cli {
namespace {

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : text;
}

QJsonObject toJson(const Page& page, const PageStatus& status) {
    QJsonArray entries;
    for (const Entry& entry : page.entries)
        entries.append(
            QJsonObject{{"name", entry.name}, {"docstring", textOrNull(entry.docstring.spelling())}});
    return {{"zh", textOrNull(page.document(Language::Chinese).spelling())},
            {"en", textOrNull(page.document(Language::English).spelling())},
            {"review", reviewKey(status.review)},
            {"translation", translationKey(status.translation)},
            {"entries", entries}};
}

QString toLine(const Page& page, const PageStatus& status) {
    const auto side = [&page](Language language) {
        return page.document(language).isEmpty() ? u"-"_s : printable(page.document(language).spelling());
    };
    return u"%1 %2 %3  %4\n"_s.arg(reviewKey(status.review).leftJustified(17),
                                   translationKey(status.translation).leftJustified(12),
                                   side(Language::Chinese), side(Language::English));
}

bool showsDocstring(const Page& page) {
    return std::ranges::any_of(page.entries, [](const Entry& entry) { return !entry.docstring.isEmpty(); });
}

QList<PageStatus> statusesOf(const Project& project) {
    const QList<Page>& pages = project.pages.all;
    QList<PageStatus> statuses(pages.size());
    std::atomic<Index> next = 0;
    runInterruptibly([&](const Progress& progress, const auto& setStage) {
        setStage(Tr::tr("Comparing"));
        // One page at a time, since most take no time and a few with a long history take nearly all.
        QList<int> workers(QThread::idealThreadCount());
        QtConcurrent::blockingMap(workers, [&, status = statuses.data()](int) {
            for (Index at = next++; at < pages.size() && progress(at, pages.size()); at = next++)
                status[at] = PageStatus::of(project, pages[at]);
        });
    });
    return statuses;
}

Exit run(const QCommandLineParser& given) {
    const auto format = choice(given, "format", {"text", "json"});
    const auto subject =
        format ? openSubject(given, given.positionalArguments().value(0, ".")) : format.failure();
    if (!subject)
        return fail(subject.failure());
    HistoryReader history(subject->project.files.root());
    Project project = scannedInStage(subject->project);
    // Habits only say which parts of a docstring a Chinese page may do without.
    if (std::ranges::any_of(project.pages.all, showsDocstring))
        project.settings.habits = surveyHabits(project);
    keepUntilExit(project);
    project.history = history.take();
    project = withRenamesFollowed(project);
    const QList<PageStatus> statuses = statusesOf(project);
    sayFailures(project.failures);
    sayFailures(project.notices());
    QJsonArray pages;
    QStringList skipped;
    for (Index number = 0; number < statuses.size(); ++number) {
        const Page& page = project.pages.all.at(number);
        if (!page.isEditable()) {
            skipped << page.files.chinese << page.files.english;
            continue;
        }
        const PageStatus& status = statuses[number];
        sayFailures(status.log.failures);
        if (*format == u"json")
            pages.append(toJson(page, status));
        else
            print(toLine(page, status).toUtf8());
    }
    skipped.removeAll(QString());
    for (const QString& path : std::as_const(skipped))
        say(Tr::tr("skipped %1: %2").arg(path, Tr::tr("Diglot cannot read this kind of page.")));
    if (*format == u"json")
        print(QJsonDocument(QJsonObject{{"pages", pages}, {"skipped", QJsonArray::fromStringList(skipped)}})
                  .toJson());
    // The list is then that of the defaults, not the one that the project asked for.
    return project.settings.failure ? Exit::Failed : Exit::Success;
}

} // namespace

Command statusCommand() {
    return {"status",
            Tr::tr("List the pages with their languages and review state."),
            {"[PROJECT]"},
            {{"format", Tr::tr("text (the default) or json."), "FORMAT"}},
            run};
}

} // namespace diglot::cli
