#include "support/process.h"

#include <QCoreApplication>
#include <QProcess>

namespace diglot::test {

Outcome run(const QString& program, const QStringList& arguments, const QByteArray& input) {
    QProcess process;
    process.start(program, arguments);
    process.write(input);
    process.closeWriteChannel();
    const bool exited = process.waitForFinished(120'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

Outcome cli(const QStringList& arguments) {
    return run(QCoreApplication::applicationDirPath() + "/diglot-cli", arguments);
}

Outcome limitedCli(const QStringList& limits, const QStringList& arguments) {
    return run("prlimit",
               limits + QStringList{"--core=0", QCoreApplication::applicationDirPath() + "/diglot-cli"} +
                   arguments);
}

QString python() {
    return qEnvironmentVariable("DIGLOT_PYTHON", "python3");
}

QString checkoutPath(const QString& path) {
    return qEnvironmentVariable("DIGLOT_CHECKOUT", ".") + '/' + path;
}

} // namespace diglot::test
