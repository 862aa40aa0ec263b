#pragma once

#include <QPlainTextEdit>

namespace diglot {

/// Shows a unified diff in colour.
class DiffView : public QPlainTextEdit {
    Q_OBJECT
public:
    explicit DiffView(QWidget* parent = nullptr);

    /// Scrolls to the hunk that holds this line of the old text, counted from 1.
    void showLine(qsizetype line);
};

/// Shows a diff under a question. True if the writer takes the action.
bool confirmDiff(QWidget* parent, const QString& question, const QString& diff, const QString& action);

} // namespace diglot
