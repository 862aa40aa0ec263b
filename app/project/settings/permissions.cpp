#include "project/settings/permissions.h"

#include <QFileInfo>
#include <QSettings>
#include <QUrl>

namespace diglot {
namespace {

QSettings store() {
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "diglot", "permissions");
}

QString keyOf(const QString& projectRoot, const char* group = "folders/") {
    return group + QString::fromLatin1(QUrl::toPercentEncoding(projectRoot));
}

} // namespace

QStringList permittedFolders(const QString& projectRoot) {
    return store().value(keyOf(projectRoot)).toStringList();
}

void permitFolder(const QString& projectRoot, const QString& folder) {
    QStringList folders = permittedFolders(projectRoot) << QFileInfo(folder).canonicalFilePath();
    folders.removeAll(QString());
    folders.removeDuplicates();
    QSettings settings = store();
    settings.setValue("version", 1);
    settings.setValue(keyOf(projectRoot), folders);
}

QString trustedInterpreter(const QString& projectRoot) {
    return store().value(keyOf(projectRoot, "trusted/")).toString();
}

void trustProject(const QString& projectRoot, const QString& interpreter) {
    QSettings settings = store();
    settings.setValue("version", 1);
    settings.setValue(keyOf(projectRoot, "trusted/"), interpreter);
}

} // namespace diglot
