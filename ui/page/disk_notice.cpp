#include "page/disk_notice.h"

#include "page/prompts.h"
#include "panels/diff_view.h"
#include "project/file_changes.h"
#include "text/paths.h"

#include <QAction>

namespace diglot {

DiskNotice::DiskNotice(QWidget* parent)
    : KMessageWidget(parent), reload_(new QAction(Tr::tr("Use the File on Disk"), this)),
      keep_(new QAction(Tr::tr("Keep My Version"), this)), merge_(new QAction(Tr::tr("Merge"), this)),
      compare_(new QAction(Tr::tr("Compare…"), this)) {
    setMessageType(Warning);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setCloseButtonVisible(false);
    reload_->setObjectName("useDiskVersion");
    keep_->setObjectName("keepOwnVersion");
    connect(
        reload_, &QAction::triggered, this,
        [this] {
            if (const auto taken = document_->buffer().takeDiskVersion(); !taken)
                showFailure(this, Tr::tr("Could not reload."), taken.failure());
        },
        Qt::QueuedConnection);
    connect(
        keep_, &QAction::triggered, this, [this] { document_->buffer().keepOwnVersion(); },
        Qt::QueuedConnection);
    connect(
        merge_, &QAction::triggered, this,
        [this] {
            if (const auto merged = document_->buffer().mergeDiskVersion(); !merged)
                showFailure(this, Tr::tr("Could not merge."), merged.failure());
        },
        Qt::QueuedConnection);
    connect(compare_, &QAction::triggered, this, &DiskNotice::compare, Qt::QueuedConnection);
    hide();
}

void DiskNotice::compare() {
    const auto buffer = document_->sharedBuffer();
    const auto theirs = buffer->diskText();
    if (!theirs)
        showFailure(this, Tr::tr("Could not open."), theirs.failure());
    else if (confirmDiff(this, Tr::tr("This is how your version differs from the file on disk."),
                         unifiedDiff({buffer->path(), *theirs, buffer->text()}), keep_->text()))
        buffer->keepOwnVersion();
}

void DiskNotice::setDocument(Document* document) {
    if (document_) {
        document_->disconnect(this);
        document_->buffer().disconnect(this);
    }
    document_ = document;
    if (document) {
        connect(document, &Document::placementChanged, this, &DiskNotice::refresh);
        connect(&document->buffer(), &Buffer::stateChanged, this, &DiskNotice::refresh);
    }
    refresh();
}

void DiskNotice::refresh() {
    const Buffer::Disk disk = document_ ? document_->buffer().disk() : Buffer::Disk::Same;
    const QString name = document_ ? fileNameOf(document_->address().path) : QString();
    const QString message =
        disk == Buffer::Disk::Changed
            ? Tr::tr("Another program changed %1, which differs from the text here.").arg(name)
        : disk == Buffer::Disk::Removed
            ? Tr::tr("%1 was deleted or renamed. Saving writes it again.").arg(name)
        : document_ ? document_->obstacle()
                    : QString();
    if (message == text())
        return;
    setText(message);
    clearActions();
    if (disk == Buffer::Disk::Changed) {
        for (QAction* action : {merge_, compare_, reload_, keep_})
            addAction(action);
    }
    setVisible(!message.isEmpty());
}

} // namespace diglot
