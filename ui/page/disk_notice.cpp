#include "page/disk_notice.h"

#include "page/comparison_dialog.h"
#include "page/prompts.h"
#include "text/paths.h"

#include <QAction>

namespace diglot {

DiskNotice::DiskNotice(QWidget* parent) : KMessageWidget(parent) {
    setMessageType(Warning);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setCloseButtonVisible(false);
    // Queued, since each replaces the button that was clicked.
    const auto newAction = [this](const QString& text, const std::function<void(Buffer&)>& act) {
        auto* action = new QAction(text, this);
        connect(
            action, &QAction::triggered, this, [this, act] { document_ ? act(document_->buffer()) : void(); },
            Qt::QueuedConnection);
        return action;
    };
    conflictActions_ = {
        newAction(Tr::tr("Merge"),
                  [this](Buffer& buffer) { report(Tr::tr("Could not merge."), buffer.mergeDiskVersion()); }),
        newAction(Tr::tr("Compare…"), [this](Buffer&) { compare(); }),
        newAction(Tr::tr("Use the File on Disk"),
                  [this](Buffer& buffer) { report(Tr::tr("Could not reload."), buffer.takeDiskVersion()); }),
        newAction(Tr::tr("Keep My Version"), &Buffer::keepOwnVersion)};
    reopen_ = newAction(Tr::tr("Reopen with Encoding…"), [this](Buffer&) { chooseEncoding(); });
    convert_ = newAction(Tr::tr("Save as UTF-8"),
                         [this](Buffer& buffer) { report(Tr::tr("Could not save."), buffer.saveAsUtf8()); });
    hide();
}

void DiskNotice::report(const QString& heading, const Result<>& outcome) {
    if (!outcome)
        showFailure(this, heading, outcome.failure());
}

void DiskNotice::compare() {
    const auto buffer = document_->sharedBuffer();
    const auto theirs = buffer->diskText();
    if (!theirs)
        return showFailure(this, Tr::tr("Could not open."), theirs.failure());
    const ChosenVersion chosen = chooseVersion(this, buffer->path(), *theirs, buffer->text());
    // What the writer saw is what they overrule, not a later change.
    if (const auto now = buffer->diskText(); chosen == ChosenVersion::Own && now && *now == *theirs)
        buffer->keepOwnVersion();
    else if (chosen == ChosenVersion::Disk)
        report(Tr::tr("Could not reload."), buffer->takeDiskVersion());
}

void DiskNotice::chooseEncoding() {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const char* encoding :
         {"GB18030", "Big5", "UTF-16LE", "UTF-16BE", "windows-1252", "Shift_JIS", "EUC-KR"})
        menu->addAction(encoding, this, [this, encoding, buffer = document_->sharedBuffer()] {
            report(Tr::tr("Could not open."), buffer->reopenAs(encoding));
        });
    menu->popup(mapToGlobal(rect().bottomRight()) - QPoint(menu->sizeHint().width(), 0));
    menu->setActiveAction(menu->actions().first());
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
    QString message;
    QList<QAction*> offered;
    if (const Buffer* buffer = document_ ? &document_->buffer() : nullptr) {
        const QString name = fileNameOf(buffer->path());
        message = document_->flaw() ? document_->flaw()->message() : document_->obstacle();
        if (buffer->disk() == Buffer::Disk::Changed) {
            message = Tr::tr("Another program changed %1, which differs from the text here.").arg(name);
            offered = conflictActions_;
        } else if (buffer->disk() == Buffer::Disk::Removed) {
            message = Tr::tr("%1 was deleted or renamed. Saving writes it again.").arg(name);
        } else if (buffer->unreadable()) {
            offered = {reopen_};
        } else if (!buffer->chosenEncoding().isEmpty()) {
            message = Tr::tr("%1 is read and saved as %2. Sphinx and diglot-cli expect UTF-8.")
                          .arg(name, QString::fromLatin1(buffer->chosenEncoding()));
            offered = {convert_, reopen_};
        }
    }
    if (message == text())
        return;
    setText(message);
    clearActions();
    for (QAction* action : std::as_const(offered))
        addAction(action);
    setVisible(!message.isEmpty());
}

} // namespace diglot
