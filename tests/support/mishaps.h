#pragma once

#include <QString>

#include <sys/resource.h>

namespace diglot::test {

/// While it lives, no file that this process writes can grow past `bytes`.
class FullDisk {
public:
    explicit FullDisk(rlim_t bytes);
    ~FullDisk();

private:
    rlimit usual_{};
};

/// Removes a file's folder in the middle of a save: when this thread first writes to anything in it.
/// The folder must hold no other file.
class VanishingFolder {
public:
    explicit VanishingFolder(const QString& file);
    ~VanishingFolder();

private:
    int descriptor_;
};

} // namespace diglot::test
