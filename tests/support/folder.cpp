#include "support/folder.h"

#include <QProcess>
#include <QRegularExpression>

namespace diglot::test {

Folder::Folder(const QString& files) {
    QDir().mkpath(path());
    const QStringList parts = files.split(QRegularExpression("^//- ", QRegularExpression::MultilineOption));
    for (const QString& part : parts.mid(1))
        write(part.section('\n', 0, 0), part.section('\n', 1).toUtf8());
}

QString Folder::path(const QString& name) const {
    return QDir::cleanPath(QDir(parent_.path()).canonicalPath() + "/my 文档/" + name);
}

void Folder::write(const QString& name, const QByteArray& bytes) const {
    QFileInfo(path(name)).dir().mkpath(".");
    QFile file(path(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(name));
}

QByteArray Folder::read(const QString& name) const {
    QFile file(path(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray("<unreadable>");
}

bool Folder::has(const QString& name) const {
    return QFileInfo::exists(path(name));
}

QString Folder::git(const QStringList& arguments) const {
    QProcess process;
    process.start("git", QStringList{"-C", path()} + arguments);
    if (!process.waitForFinished() || process.exitCode() != 0)
        qFatal("git failed: %s", process.readAllStandardError().constData());
    return QString::fromUtf8(process.readAllStandardOutput());
}

void Folder::commitAll() const {
    git({"init", "-q"});
    git({"config", "user.name", "Reviewer"});
    git({"config", "user.email", "reviewer@example.com"});
    git({"add", "-A"});
    git({"commit", "-q", "-m", "Update"});
}

} // namespace diglot::test
