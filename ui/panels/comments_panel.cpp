#include "panels/comments_panel.h"

#include "checks/check.h"
#include "look/controls.h"
#include "look/hinted_tree.h"
#include "look/wrapped_list.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace diglot {
namespace {

QString describe(const CommentThread& thread) {
    QStringList lines;
    if (const auto& anchor = thread.first().anchor)
        lines.append(
            "“" + excerpt(anchor->quote) + "”" +
            (thread.isOutdated() && !thread.isResolved ? " (" + Tr::tr("outdated") + u')' : QString()));
    for (const ReviewEvent& remark : thread.remarks) {
        lines.append(remark.by + ": " + remark.message);
        if (remark.suggestion)
            lines.append("→ " + *remark.suggestion);
    }
    return lines.join(u'\n') + (thread.isResolved ? "\n✓ " + Tr::tr("Resolved") : QString());
}

} // namespace

CommentsPanel::CommentsPanel(QWidget* parent)
    : QWidget(parent), list_(newWrappedList(Tr::tr("Comments"))),
      hint_(newNote(Tr::tr("No comments. Select text in an editor or a preview, and press Ctrl+Alt+M."))),
      reply_(new QPushButton(Tr::tr("Reply…"))), resolve_(new QPushButton(Tr::tr("Resolve"))),
      apply_(new QPushButton(Tr::tr("Apply Suggestion"))) {
    list_->setObjectName("commentList");
    auto* layout = new QGridLayout(this);
    layout->setContentsMargins(panelMargin, smallGap, panelMargin, smallGap);
    layout->setSpacing(smallGap);
    layout->addWidget(hint_, 3, 0, 1, 2);
    layout->addWidget(list_, 0, 0, 1, 2);
    layout->addWidget(apply_, 1, 0, 1, 2);
    layout->addWidget(reply_, 2, 0);
    layout->addWidget(resolve_, 2, 1);
    const auto forChosen = [this](void (CommentsPanel::*signal)(const CommentThread&)) {
        return [this, signal] {
            if (list_->currentRow() >= 0 && !threads_.isEmpty())
                emit(this->*signal)(CommentThread(threads_[list_->currentRow()]));
        };
    };
    connect(list_, &QListWidget::itemClicked, this, forChosen(&CommentsPanel::threadActivated));
    connect(list_, &QListWidget::itemActivated, this, forChosen(&CommentsPanel::threadActivated));
    connect(reply_, &QPushButton::clicked, this, forChosen(&CommentsPanel::replyRequested));
    connect(resolve_, &QPushButton::clicked, this, forChosen(&CommentsPanel::resolveRequested));
    connect(apply_, &QPushButton::clicked, this, forChosen(&CommentsPanel::suggestionAccepted));
    connect(list_, &QListWidget::currentRowChanged, this, &CommentsPanel::offerActions);
    setThreads({});
}

void CommentsPanel::setThreads(const QList<CommentThread>& threads) {
    const QString chosen = threads_.value(list_->currentRow()).id;
    list_->clear();
    threads_ = threads;
    std::ranges::stable_sort(threads_, {}, &CommentThread::isResolved);
    for (const CommentThread& thread : std::as_const(threads_)) {
        auto* item = new QListWidgetItem(describe(thread), list_);
        if (thread.isResolved)
            item->setForeground(colourOf(Tone::Muted));
        if (thread.id == chosen || list_->count() == 1)
            list_->setCurrentItem(item);
    }
    for (QWidget* widget : std::initializer_list<QWidget*>{list_, reply_, resolve_})
        widget->setVisible(!threads.isEmpty());
    hint_->setVisible(threads.isEmpty());
    offerActions();
}

void CommentsPanel::followCursor(const DocumentId& document, Index offset) {
    const auto found = std::ranges::find_if(threads_, [&](const CommentThread& each) {
        return each.document == document && each.place && each.place->range.touches(offset);
    });
    if (found != threads_.end() && !list_->hasFocus())
        list_->setCurrentRow(int(found - threads_.begin()));
}

void CommentsPanel::offerActions() {
    const CommentThread thread = threads_.value(list_->currentRow());
    reply_->setEnabled(!thread.remarks.isEmpty());
    resolve_->setEnabled(!thread.remarks.isEmpty());
    resolve_->setText(thread.isResolved ? Tr::tr("Reopen") : Tr::tr("Resolve"));
    apply_->setVisible(!thread.isResolved && !thread.suggestedChanges().isEmpty());
}

} // namespace diglot
