#pragma once

#include <QString>

#include <functional>

class QFileDevice;
class QProcess;

namespace diglot {

// All that Diglot asks of the system and Qt does not offer. Another system needs one more file for these.

/// Changes whenever a file does.
struct FileStamp {
    qint64 changed = -1;
    qint64 size = -1;

    bool operator==(const FileStamp&) const = default;
};

namespace os {

FileStamp stampOf(const QString& file);
/// Waits until what was written is on the disk.
bool flushToDisk(QFileDevice& device);
/// Gives `device` the owner, group, mode and extended attributes of `file`, so that it can take that file's
/// place unnoticed. False if it cannot: the system refuses one of them, or `file` has other names that would
/// keep the old content.
bool takeIdentity(QFileDevice& device, const QString& file);
/// A write past a limit on file size then fails with a message, where it would end the program.
void surviveFileSizeLimit();

QString accountName();
bool isAdministrator();
bool errorsGoToTerminal();

/// Makes a program that is about to start the leader of all that it starts.
void prepareProcessGroup(QProcess& process, bool endsWithUs);
void killProcessGroup(qint64 leader);
/// While `work` runs, a request to end the program, such as Ctrl+C, only makes its argument answer true.
/// The program then ends by that request as soon as `work` returns.
void deferInterruption(const std::function<void(const std::function<bool()>& isInterrupted)>& work);

/// For this thread, and those that it starts.
void lowerThreadPriority();
/// A worker's heap would otherwise grow by one system call for each page of memory.
void growHeapInLargeSteps();

} // namespace os
} // namespace diglot
