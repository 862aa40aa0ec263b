#include "page/disk_notice.h"

#include "page/prompts.h"
#include "text/paths.h"

#include <QAction>

namespace diglot {

DiskNotice::DiskNotice(QWidget* parent)
    : KMessageWidget(parent), reload_(new QAction(Tr::tr("Use the File on Disk"), this)),
      keep_(new QAction(Tr::tr("Keep My Version"), this)) {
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
    hide();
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
        addAction(reload_);
        addAction(keep_);
    }
    setVisible(!message.isEmpty());
}

} // namespace diglot
