#include "support/mishaps.h"

#include <QFileInfo>

#include <csignal>
#include <fcntl.h>
#include <unistd.h>

namespace diglot::test {
namespace {

QByteArray doomedFile;
QByteArray doomedFolder;

void removeDoomed(int) {
    const int error = errno;
    ::unlink(doomedFile.constData());
    ::rmdir(doomedFolder.constData());
    errno = error;
}

} // namespace

FullDisk::FullDisk(rlim_t bytes) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit small{bytes, usual_.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
}

FullDisk::~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
}

// The kernel signals the change before the write returns, so no timing is involved.
VanishingFolder::VanishingFolder(const QString& file) {
    doomedFile = QFile::encodeName(file);
    doomedFolder = QFile::encodeName(QFileInfo(file).path());
    descriptor_ = ::open(doomedFolder.constData(), O_RDONLY | O_CLOEXEC);
    std::signal(SIGIO, removeDoomed);
    const f_owner_ex thread{F_OWNER_TID, gettid()};
    if (fcntl(descriptor_, F_NOTIFY, DN_MODIFY) != 0 || fcntl(descriptor_, F_SETOWN_EX, &thread) != 0)
        qFatal("cannot watch %s", doomedFolder.constData());
}

VanishingFolder::~VanishingFolder() {
    ::close(descriptor_);
}

} // namespace diglot::test
