#pragma once

#include <QFileSystemWatcher>
#include <QTimer>

namespace diglot {

/// Hints, once per burst, that something among the watched paths may have changed.
/// Watches miss some changes and invent others, so the receiver compares content.
class ChangeWatcher : public QObject {
    Q_OBJECT
public:
    explicit ChangeWatcher(QObject* parent = nullptr);

    void watchFolders(const QStringList& folders);
    void watchFiles(const QStringList& files);

signals:
    void hinted();

private:
    void renewFileWatches();
    void addFileWatches();

    QFileSystemWatcher watcher_;
    QTimer settling_;
    QStringList files_;
};

} // namespace diglot
