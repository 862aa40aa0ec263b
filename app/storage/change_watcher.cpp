#include "storage/change_watcher.h"

#include <QFileInfo>
#include <QSet>

namespace diglot {

ChangeWatcher::ChangeWatcher(QObject* parent) : QObject(parent) {
    settling_.setSingleShot(true);
    settling_.setInterval(150);
    const auto settle = [this] {
        if (!settling_.isActive())
            settling_.start();
    };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, settle);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, settle);
    connect(&settling_, &QTimer::timeout, this, [this] {
        renewFileWatches();
        emit hinted();
    });
}

void ChangeWatcher::watchFolders(const QStringList& folders) {
    const QStringList watched = watcher_.directories();
    const QSet<QString> before(watched.begin(), watched.end());
    const QSet<QString> after(folders.begin(), folders.end());
    if (const QStringList gone = (before - after).values(); !gone.isEmpty())
        watcher_.removePaths(gone);
    // What changed between listing a folder and watching it would go unnoticed.
    if (const QStringList added = (after - before).values();
        !added.isEmpty() && watcher_.addPaths(added).size() < added.size())
        settling_.start();
}

void ChangeWatcher::watchFiles(const QStringList& files) {
    // Renewing a watch drops its pending event, so only the difference is applied here.
    for (const QString& file : watcher_.files()) {
        if (!files.contains(file))
            watcher_.removePath(file);
    }
    files_ = files;
    addFileWatches();
}

// A watch dies when its file is replaced by a rename, sometimes while it is still listed.
void ChangeWatcher::renewFileWatches() {
    if (const QStringList watched = watcher_.files(); !watched.isEmpty())
        watcher_.removePaths(watched);
    addFileWatches();
}

void ChangeWatcher::addFileWatches() {
    const QStringList watched = watcher_.files();
    for (const QString& file : std::as_const(files_)) {
        if (!watched.contains(file) && QFileInfo::exists(file))
            watcher_.addPath(file);
    }
}

} // namespace diglot
