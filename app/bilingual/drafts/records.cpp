#include "bilingual/drafts/records.h"

#include "project/review_folder.h"
#include "text/hash.h"
#include "text/paths.h"

#include <QDir>

namespace diglot {

QString draftFolderOf(const QString& document) {
    return reviewFolderOf(document) + "/drafts";
}

QString confirmationFolderOf(const QString& document) {
    return reviewFolderOf(document) + "/confirmed";
}

QStringList recordHoldersOf(const Pages& pages, const Page& page) {
    QStringList documents =
        QStringList{page.files.chinese, page.files.english} + pages.formerPaths.values(page.key());
    documents.removeAll(QString());
    documents.removeDuplicates();
    return documents;
}

QStringList recordsIn(const ProjectFiles& files, const QString& folder) {
    QStringList paths;
    if (!QFileInfo::exists(files.absolute(folder)) || !files.isFolder(folder))
        return paths;
    for (const QString& name : QDir(files.absolute(folder)).entryList({"*.toml"}, QDir::Files, QDir::Name)) {
        if (files.isFile(joinPath(folder, name)))
            paths.append(joinPath(folder, name));
    }
    return paths;
}

QString recordPath(const QString& folder, const QString& identity) {
    constexpr Index digits = 16;
    return joinPath(folder, hashOf(identity.toUtf8()).left(digits) + ".toml");
}

} // namespace diglot
