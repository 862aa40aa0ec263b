#pragma once

#include "python/module.h"
#include "storage/project_files.h"

#include <memory>
#include <mutex>

namespace diglot::python {

/// Scanned modules, shared by every thread and kept until their files change.
class ModuleCache {
public:
    /// For a name, the files that set the docstring of something called so.
    using TextSetters = QMultiHash<QString, QString>;

    Result<std::shared_ptr<const Module>> get(const ProjectFiles& files, const QString& path);
    /// Of the package in `folder`. They are looked for once, and again on `refresh`.
    TextSetters textSettersOf(const ProjectFiles& files, const QString& folder);
    void refresh(const ProjectFiles& files);

private:
    TextSetters findTextSetters(const ProjectFiles& files, const QString& folder);
    QStringList textTargetsIn(const ProjectFiles& files, const QString& path);

    std::mutex mutex_;
    QHash<QString, std::pair<FileStamp, std::shared_ptr<const Module>>> modules_;
    QHash<QString, std::pair<FileStamp, QStringList>> textTargets_;
    QHash<QString, TextSetters> textSetters_;
};

/// The `.py` and `.pyi` files below a folder, sorted, as project paths.
QStringList pythonFilesIn(const ProjectFiles& files, const QString& folder);

} // namespace diglot::python
