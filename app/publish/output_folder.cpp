#include "publish/output_folder.h"

#include "storage/disk.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QDir>
#include <QDirListing>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace diglot {
namespace {

const QString manifestName = u".diglot-export.json"_s;
const QString stagingName = u".diglot-partial"_s;
constexpr int manifestVersion = 1;
constexpr auto everything = QDir::AllEntries | QDir::Hidden | QDir::System | QDir::NoDotAndDotDot;

// Renames every entry of one folder into another, or none of them.
bool moveEntries(const QString& from, const QString& to) {
    QStringList names = QDir(from).entryList(everything);
    names.removeAll(stagingName);
    for (Index at = 0; at < names.size(); ++at) {
        if (QDir().rename(joinPath(from, names[at]), joinPath(to, names[at])))
            continue;
        for (const QString& moved : names.first(at))
            QDir().rename(joinPath(to, moved), joinPath(from, moved));
        return false;
    }
    return true;
}

} // namespace

OutputFolder::OutputFolder(const QString& folder)
    : folder_(QDir::cleanPath(QFileInfo(folder).absoluteFilePath())),
      staging_(joinPath(folder_, stagingName)) {}

OutputFolder::~OutputFolder() {
    if (isPrepared_)
        QDir(staging_).removeRecursively();
    if (isNew_)
        QDir().rmdir(folder_);
}

Result<QStringList> OutputFolder::earlierFiles() const {
    if (const QFileInfo info(folder_); info.exists() && !info.isDir())
        return Failure{folder_, Tr::tr("This is a file, not a folder.")};
    const auto bytes = readBytes(joinPath(folder_, manifestName), manifestName, maxAssetBytes);
    const QJsonObject manifest = QJsonDocument::fromJson(bytes ? *bytes : QByteArray()).object();
    QSet<QString> own;
    if (manifest["version"].toInt() == manifestVersion) {
        const QStringList files = manifest["files"].toVariant().toStringList() << manifestName;
        own = {files.begin(), files.end()};
    }
    QStringList found;
    using Flag = QDirListing::IteratorFlag;
    for (const auto& entry : QDirListing(folder_, Flag::Recursive | Flag::IncludeHidden)) {
        const QString path = relativePath(folder_, entry.filePath());
        if (entry.isSymLink() || (!entry.isDir() && !own.contains(path) && !isWithin(stagingName, path)))
            return Failure{
                folder_,
                Tr::tr(
                    "The folder holds “%1”, which Diglot did not write. Choose an empty folder, or one with only an earlier export.")
                    .arg(path)};
        if (own.contains(path) && path != manifestName)
            found.append(path);
    }
    found.sort();
    return found;
}

Result<> OutputFolder::prepare() {
    if (const auto earlier = earlierFiles(); !earlier)
        return earlier.failure();
    isNew_ = !QFileInfo::exists(folder_);
    isPrepared_ = true;
    QDir(staging_).removeRecursively();
    if (!QDir().mkpath(staging_ + "/new") || !QDir().mkpath(staging_ + "/old"))
        return Failure{folder_, Tr::tr("The folder cannot be written: %1").arg(qt_error_string(errno))};
    return {};
}

Result<> OutputFolder::write(const QString& path, const QByteArray& bytes) {
    // Nobody sees these files before they are all complete, so none needs its own atomic save.
    QFile file(joinPath(staging_ + "/new", path));
    const auto open = [&file] { return file.open(QIODevice::WriteOnly | QIODevice::Unbuffered); };
    if (!(open() || (QFileInfo(file).dir().mkpath(".") && open())) || file.write(bytes) != bytes.size() ||
        !file.flush())
        return Failure{joinPath(folder_, path),
                       Tr::tr("The file cannot be written: %1").arg(qt_error_string(errno))};
    const std::lock_guard lock(mutex_);
    written_.append(path);
    return {};
}

Result<> OutputFolder::commit() {
    // Writing makes the folders that it needs, so only this one shows that earlier files are gone.
    if (!QFileInfo::exists(staging_ + "/old"))
        return Failure{folder_, Tr::tr("The folder was removed during the export. Export again.")};
    written_.sort();
    written_.removeDuplicates();
    const QJsonObject manifest{{"version", manifestVersion}, {"files", QJsonArray::fromStringList(written_)}};
    if (const auto listed = write(manifestName, QJsonDocument(manifest).toJson()); !listed)
        return listed;
    if (const auto earlier = earlierFiles(); !earlier)
        return earlier.failure();
    const bool isCleared = moveEntries(folder_, staging_ + "/old");
    if (isCleared && moveEntries(staging_ + "/new", folder_))
        return {};
    const Failure failure{folder_, Tr::tr("The folder cannot be written: %1").arg(qt_error_string(errno))};
    if (isCleared)
        moveEntries(staging_ + "/old", folder_);
    return failure;
}

} // namespace diglot
