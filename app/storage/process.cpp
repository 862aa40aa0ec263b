#include "storage/process.h"

#include "storage/disk.h"
#include "storage/operating_system.h"
#include "text/tr.h"

#include <QDeadlineTimer>
#include <QProcess>
#include <QStringDecoder>

namespace diglot {
namespace {

std::optional<QProcessEnvironment>& keptEnvironment() {
    static std::optional<QProcessEnvironment> environment;
    return environment;
}

} // namespace

void keepEnvironmentForOthers() {
    keptEnvironment() = QProcessEnvironment::systemEnvironment();
}

QProcessEnvironment environmentForOthers() {
    return keptEnvironment() ? *keptEnvironment() : QProcessEnvironment::systemEnvironment();
}

Result<ProcessOutcome> runProcess(const ProcessCall& call, const Progress& progress) {
    constexpr int pollMilliseconds = 50;
    QProcess process;
    process.setProcessChannelMode(call.keepsErrorsApart ? QProcess::SeparateChannels
                                                        : QProcess::MergedChannels);
    process.setProcessEnvironment(call.environment);
    process.setWorkingDirectory(call.folder);
    os::prepareProcessGroup(process, call.leavesNothing);
    process.start(call.program, call.arguments);
    if (!process.waitForStarted())
        return Failure{call.program, Tr::tr("The program cannot be started: %1").arg(process.errorString())};
    const qint64 group = process.processId();
    process.write(call.input);
    process.closeWriteChannel();
    const QDeadlineTimer deadline{std::chrono::seconds(call.seconds)};
    QStringDecoder decode(QStringDecoder::Utf8);
    QString output;
    for (bool isRunning = true; isRunning;) {
        isRunning = !process.waitForFinished(pollMilliseconds) && process.state() != QProcess::NotRunning;
        const QString more = decode(process.readAll());
        output += more;
        if (call.listener && !more.isEmpty())
            call.listener(more);
        if (isRunning &&
            (deadline.hasExpired() || output.size() > maxTextBytes || (progress && !progress(0, 0)))) {
            os::killProcessGroup(group);
            process.waitForFinished();
            return Failure{{},
                           deadline.hasExpired()
                               ? Tr::tr("It was stopped after %1 seconds.").arg(call.seconds)
                               : Tr::tr("It was stopped.")};
        }
    }
    if (call.leavesNothing)
        os::killProcessGroup(group);
    return ProcessOutcome{process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, output,
                          call.keepsErrorsApart ? QString::fromUtf8(process.readAllStandardError())
                                                : QString()};
}

} // namespace diglot
