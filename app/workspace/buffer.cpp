#include "workspace/buffer.h"

#include "storage/disk.h"
#include "text/merge.h"
#include "text/tr.h"

#include <QFileInfo>

namespace diglot {
namespace {

Result<QByteArray> diskBytes(const ProjectFiles& files, const QString& path) {
    return files.bytes(path, sizeLimitOf(path));
}

} // namespace

Buffer::Buffer(ProjectFiles files, QString path) : files_(std::move(files)), path_(std::move(path)) {}

Result<std::shared_ptr<Buffer>> Buffer::open(const ProjectFiles& files, const QString& path) {
    const std::shared_ptr<Buffer> buffer(new Buffer(files, path));
    const auto bytes = diskBytes(files, path);
    if (!bytes)
        return bytes.failure();
    if (const auto adopted = buffer->adopt(bytes); !adopted) {
        buffer->unreadable_ = adopted.failure();
        buffer->stored_ = TextFile::lossy(*bytes);
        buffer->storedBytes_ = *bytes;
    }
    buffer->text_ = buffer->stored_.text();
    return buffer;
}

Result<> Buffer::reopenAs(const QByteArray& encoding) {
    if (isModified())
        return Failure{path_, Tr::tr("Save or undo your edits first.")};
    const auto bytes = diskBytes(files_, path_);
    if (const auto file = bytes ? TextFile::decodeAs(encoding, *bytes, path_) : bytes.failure(); !file)
        return file.failure();
    chosenEncoding_ = encoding;
    return takeDiskVersion();
}

Result<> Buffer::saveAsUtf8() {
    return write(stored_.inUtf8());
}

// A file that has become UTF-8 meanwhile is read as that, whatever was chosen.
Result<TextFile> Buffer::decode(const Result<QByteArray>& bytes) const {
    const auto file = bytes ? TextFile::decode(*bytes, path_) : bytes.failure();
    return file || !bytes || chosenEncoding_.isEmpty() ? file
                                                       : TextFile::decodeAs(chosenEncoding_, *bytes, path_);
}

void Buffer::apply(const Edit& edit, const QObject* author) {
    if (edit.isEmpty())
        return;
    const bool wasModified = isModified();
    edit.applyTo(text_);
    emit edited(edit, author);
    if (isModified() != wasModified)
        emit stateChanged();
}

void Buffer::undoOrRedoTo(const QString& text) {
    isUndoingOrRedoing_ = true;
    apply(difference(text_, text), nullptr);
    isUndoingOrRedoing_ = false;
}

Result<> Buffer::adopt(const Result<QByteArray>& bytes) {
    const auto file = decode(bytes);
    if (!file)
        return file.failure();
    stored_ = *file;
    storedBytes_ = *bytes;
    unreadable_.reset();
    if (stored_.encoding() != chosenEncoding_)
        chosenEncoding_.clear();
    return {};
}

void Buffer::setDisk(Disk disk) {
    disk_ = disk;
    emit stateChanged();
}

Result<> Buffer::save() {
    compareWithDisk();
    return isModified() || disk_ != Disk::Same ? write(stored_) : Result<>();
}

Result<> Buffer::write(const TextFile& form) {
    const QByteArray known = storedBytes_;
    compareWithDisk();
    if (unreadable_)
        return *unreadable_;
    if (disk_ == Disk::Changed || storedBytes_ != known)
        return Failure{path_,
                       Tr::tr("The file was changed by another program. Choose which version to keep.")};
    const auto bytes = form.encode(text_);
    if (!bytes)
        return bytes.failure();
    emit aboutToBeWritten();
    if (const auto written = files_.write(path_, *bytes); !written)
        return written;
    // An edited coding declaration can make the new bytes read differently. They are saved all the same.
    if (!adopt(*bytes) || stored_.text() != text_) {
        stored_ = form.withText(text_);
        storedBytes_ = *bytes;
    }
    setDisk(Disk::Same);
    emit saved();
    return {};
}

void Buffer::compareWithDisk() {
    const auto bytes = diskBytes(files_, path_);
    Disk found = Disk::Same;
    if (!QFileInfo::exists(files_.absolute(path_))) {
        found = Disk::Removed;
    } else if (bytes && *bytes != storedBytes_) {
        const auto theirs = decode(bytes);
        const bool losesNothing = text_ == stored_.text() || (theirs && theirs->text() == text_);
        if (losesNothing && takeDiskVersion())
            return;
        found = Disk::Changed;
    } else if (!bytes && !isOverruled_) {
        found = Disk::Changed;
    }
    if (found != disk_ && !unreadable_)
        setDisk(found);
}

Result<> Buffer::takeDiskVersion() {
    if (const auto adopted = adopt(diskBytes(files_, path_)); !adopted)
        return adopted;
    apply(difference(text_, stored_.text()), nullptr);
    setDisk(Disk::Same);
    return {};
}

Result<QString> Buffer::diskText() const {
    const auto file = decode(diskBytes(files_, path_));
    return file ? Result(file->text()) : file.failure();
}

Result<> Buffer::mergeDiskVersion() {
    const auto bytes = diskBytes(files_, path_);
    const auto theirs = decode(bytes);
    if (!theirs)
        return theirs.failure();
    const auto merged = mergedText(stored_.text(), text_, theirs->text());
    if (!merged)
        return Failure{path_, Tr::tr("Both versions changed the same lines. Compare them, and choose one.")};
    stored_ = *theirs;
    storedBytes_ = *bytes;
    apply(difference(text_, *merged), nullptr);
    setDisk(Disk::Same);
    return {};
}

void Buffer::descendFrom(const QString& base) {
    if (!adopt(stored_.encode(base))) {
        stored_ = stored_.withText(base);
        storedBytes_.clear();
    }
    setDisk(Disk::Changed);
}

void Buffer::keepOwnVersion() {
    const auto bytes = diskBytes(files_, path_);
    if (!adopt(bytes)) {
        // What is on disk is not text, so all of ours counts as unsaved.
        stored_ = stored_.withText({});
        storedBytes_ = bytes ? *bytes : QByteArray();
    }
    isOverruled_ = !bytes;
    setDisk(Disk::Same);
}

} // namespace diglot
