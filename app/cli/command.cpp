#include "cli/command.h"

#include "cli/interruptible_job.h"

#include <QFileInfo>

#include <cstdio>

namespace diglot::cli {

void print(const QByteArray& output) {
    std::fwrite(output.constData(), 1, output.size(), stdout);
}

QString printable(QString text) {
    for (QChar& character : text) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return text;
}

void say(const QString& message) {
    std::fprintf(stderr, "%s\n", qUtf8Printable(printable(message)));
}

Exit fail(const Failure& failure) {
    say("diglot-cli: " + failure.message());
    return Exit::Failed;
}

void sayFailures(const QList<Failure>& failures) {
    for (const Failure& failure : failures)
        say(failure.message());
}

void keepUntilExit(std::any value) {
    static auto* kept = new std::vector<std::any>;
    kept->push_back(std::move(value));
}

Project scannedInStage(const Project& project) {
    return inStage(Tr::tr("Reading the pages"),
                   [&project](const Progress& progress) { return project.scanned(progress); });
}

Result<> writeWhole(const ProjectFiles& files, const WorkspaceEdit& edit) {
    return inStage({}, [&](const Progress&) { return writeWorkspaceEdit(files, edit); });
}

Project scannedForReading(Project project) {
    project.keepsPages = true;
    project = scannedInStage(project);
    keepUntilExit(project);
    return project;
}

Result<QString> choice(const QCommandLineParser& given, const QString& option, const QStringList& choices) {
    const QString value = given.isSet(option) ? given.value(option) : choices.first();
    if (!choices.contains(value))
        return Failure{{}, Tr::tr("--%1 takes one of: %2.").arg(option, choices.join(", "))};
    return value;
}

QCommandLineOption tagOption() {
    return {"tag", Tr::tr("Take only the build with this tag, as Sphinx does with -t. May be repeated."),
            "NAME"};
}

static Result<Subject> openAt(const QCommandLineParser& given, const Result<Location>& location) {
    if (!location)
        return location.failure();
    QStringList sources;
    for (const QString& source : given.values("source")) {
        if (!QFileInfo(source).isDir())
            return Failure{source, Tr::tr("There is no such folder.")};
        sources.append(QFileInfo(source).canonicalFilePath());
    }
    Project project = Project::open(location->root, sources);
    if (given.optionNames().contains("tag"))
        project.sites.chosenTags = given.values("tag");
    return Subject{project, location->document};
}

Result<Subject> openSubject(const QCommandLineParser& given, const QString& path) {
    return openAt(given, Location::of(path));
}

Result<Subject> openPart(const QCommandLineParser& given, const QString& path) {
    return openAt(given, Location::ofPart(path));
}

} // namespace diglot::cli
