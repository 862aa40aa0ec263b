#include "workbench/form_dialog.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace diglot {

FormDialog::FormDialog(QWidget* parent, const QString& action, const QString& text)
    : QDialog(parent), fields_(new QVBoxLayout), buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)),
      accept_(buttons_->addButton(action, QDialogButtonBox::AcceptRole)) {
    setWindowTitle(action);
    setMinimumWidth(560);
    auto* label = add(new QLabel(text));
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    auto* layout = new QVBoxLayout(this);
    layout->addLayout(fields_);
    layout->addWidget(buttons_);
    accept_->setDefault(true);
    addAction({}, QKeySequence("Ctrl+Return"), accept_, &QPushButton::click);
    connect(buttons_, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

QLineEdit* FormDialog::addLine(const QString& name, const QString& text) {
    auto* label = add(new QLabel(name));
    auto* field = add(new QLineEdit(text));
    label->setBuddy(field);

    field->setAccessibleName(name);
    field->selectAll();
    connect(field, &QLineEdit::textChanged, this, &FormDialog::validate);
    return field;
}

void FormDialog::showLine(QLineEdit* line, bool isShown) {
    line->setVisible(isShown);
    fields_->itemAt(fields_->indexOf(line) - 1)->widget()->setVisible(isShown);
}

QPlainTextEdit* FormDialog::addText(const QString& name) {
    auto* field = add(new QPlainTextEdit);
    field->setAccessibleName(name);
    field->setPlaceholderText(name);
    field->setTabChangesFocus(true);
    field->setMaximumHeight(field->fontMetrics().lineSpacing() * 7);
    connect(field, &QPlainTextEdit::textChanged, this, &FormDialog::validate);
    return field;
}

void FormDialog::addChoice(const QString& text, int result) {
    connect(buttons_->addButton(text, QDialogButtonBox::DestructiveRole), &QPushButton::clicked, this,
            [this, result] { done(result); });
}

bool FormDialog::run(const std::function<bool()>& isComplete) {
    isComplete_ = isComplete;
    validate();
    for (int number = fields_->count() - 1; number > 0; --number) {
        if (QWidget* field = fields_->itemAt(number)->widget();
            !field->isHidden() && field->focusPolicy() != Qt::NoFocus)
            field->setFocus();
    }
    return exec() == Accepted;
}

void FormDialog::validate() {
    accept_->setEnabled(isComplete_ && isComplete_());
}

} // namespace diglot
