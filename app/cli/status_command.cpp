#include "checks/survey.h"
#include "cli/command.h"
#include "review/renamed_pages.h"
#include "review/review.h"
#include "storage/git_history.h"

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

Exit run(const QCommandLineParser& given) {
    const auto format = choice(given, "format", {"text", "json"});
    const auto subject =
        format ? openSubject(given, given.positionalArguments().value(0, ".")) : format.failure();
    if (!subject)
        return fail(subject.failure());
    Project project = withRenamesFollowed(subject->project.scanned());
    project.history = GitHistory::read(project.files.root());
    project.settings.habits = surveyHabits(project);
    const QList<PageStatus> statuses = QtConcurrent::blockingMapped(
        project.pages.all, [&project](const Page& page) { return PageStatus::of(project, page); });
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
