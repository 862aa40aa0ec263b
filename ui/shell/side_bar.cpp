#include "shell/side_bar.h"

#include "features/navigation/focus_order.h"
#include "look/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QToolButton>

namespace diglot {

SideBar::SideBar() : rail_(new QWidget) {
    rail_->setObjectName("rail");
    rail_->setProperty(panelProperty, true);
    auto* buttons = new QVBoxLayout(rail_);
    buttons->setContentsMargins(smallGap, smallGap, 0, smallGap);
    buttons->setSpacing(smallGap);
    buttons->addStretch();
}

QAction* SideBar::add(const QString& name, const QString& title, Icon icon, QWidget* panel) {
    panel->setObjectName(name);
    panel->setAccessibleName(title);
    panel->setProperty(panelProperty, true);
    addWidget(panel);
    auto* action = new QAction(title, this);
    action->setCheckable(true);
    toggles_.emplace_back(name, action);
    connect(action, &QAction::triggered, this, [this, name, panel] {
        const bool closes = shown() == name && panel->isAncestorOf(window()->focusWidget());
        showPanel(closes ? QString() : name);
        if (!closes)
            panel->setFocus();
    });
    QToolButton* button = newActionButton(action, iconOf(icon));
    button->setIconSize({22, 22});
    button->setFixedSize(36, 36);
    // A click on the panel that shows closes it, wherever the keyboard is.
    button->disconnect(action);
    connect(button, &QToolButton::clicked, this,
            [this, name, action] { shown() == name ? showPanel({}) : action->trigger(); });
    static_cast<QBoxLayout*>(rail_->layout())->insertWidget(count() - 1, button);
    return action;
}

QString SideBar::shown() const {
    return isHidden() ? QString() : currentWidget()->objectName();
}

void SideBar::showPanel(const QString& name) {
    const QString before = shown();
    QWidget* panel = name.isEmpty() ? nullptr : findChild<QWidget*>(name, Qt::FindDirectChildrenOnly);
    if (panel)
        setCurrentWidget(panel);
    setVisible(panel != nullptr);
    for (const auto& [each, action] : std::as_const(toggles_))
        action->setChecked(each == name);
    if (shown() != before)
        emit shownChanged();
}

} // namespace diglot
