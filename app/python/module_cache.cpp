#include "python/module_cache.h"

#include "python/statements.h"
#include "storage/folder_walk.h"
#include "text/limits.h"
#include "text/marks.h"
#include "text/paths.h"

namespace diglot::python {

Result<std::shared_ptr<const Module>> ModuleCache::get(const ProjectFiles& files, const QString& path) {
    const FileStamp stamp = files.stamp(path);
    std::unique_lock lock(mutex_);
    if (const auto known = modules_.constFind(path); known != modules_.cend() && known->first == stamp)
        return known->second;
    lock.unlock();
    const auto text = files.text(path);
    if (!text)
        return text.failure();
    if (const auto few = requireFewMarks(path, *text, maxPythonMarks); !few)
        return few.failure();
    const auto module = std::make_shared<const Module>(Module::scan(path, *text));
    lock.lock();
    modules_.insert(path, {stamp, module});
    return module;
}

QStringList ModuleCache::textTargetsIn(const ProjectFiles& files, const QString& path) {
    const FileStamp stamp = files.stamp(path);
    std::unique_lock lock(mutex_);
    if (const auto scanned = modules_.constFind(path); scanned != modules_.cend() && scanned->first == stamp)
        return scanned->second->textAssignments.uniqueKeys();
    if (const auto known = textTargets_.constFind(path);
        known != textTargets_.cend() && known->first == stamp)
        return known->second;
    lock.unlock();
    // Few files set docstrings, and the others need not be scanned.
    const auto text = files.text(path);
    const auto module =
        text && (text->contains(u".__doc__") || isTextSetter(*text)) ? get(files, path) : Failure();
    const QStringList targets = module ? (*module)->textAssignments.uniqueKeys() : QStringList();
    lock.lock();
    textTargets_.insert(path, {stamp, targets});
    return targets;
}

ModuleCache::TextSetters ModuleCache::findTextSetters(const ProjectFiles& files, const QString& folder) {
    TextSetters setters;
    for (const QString& path : pythonFilesIn(files, folder)) {
        for (const QString& name : textTargetsIn(files, path))
            setters.insert(name, path);
    }
    const std::lock_guard lock(mutex_);
    return textSetters_[folder] = setters;
}

ModuleCache::TextSetters ModuleCache::textSettersOf(const ProjectFiles& files, const QString& folder) {
    std::unique_lock lock(mutex_);
    const bool isKnown = textSetters_.contains(folder);
    TextSetters setters = textSetters_.value(folder);
    lock.unlock();
    if (!isKnown)
        setters = findTextSetters(files, folder);
    for (const QString& path : files.unsaved().keys()) {
        for (const QString& name : path.endsWith(u".py") ? textTargetsIn(files, path) : QStringList()) {
            if (!setters.contains(name, path))
                setters.insert(name, path);
        }
    }
    return setters;
}

void ModuleCache::refresh(const ProjectFiles& files) {
    std::unique_lock lock(mutex_);
    const QStringList folders = textSetters_.keys();
    lock.unlock();
    for (const QString& folder : folders)
        findTextSetters(files, folder);
}

QStringList pythonFilesIn(const ProjectFiles& files, const QString& folder) {
    if (!files.isFolder(folder))
        return {};
    QStringList paths = walkFolder(files.absolute(folder), [](const QString& name) {
                            return name.endsWith(u".py") || name.endsWith(u".pyi");
                        }).files;
    for (QString& path : paths)
        path = joinPath(folder, path);
    paths.removeIf([&files](const QString& path) { return !files.snapshot().value(path, QByteArray()); });
    return paths;
}

} // namespace diglot::python
