#pragma once

#include <QCommandLineParser>

#include <optional>

namespace diglot {

/// What `--help` says. The manual pages and the shells' completion are generated from that text.
struct Usage {
    QString synopsis;
    QString summary;
    QList<QCommandLineOption> options; ///< Without `--help`, which everything takes.
    QStringList notes;
    int fewestArguments = 0;
    std::optional<int> mostArguments;

    [[nodiscard]] QList<QCommandLineOption> allOptions() const;
    [[nodiscard]] QString text() const;
};

QCommandLineOption sourceOption();
QCommandLineOption versionOption();
QString versionText();

/// Paths and output are UTF-8 in any locale, which Qt would otherwise warn about in the C locale.
/// To be called before the application object is made.
void useUtf8Locale();

/// Reads the command line into `parser` before there is an application object, so that no display is needed.
/// Gives the exit status if that was all: after `--help`, `--version` or a mistake.
std::optional<int> readCommandLine(int argc, char** argv, Usage (*describe)(), QCommandLineParser& parser);

} // namespace diglot
