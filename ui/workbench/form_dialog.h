#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>

class QLineEdit;
class QPlainTextEdit;

namespace diglot {

/// A few fields under some plain text, with one action and Cancel. Ctrl+Enter takes the action.
class FormDialog : public QDialog {
    Q_OBJECT
public:
    FormDialog(QWidget* parent, const QString& action, const QString& text);

    template <typename Widget>
    Widget* add(Widget* widget) {
        fields_->addWidget(widget);
        return widget;
    }
    /// Under a label. Its text is selected.
    QLineEdit* addLine(const QString& name, const QString& text = {});
    /// Shows or hides one with its label.
    void showLine(QLineEdit* line, bool isShown);
    QPlainTextEdit* addText(const QString& name);
    /// Adds a button that closes the dialog with this result.
    void addChoice(const QString& text, int result);
    /// The action can be taken while `isComplete` says so.
    bool run(const std::function<bool()>& isComplete);
    void validate();

private:
    QBoxLayout* fields_;
    QDialogButtonBox* buttons_;
    QPushButton* accept_;
    std::function<bool()> isComplete_;
};

} // namespace diglot
