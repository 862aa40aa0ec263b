#pragma once

#include "project/location.h"
#include "project/project.h"
#include "project/workspace_edit.h"

#include <QCommandLineParser>

#include <any>

namespace diglot::cli {

enum class Exit : quint8 { Success = 0, Found = 1, Failed = 2 };

/// One subcommand of `diglot-cli`.
struct Command {
    QString name;
    QString summary;
    /// The names of its arguments. One in brackets is optional, and one with an ellipsis may be repeated.
    QStringList arguments;
    QList<QCommandLineOption> options;
    Exit (*run)(const QCommandLineParser& given);
};

Command statusCommand();
Command renderCommand();
Command reviewCommand();
Command exportCommand();
Command initCommand();
Command symbolsCommand();
Command generateCommand();
Command extractCommand();
Command draftCommand();
Command coverageCommand();
Command checkCommand();
Command rulesCommand();
Command alignCommand();

void print(const QByteArray& output);
/// To standard error, with control characters made visible.
void say(const QString& message);
Exit fail(const Failure& failure);
QString printable(QString text);

/// The value of an option that must be one of `choices`; the first if it was not given.
Result<QString> choice(const QCommandLineParser& given, const QString& option, const QStringList& choices);

/// `--tag`, which `openSubject` and `openPart` apply.
QCommandLineOption tagOption();

struct Subject {
    Project project; ///< Not yet scanned.
    DocumentId document;
};
/// The project of `path`, with the folders given by `--source`.
Result<Subject> openSubject(const QCommandLineParser& given, const QString& path);
/// The same, where a folder may be a part of a project.
Result<Subject> openPart(const QCommandLineParser& given, const QString& path);
/// The scanned project that the first argument names. It must have Python packages and sound settings.
Result<Project> openWithPackages(const QCommandLineParser& given);
/// With a line of progress.
Project scannedInStage(const Project& project);
/// Ctrl+C waits until all of it is written.
Result<> writeWhole(const ProjectFiles& files, const WorkspaceEdit& edit);
/// Scans a project all of whose pages are about to be read.
Project scannedForReading(Project project);
/// Leaves memory for the system to take back at once, where freeing it piece by piece would take a while.
void keepUntilExit(std::any value);
void sayFailures(const QList<Failure>& failures);

} // namespace diglot::cli
