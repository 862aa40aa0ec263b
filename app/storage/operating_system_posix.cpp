#include "storage/operating_system.h"

#include <QFileInfo>
#include <QProcess>

#include <atomic>
#include <csignal>
#include <linux/limits.h>
#include <malloc.h>
#include <pwd.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/xattr.h>
#include <unistd.h>

namespace diglot::os {
namespace {

constexpr std::array endingSignals{SIGINT, SIGTERM, SIGHUP};
std::atomic<int> receivedSignal = 0;

using Attributes = QMap<QByteArray, QByteArray>;

// Access control lists and security labels are among them.
Attributes attributesOf(int descriptor) {
    Attributes attributes;
    QByteArray buffer(std::max(XATTR_LIST_MAX, XATTR_SIZE_MAX), Qt::Uninitialized);
    const auto filled = [&buffer](ssize_t size) { return buffer.first(std::max<ssize_t>(size, 0)); };
    for (const QByteArray& name : filled(flistxattr(descriptor, buffer.data(), buffer.size())).split('\0')) {
        if (!name.isEmpty())
            attributes.insert(name,
                              filled(fgetxattr(descriptor, name.constData(), buffer.data(), buffer.size())));
    }
    return attributes;
}

bool setAttributes(int descriptor, const Attributes& wanted) {
    // A new file inherits its folder's access control list, which the old one may not have had.
    const Attributes inherited = attributesOf(descriptor);
    bool areSet = true;
    for (const QByteArray& name : inherited.keys())
        areSet &= wanted.contains(name) || fremovexattr(descriptor, name.constData()) == 0;
    for (const auto& [name, value] : wanted.asKeyValueRange())
        areSet &= (inherited.contains(name) && inherited[name] == value) ||
                  fsetxattr(descriptor, name.constData(), value.constData(), value.size(), 0) == 0;
    return areSet;
}

} // namespace

FileStamp stampOf(const QString& file) {
    struct stat status{};
    if (::stat(QFile::encodeName(file).constData(), &status) != 0)
        return {};
    // Unlike the modification time, the change time cannot be set back, and it follows permissions.
    return {status.st_ctim.tv_sec * 1'000'000'000 + status.st_ctim.tv_nsec, status.st_size};
}

bool flushToDisk(QFileDevice& device) {
    return fsync(device.handle()) == 0;
}

bool takeIdentity(QFileDevice& device, const QString& file) {
    const int descriptor = device.handle();
    QFile source(file);
    struct stat old{};
    struct stat fresh{};
    // Opening a pipe could block for ever.
    if (!QFileInfo(file).isFile() || !source.open(QIODevice::ReadOnly) || fstat(source.handle(), &old) != 0 ||
        fstat(descriptor, &fresh) != 0)
        return true;
    const bool isOwned = (old.st_uid == fresh.st_uid && old.st_gid == fresh.st_gid) ||
                         fchown(descriptor, old.st_uid, old.st_gid) == 0;
    // The mode comes after the owner, since a change of owner clears some of its bits.
    const bool hasMode = fchmod(descriptor, old.st_mode & ALLPERMS) == 0 || old.st_mode == fresh.st_mode;
    return setAttributes(descriptor, attributesOf(source.handle())) && isOwned && hasMode &&
           old.st_nlink == 1;
}

void surviveFileSizeLimit() {
    std::signal(SIGXFSZ, SIG_IGN);
}

QString accountName() {
    const passwd* account = getpwuid(getuid());
    return account ? QString::fromLocal8Bit(account->pw_name) : QString();
}

bool isAdministrator() {
    return geteuid() == 0;
}

bool errorsGoToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

void prepareProcessGroup(QProcess& process, bool endsWithUs) {
    process.setUnixProcessParameters(QProcess::UnixProcessFlag::CreateNewSession);
    if (endsWithUs) {
        process.setChildProcessModifier([parent = getpid()] {
            // The parent may have died before the request was made.
            if (prctl(PR_SET_PDEATHSIG, SIGKILL) != 0 || getppid() != parent)
                _exit(EXIT_FAILURE);
        });
    }
}

void killProcessGroup(qint64 leader) {
    ::kill(-pid_t(leader), SIGKILL);
}

void deferInterruption(const std::function<void(const std::function<bool()>& isInterrupted)>& work) {
    struct sigaction noting{};
    noting.sa_handler = [](int number) { receivedSignal = number; };
    noting.sa_flags = int(SA_RESETHAND | SA_RESTART);
    std::array<struct sigaction, endingSignals.size()> usual{};
    for (size_t at = 0; at < usual.size(); ++at) {
        // A signal that the caller ignores, as nohup does, stays ignored.
        if (sigaction(endingSignals[at], nullptr, &usual[at]) == 0 && usual[at].sa_handler != SIG_IGN)
            sigaction(endingSignals[at], &noting, nullptr);
    }
    work([] { return receivedSignal != 0; });
    for (size_t at = 0; at < usual.size(); ++at)
        sigaction(endingSignals[at], &usual[at], nullptr);
    // A shell stops its script only if the program died of the signal.
    if (receivedSignal != 0)
        std::raise(receivedSignal);
}

// Qt's thread priorities do nothing on Linux, except the idle one, which would starve beside a compiler.
void lowerThreadPriority() {
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, id_t(gettid()), std::max(getpriority(PRIO_PROCESS, id_t(getpid())), niceness));
}

void growHeapInLargeSteps() {
    mallopt(M_TOP_PAD, 64 << 20);
}

} // namespace diglot::os
