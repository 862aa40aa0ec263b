#pragma once

#include "project/location.h"
#include "project/project.h"

#include <QCommandLineParser>

namespace diglot::cli {

enum class Exit : quint8 { Success = 0, Failed = 2 };

/// One subcommand of `diglot-cli`.
struct Command {
    QString name;
    QString summary;
    /// The names of its arguments. One in brackets is optional.
    QStringList arguments;
    QList<QCommandLineOption> options;
    Exit (*run)(const QCommandLineParser& given);
};

Command statusCommand();
Command renderCommand();
Command reviewCommand();
Command exportCommand();
Command initCommand();

void print(const QByteArray& output);
/// To standard error, with control characters made visible.
void say(const QString& message);
Exit fail(const Failure& failure);
QString printable(QString text);

/// The value of an option that must be one of `choices`; the first if it was not given.
Result<QString> choice(const QCommandLineParser& given, const QString& option, const QStringList& choices);

struct Subject {
    Project project; ///< Not yet scanned.
    QString document;
};
/// The project of `path`, with the folders given by `--source`.
Result<Subject> openSubject(const QCommandLineParser& given, const QString& path);
void sayFailures(const QList<Failure>& failures);

} // namespace diglot::cli
