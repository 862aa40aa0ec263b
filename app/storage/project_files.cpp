#include "storage/project_files.h"

#include "storage/cache/file_uses.h"
#include "storage/disk.h"
#include "storage/text_file.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QFileInfo>

#include <filesystem>

namespace diglot {
namespace {

QString realPath(const QString& path) {
    std::error_code error;
    const auto real = std::filesystem::weakly_canonical(QFile::encodeName(path).toStdString(), error);
    return error ? QString() : QFile::decodeName(real.c_str());
}

// `root` is a real path. Following all of a path from the top takes three times as many system calls.
bool existsWithoutLinks(const QString& root, const QString& location) {
    if (!isWithin(root, location))
        return false;
    std::error_code error;
    for (Index end = root.size(); end < location.size();) {
        end = location.indexOf(u'/', end + 1);
        end = end < 0 ? location.size() : end;
        const auto status =
            std::filesystem::symlink_status(QFile::encodeName(location.left(end)).constData(), error);
        if (error || std::filesystem::is_symlink(status))
            return false;
    }
    return true;
}

} // namespace

ProjectFiles::ProjectFiles(const QString& root) : root_(realPath(QFileInfo(root).absoluteFilePath())) {
    permit(root_);
}

void ProjectFiles::permit(const QString& folder) {
    if (const QString real = realPath(absolute(folder)); !real.isEmpty())
        permitted_.append(real);
}

QString ProjectFiles::absolute(const QString& path) const {
    return joinPath(root_, path);
}

QString ProjectFiles::relative(const QString& absolutePath) const {
    return relativePath(root_, absolutePath);
}

Result<QString> ProjectFiles::locate(const QString& path) const {
    const QString location = absolute(path);
    const bool isReal = existsWithoutLinks(root_, location);
    const QString real = isReal ? location : realPath(location);
    // A link that remains after resolving points at nothing, and writing would follow it anywhere.
    if (real.isEmpty() || (!isReal && QFileInfo(real).isSymLink()))
        return Failure{path,
                       Tr::tr("The path cannot be followed: a link is broken or a folder is closed to you.")};
    if (std::ranges::none_of(permitted_, [&real](const QString& folder) { return isWithin(folder, real); }))
        return Failure{path, Tr::tr("This lies outside the project, so Diglot does not use it.")};
    // Git's own files hold credentials, and name programs to run.
    if (real.contains(u"/.git") && relative(real).split(u'/').contains(u".git"))
        return Failure{path, Tr::tr("This is one of git's own files, so Diglot does not use it.")};
    return real;
}

bool ProjectFiles::isFile(const QString& path) const {
    FileUses::note(*this, path);
    if (const auto other = snapshot_.constFind(path); other != snapshot_.cend())
        return other->has_value();
    return unsaved_.contains(path) || (QFileInfo(absolute(path)).isFile() && locate(path));
}

bool ProjectFiles::isFolder(const QString& path) const {
    if (QFileInfo(absolute(path)).isDir())
        return bool(locate(path));
    return std::any_of(
        snapshot_.keyValueBegin(), snapshot_.keyValueEnd(),
        [folder = path + u'/'](const auto& file) { return file.second && file.first.startsWith(folder); });
}

FileStamp ProjectFiles::stamp(const QString& path) const {
    if (const auto text = unsaved_.find(path); text != unsaved_.end())
        return {qint64(qHash(*text)), -2};
    if (const auto other = snapshot_.constFind(path); other != snapshot_.cend())
        return {*other ? qint64(qHash(**other)) : 0, -3};
    return os::stampOf(absolute(path));
}

Result<QString> ProjectFiles::text(const QString& path) const {
    FileUses::note(*this, path);
    if (const auto text = unsaved_.find(path); text != unsaved_.end())
        return *text;
    const auto content = bytes(path, sizeLimitOf(path));
    if (!content)
        return content.failure();
    const auto file = TextFile::decode(*content, path);
    if (!file)
        return file.failure();
    return file->text();
}

Result<QByteArray> ProjectFiles::bytes(const QString& path, qint64 limit) const {
    FileUses::note(*this, path);
    if (const auto other = snapshot_.constFind(path); other != snapshot_.cend()) {
        if (!*other)
            return Failure{path, Tr::tr("There is no such file or folder.")};
        return **other;
    }
    const auto file = locate(path);
    if (!file)
        return file.failure();
    return readBytes(*file, path, limit);
}

Result<> ProjectFiles::write(const QString& path, const QByteArray& bytes) const {
    const auto file = locate(path);
    if (!file)
        return file.failure();
    return writeBytes(*file, path, bytes);
}

Result<> ProjectFiles::remove(const QString& path) const {
    if (const auto file = locate(path); !file)
        return file.failure();
    if (!QFile::remove(absolute(path)))
        return Failure{path, Tr::tr("The file cannot be removed: %1").arg(qt_error_string(errno))};
    return {};
}

} // namespace diglot
