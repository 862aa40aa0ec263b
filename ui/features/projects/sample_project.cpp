#include "features/projects/sample_project.h"

#include "storage/disk.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QDir>
#include <QDirListing>
#include <QStandardPaths>

namespace diglot {

Result<QString> sampleProject() {
    const QString folder =
        QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/diglot/sample";
    if (QFileInfo::exists(folder))
        return folder;
    const QString partial = folder + ".partial";
    using Flag = QDirListing::IteratorFlag;
    for (const auto& entry : QDirListing(":/sample", Flag::Recursive | Flag::FilesOnly)) {
        const QString file = joinPath(partial, relativePath(":/sample", entry.filePath()));
        if (const auto written = writeBytes(file, file, *readBytes(entry.filePath(), {})); !written)
            return written.failure();
    }
    if (!QDir().rename(partial, folder))
        return Failure{folder, Tr::tr("The folder cannot be written: %1").arg(qt_error_string(errno))};
    return folder;
}

QString samplePage() {
    return "docs/api/moving_average_cn.rst";
}

} // namespace diglot
