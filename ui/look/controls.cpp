#include "look/controls.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRegularExpression>
#include <QToolButton>

namespace diglot {

QString plainTitleOf(const QAction& action) {
    static const QRegularExpression mnemonic(R"(\(&.\)|&(?!&))");
    return action.text().remove(mnemonic);
}

QToolButton* newFlatButton(const QString& name, const QIcon& icon) {
    auto* button = new QToolButton;
    button->setText(name);
    button->setIcon(icon);
    button->setToolTip(icon.isNull() ? QString() : name);
    button->setAutoRaise(true);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

QToolButton* newActionButton(QAction* action, const QIcon& icon, const QString& text) {
    const QString name = plainTitleOf(*action);
    QToolButton* button = newFlatButton(text.isEmpty() ? name : text, icon);
    const auto follow = [button, action, name] {
        const QString key = action->shortcut().toString(QKeySequence::NativeText);
        button->setToolTip(key.isEmpty() ? name : u"%1 (%2)"_s.arg(name, key));
        button->setEnabled(action->isEnabled());
        button->setCheckable(action->isCheckable());
        button->setChecked(action->isChecked());
    };
    QObject::connect(action, &QAction::changed, button, follow);
    QObject::connect(button, &QToolButton::clicked, action, [action, follow] {
        action->trigger();
        follow();
    });
    follow();
    return button;
}

QLineEdit* newField(const QString& name) {
    auto* field = new QLineEdit;
    field->setPlaceholderText(name);
    field->setAccessibleName(name);
    field->setClearButtonEnabled(true);
    return field;
}

QLabel* newNote(const QString& text) {
    auto* note = new QLabel(text);
    note->setTextFormat(Qt::PlainText);
    note->setWordWrap(true);
    note->setForegroundRole(QPalette::PlaceholderText);
    QSizePolicy policy = note->sizePolicy();
    policy.setHorizontalPolicy(QSizePolicy::Ignored);
    note->setSizePolicy(policy);
    return note;
}

QBoxLayout* newRow(const QList<QWidget*>& widgets, int stretched) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins({});
    row->setSpacing(smallGap);
    for (int number = 0; number < widgets.size(); ++number)
        row->addWidget(widgets[number], number == stretched ? 1 : 0);
    return row;
}

QBoxLayout* newPanelLayout(QWidget* panel) {
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(panelMargin, panelMargin, panelMargin, smallGap);
    layout->setSpacing(smallGap);
    return layout;
}

} // namespace diglot
