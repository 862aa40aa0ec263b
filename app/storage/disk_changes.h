#pragma once

#include "storage/project_files.h"

namespace diglot {

struct DiskChange {
    enum Action : quint8 { Write, Remove, Move, RemoveFolderIfEmpty };

    Action action;
    QString path;
    QByteArray bytes;
    /// Where a file or folder moves to.
    QString destination;
};
using DiskChanges = QList<DiskChange>;

/// Makes all the changes in order, and returns those that take them back byte for byte. After a failure it
/// takes back what it had done.
Result<DiskChanges> carryOut(const ProjectFiles& files, const DiskChanges& changes);

} // namespace diglot
