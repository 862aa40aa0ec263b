#pragma once

#include "storage/project_files.h"
#include "storage/text_file.h"
#include "text/edit.h"

#include <QObject>

#include <memory>

namespace diglot {

/// An open file: its text as edited, and what the disk had when they last agreed.
/// All documents in one file share one buffer.
class Buffer : public QObject {
    Q_OBJECT
public:
    enum class Disk : quint8 { Same, Changed, Removed };

    static Result<std::shared_ptr<Buffer>> open(const ProjectFiles& files, const QString& path);

    const QString& path() const { return path_; }
    const QString& text() const { return text_; }
    const QString& savedText() const { return stored_.text(); }
    bool isModified() const { return text_ != stored_.text(); }
    /// `Changed` means that both the disk and this buffer have changes, and the writer must choose.
    Disk disk() const { return disk_; }
    /// Why the file is not text, in which case it is shown as well as can be and never written.
    const std::optional<Failure>& unreadable() const { return unreadable_; }
    /// The encoding that the writer chose for it, or empty.
    const QByteArray& chosenEncoding() const { return chosenEncoding_; }
    Result<> reopenAs(const QByteArray& encoding);
    /// Saves it in UTF-8, which is what Sphinx and the command line read.
    Result<> saveAsUtf8();

    void apply(const Edit& edit, const QObject* author);
    /// Goes to the text that it had one step of undo away.
    void undoOrRedoTo(const QString& text);
    /// True while that edit is announced, so that an editor can use its own undo and not add a step.
    bool isUndoingOrRedoing() const { return isUndoingOrRedoing_; }
    /// Refuses while the writer has not chosen between two versions.
    Result<> save();
    /// Takes in a change on disk if there is nothing here to lose.
    void compareWithDisk();
    Result<> takeDiskVersion();
    Result<QString> diskText() const;
    /// Adds the disk's changes to the writer's. It refuses if both changed the same lines.
    Result<> mergeDiskVersion();
    /// Lets the next save replace what is on disk now.
    void keepOwnVersion();
    /// Takes the text for an edit of `base`, which the disk has left behind, so that the writer must choose.
    void descendFrom(const QString& base);

signals:
    void edited(const diglot::Edit& edit, const QObject* author);
    void stateChanged();
    void aboutToBeWritten();
    void saved();

private:
    Buffer(ProjectFiles files, QString path);
    Result<TextFile> decode(const Result<QByteArray>& bytes) const;
    Result<> adopt(const Result<QByteArray>& bytes);
    Result<> write(const TextFile& form);
    void setDisk(Disk disk);

    ProjectFiles files_;
    QString path_;
    QString text_;
    TextFile stored_;
    QByteArray storedBytes_;
    std::optional<Failure> unreadable_;
    QByteArray chosenEncoding_;
    Disk disk_ = Disk::Same;
    bool isUndoingOrRedoing_ = false;
    bool isOverruled_ = false; ///< The writer chose to replace a file that cannot be read.
};

} // namespace diglot
