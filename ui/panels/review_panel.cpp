#include "panels/review_panel.h"

#include "panels/review_look.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace diglot {
namespace {

QString describeChange(const QString& name, Language language) {
    if (name == ownTextName)
        return language == Language::Chinese ? Tr::tr("the Chinese page") : Tr::tr("the English page");
    const QHash<QString, QString> parts{{"docstring", Tr::tr("the docstring of %1")},
                                        {"signature", Tr::tr("the signature of %1")},
                                        {"example", Tr::tr("the example of %1")},
                                        {"summary", Tr::tr("the summary of %1")}};
    const QString part = name.section(" of ", 0, 0);
    return parts.contains(part) ? parts[part].arg(name.section(" of ", 1).section(u'.', -1)) : name;
}

QString explain(const PageStatus& status) {
    constexpr Index mostChanges = 6;
    if (status.log.endsBroken)
        return status.log.failures.last().message();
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

QString describe(const ReviewEvent& event) {
    const std::array phrases{Tr::tr("%1 submitted"), Tr::tr("%1 approved"), Tr::tr("%1 requested changes"),
                             Tr::tr("%1 reset the review")};
    return event.at.toLocalTime().toString("yyyy-MM-dd HH:mm") + u'\n' +
           phrases[int(event.action)].arg(event.by);
}

} // namespace

ReviewPanel::ReviewPanel(QWidget* parent)
    : QWidget(parent), icon_(new QLabel), state_(new QLabel), explanation_(new QLabel),
      history_(new QListWidget) {
    state_->setObjectName("reviewState");
    QFont heading = state_->font();
    heading.setBold(true);
    state_->setFont(heading);
    explanation_->setTextFormat(Qt::PlainText);
    explanation_->setWordWrap(true);
    explanation_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    history_->setAccessibleName(Tr::tr("Review history"));
    history_->setWordWrap(true);
    history_->setTextElideMode(Qt::ElideNone);
    history_->setResizeMode(QListView::Adjust);
    history_->setSpacing(3);
    history_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    history_->setSelectionMode(QAbstractItemView::NoSelection);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    auto* title = new QHBoxLayout;
    title->addWidget(icon_);
    title->addWidget(state_, 1);
    layout->addLayout(title);
    layout->addWidget(explanation_);
    const std::pair<ReviewAction, QString> names[] = {
        {ReviewAction::Submit, Tr::tr("Submit for Review")},
        {ReviewAction::Approve, Tr::tr("Approve")},
        {ReviewAction::RequestChanges, Tr::tr("Request Changes")},
        {ReviewAction::Reset, Tr::tr("Reset to Draft")}};
    for (const auto& [kind, name] : names) {
        auto* action = actions_[kind] = new QAction(name, this);
        auto* button = new QPushButton(name);
        button->setObjectName(actionKey(kind));
        // A click must not take the cursor out of the editor.
        button->setFocusPolicy(Qt::TabFocus);
        connect(action, &QAction::triggered, this, [this, kind] { emit requested(kind); });
        connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        layout->addWidget(button);
    }
    layout->addWidget(history_, 1);
    setStatus({});
}

void ReviewPanel::setStatus(const std::optional<PageStatus>& status) {
    using enum ReviewState;
    const QMap<ReviewAction, ReviewState> outcomes{{ReviewAction::Submit, InReview},
                                                   {ReviewAction::Approve, Approved},
                                                   {ReviewAction::RequestChanges, ChangesRequested},
                                                   {ReviewAction::Reset, Draft}};
    for (const auto& [kind, action] : actions_.asKeyValueRange())
        action->setEnabled(status && status->review != outcomes[kind]);
    icon_->setPixmap(status ? reviewIcon(status->review).pixmap(20) : QPixmap());
    state_->setText(status ? reviewLabel(status->review) : QString());
    explanation_->setText(status ? explain(*status) : Tr::tr("Open a page of the project to review it."));
    history_->clear();
    for (const ReviewEvent& event : status ? status->log.events : QList<ReviewEvent>())
        history_->insertItem(0, describe(event));
}

} // namespace diglot
