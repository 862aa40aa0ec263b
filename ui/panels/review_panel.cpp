#include "panels/review_panel.h"

#include "look/controls.h"
#include "look/hinted_tree.h"
#include "look/wrapped_list.h"
#include "panels/review_look.h"
#include "review/fingerprint.h"
#include "review/summary.h"
#include "text/tr.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace diglot {
namespace {

QString explain(const PageStatus& status, int approvalsNeeded) {
    constexpr Index mostChanges = 6;
    if (status.log.endsBroken)
        return status.log.failures.last().message();
    if (status.review == ReviewState::InReview && approvalsNeeded > 1)
        return Tr::tr("Approvals so far: %1 of %2.").arg(status.approvers.size()).arg(approvalsNeeded);
    if (status.review != ReviewState::Outdated) {
        return std::array{
            Tr::tr("Submit the page when both languages are ready."),
            Tr::tr("The page is waiting for a reviewer."),
            Tr::tr("Make the changes, then submit the page again."),
            Tr::tr("The page will be exported. Any change ends the approval.")}[int(status.review)];
    }
    QStringList changes;
    for (const Language language : bothLanguages) {
        for (const QString& name : status.changes[language])
            changes.append("• " + describeChange(name, language));
    }
    return Tr::tr("Changed since the approval:") + u'\n' + changes.mid(0, mostChanges).join(u'\n') +
           (changes.size() > mostChanges ? "\n…" : "");
}

} // namespace

ReviewPanel::ReviewPanel(QWidget* parent)
    : QWidget(parent), icon_(new QLabel), state_(new QLabel), explanation_(new QLabel),
      list_(newWrappedList(Tr::tr("Checklist and history"))) {
    state_->setObjectName("reviewState");
    QFont heading = state_->font();
    heading.setBold(true);
    state_->setFont(heading);
    explanation_->setTextFormat(Qt::PlainText);
    explanation_->setWordWrap(true);
    explanation_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    list_->setObjectName("checklist");
    list_->setSpacing(1);
    list_->setSelectionMode(QAbstractItemView::NoSelection);

    QBoxLayout* layout = newPanelLayout(this);
    auto* title = new QHBoxLayout;
    title->addWidget(icon_);
    title->addWidget(state_, 1);
    auto* buttons = new QGridLayout;
    buttons->setSpacing(smallGap);
    layout->addLayout(title);
    layout->addWidget(explanation_);
    layout->addLayout(buttons);
    layout->addWidget(list_, 1);
    for (const auto kind :
         {ReviewAction::Submit, ReviewAction::Approve, ReviewAction::RequestChanges, ReviewAction::Reset}) {
        auto* action = actions_[kind] = new QAction(reviewActionLabel(kind), this);
        auto* button = new QPushButton(action->text());
        button->setObjectName(actionKey(kind));
        // A click must not take the cursor out of the editor.
        button->setFocusPolicy(Qt::TabFocus);
        connect(action, &QAction::triggered, this, [this, kind] { emit requested(kind); });
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons->addWidget(button, int(kind) / 2, int(kind) % 2);
    }
    connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        ticked_[key_].removeAll(item->text());
        if (item->checkState() == Qt::Checked)
            ticked_[key_].append(item->text());
    });
    setStatus({}, {}, 1);
}

void ReviewPanel::setStatus(const QString& key, const std::optional<PageStatus>& status,
                            int approvalsNeeded) {
    using enum ReviewState;
    const QMap<ReviewAction, ReviewState> outcomes{{ReviewAction::Submit, InReview},
                                                   {ReviewAction::Approve, Approved},
                                                   {ReviewAction::RequestChanges, ChangesRequested},
                                                   {ReviewAction::Reset, Draft}};
    for (const auto& [kind, action] : actions_.asKeyValueRange())
        action->setEnabled(status && status->review != outcomes[kind]);
    // Ticks are for one reading of the page.
    if (status && status->review == Outdated && key == key_ && state_->text() != reviewLabel(Outdated))
        ticked_.remove(key);
    key_ = status ? key : QString();
    icon_->setPixmap(status ? reviewIcon(status->review).pixmap(20) : QPixmap());
    state_->setText(status ? reviewLabel(status->review) : QString());
    explanation_->setText(status ? explain(*status, approvalsNeeded)
                                 : Tr::tr("Open a page of the project to review it."));
    history_.clear();
    for (const ReviewEvent& event : status ? status->log.events : QList<ReviewEvent>()) {
        if (event.action < ReviewAction::Comment)
            history_.prepend(event.at.toLocalTime().toString("yyyy-MM-dd HH:mm") + "  " +
                             describeEvent(event));
    }
    rebuildList();
}

void ReviewPanel::setChecklist(const QList<ChecklistItem>& checklist) {
    checklist_ = checklist;
    rebuildList();
}

void ReviewPanel::rebuildList() {
    const QSignalBlocker quiet(list_);
    const QList<ChecklistItem> shown = key_.isEmpty() ? QList<ChecklistItem>() : checklist_;
    // The rows are kept where they can be, so that the list does not scroll back while the writer types.
    while (list_->count() > shown.size() + history_.size())
        delete list_->takeItem(list_->count() - 1);
    for (int row = 0; row < shown.size() + history_.size(); ++row) {
        QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
        const ChecklistItem check = shown.value(row);
        const bool isTicked = row < shown.size() && !check.isMet;
        item->setText(row < shown.size() ? check.text : history_[row - shown.size()]);
        item->setFlags(isTicked ? Qt::ItemIsEnabled | Qt::ItemIsUserCheckable : Qt::ItemIsEnabled);
        item->setData(Qt::CheckStateRole,
                      isTicked ? QVariant(ticked().contains(check.text) ? Qt::Checked : Qt::Unchecked)
                               : QVariant());
        item->setData(Qt::ForegroundRole, row < shown.size() ? QVariant() : colourOf(Tone::Muted));
        item->setData(Qt::DecorationRole,
                      check.isMet
                          ? reviewIcon(*check.isMet ? ReviewState::Approved : ReviewState::ChangesRequested)
                          : QVariant());
        item->setData(Qt::AccessibleDescriptionRole, !check.isMet   ? QString()
                                                     : *check.isMet ? Tr::tr("met")
                                                                    : Tr::tr("not met"));
    }
}

} // namespace diglot
