#pragma once

#include <QStringList>

namespace diglot::test {

struct Outcome {
    int status = -1; ///< -1 for a crash.
    QString output;
    QString errors;
};

Outcome run(const QString& program, const QStringList& arguments, const QByteArray& input = {});
/// Runs the `diglot-cli` that was built with the tests.
Outcome cli(const QStringList& arguments);
/// The same under limits in the words of `prlimit`, such as `--cpu=5`.
Outcome limitedCli(const QStringList& limits, const QStringList& arguments);
/// The Python that has the oracles.
QString python();
/// A path in the source tree.
QString checkoutPath(const QString& path);

} // namespace diglot::test
