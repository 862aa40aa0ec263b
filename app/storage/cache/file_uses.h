#pragma once

#include "storage/project_files.h"

#include <QMap>

namespace diglot {

/// While it lives, lists the project files that this thread reads or asks for.
class FileUses {
public:
    FileUses();
    ~FileUses();
    Q_DISABLE_COPY_MOVE(FileUses)

    static void note(const ProjectFiles& files, const QString& path);
    /// For what may come out otherwise next time, though no file has changed.
    static void noteUnrepeatable();

    /// Each file's, from just before its first use.
    QMap<QString, FileStamp> stamps;
    bool isRepeatable = true;

private:
    FileUses* const outer_;
};

} // namespace diglot
