#pragma once

#include <QWidget>

namespace diglot {

class DocumentEditor;

/// Shows in grey, at the cursor, the text that Tab would insert.
class SnippetHint : public QWidget {
    Q_OBJECT
public:
    explicit SnippetHint(DocumentEditor* editor);

    void present(const QString& snippet);
    void presentChoices(const QStringList& choices);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    DocumentEditor* editor_;
    /// What completes the cursor's line, and the lines that follow it.
    QString completion_;
    QStringList lines_;
};

} // namespace diglot
