#include "storage/recovery_drafts.h"

#include "storage/disk.h"
#include "text/hash.h"
#include "text/tr.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace diglot {
namespace {

constexpr int draftVersion = 1;

QString digestOf(const QString& name) {
    return hashOf(name.toUtf8()).left(16);
}

QString draftsOf(const QString& projectRoot) {
    return QStandardPaths::writableLocation(QStandardPaths::GenericStateLocation) + "/diglot/drafts/" +
           digestOf(projectRoot);
}

QStringList textsIn(const QString& folder) {
    return QDir(folder).entryList({"*.txt"}, QDir::Files);
}

} // namespace

DraftFolder::DraftFolder(const QString& projectRoot)
    : DraftFolder(projectRoot, QUuid::createUuid().toString(QUuid::Id128)) {}

DraftFolder::DraftFolder(const QString& projectRoot, const QString& name)
    : projectRoot_(projectRoot), path_(draftsOf(projectRoot) + u'/' + name), lock_(path_ + "/lock") {
    // A lock is stale only once its process is gone, however old it is.
    lock_.setStaleLockTime(0);
}

std::unique_ptr<DraftFolder> DraftFolder::abandoned(const QString& projectRoot) {
    for (const QString& name :
         QDir(draftsOf(projectRoot)).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        std::unique_ptr<DraftFolder> folder(new DraftFolder(projectRoot, name));
        if (!textsIn(folder->path_).isEmpty() && folder->lock_.tryLock())
            return folder;
    }
    return {};
}

Result<RecoveryDrafts> DraftFolder::read() const {
    // The text may have grown past what can be opened, and must come back all the same.
    constexpr qint64 limit = 6 * maxNotebookBytes;
    RecoveryDrafts drafts;
    for (const QString& name : textsIn(path_)) {
        const QString file = path_ + u'/' + name;
        const auto text = readBytes(file, file, limit);
        const auto about = text ? readBytes(file + ".json", file + ".json", limit) : text;
        if (!about)
            return about.failure();
        const QJsonDocument json = QJsonDocument::fromJson(*about);
        if (json["version"] != draftVersion)
            return Failure{
                file,
                Tr::tr(
                    "This draft is damaged, or was kept by a newer Diglot. Its text can be opened in any editor.")};
        drafts.insert(json["path"].toString(), {json["base"].toString(), QString::fromUtf8(*text)});
    }
    return drafts;
}

Result<> DraftFolder::keep(const RecoveryDrafts& drafts) {
    const auto fileOf = [this](const QString& path) -> QString {
        return path_ + u'/' + digestOf(path) + ".txt";
    };
    if (!drafts.isEmpty() && !lock_.isLocked() && QDir().mkpath(path_)) {
        QFile::setPermissions(path_, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        lock_.tryLock();
    }
    for (const QString& path : kept_.keys()) {
        if (!drafts.contains(path)) {
            QFile::remove(fileOf(path));
            QFile::remove(fileOf(path) + ".json");
            kept_.remove(path);
        }
    }
    for (const auto& [path, draft] : drafts.asKeyValueRange()) {
        const bool isKnown = kept_.contains(path) && kept_[path].base == draft.base;
        if (isKnown && kept_[path].text == draft.text)
            continue;
        const QJsonObject about{
            {"version", draftVersion}, {"project", projectRoot_}, {"path", path}, {"base", draft.base}};
        const QString file = fileOf(path);
        auto written =
            isKnown ? Result<>() : writeBytes(file + ".json", file + ".json", QJsonDocument(about).toJson());
        if (written = written ? writeBytes(file, file, draft.text.toUtf8()) : written; !written)
            return written;
        kept_.insert(path, draft);
    }
    return {};
}

void DraftFolder::discard() {
    // The drafts go while the lock is held, so that no other window can take them for abandoned.
    for (const QString& name : textsIn(path_))
        QFile::remove(path_ + u'/' + name);
    lock_.unlock();
    std::ignore = QDir(path_).removeRecursively();
    kept_.clear();
}

} // namespace diglot
