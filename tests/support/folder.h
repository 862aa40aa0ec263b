#pragma once

#include <QTemporaryDir>

namespace diglot::test {

/// A temporary folder of real files, whose path holds a space and Chinese letters.
class Folder {
public:
    /// In `files`, a line `//- path` starts each file.
    explicit Folder(const QString& files = {});

    QString path(const QString& name = {}) const;
    void write(const QString& name, const QByteArray& bytes) const;
    QByteArray read(const QString& name) const;
    bool has(const QString& name) const;
    /// Runs real git in the folder and returns its output. A failure ends the test run.
    QString git(const QStringList& arguments) const;
    void commitAll() const;

private:
    QTemporaryDir parent_;
};

} // namespace diglot::test
