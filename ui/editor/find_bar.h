#pragma once

#include <QPointer>
#include <QWidget>

class QLabel;
class QLineEdit;

namespace diglot {

class DocumentEditor;

/// Finds text in one editor as it is typed. Case counts only if the text has a capital letter.
class FindBar : public QWidget {
    Q_OBJECT
public:
    explicit FindBar(QWidget* parent = nullptr);

    void setEditor(DocumentEditor* editor);
    void open();
    void findNext() { find(Direction::Next); }
    void findPrevious() { find(Direction::Previous); }

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Direction : quint8 { Stay, Here, Next, Previous };

    void find(Direction direction);
    void dismiss();

    QPointer<DocumentEditor> editor_;
    QLineEdit* field_;
    QLabel* count_;
};

} // namespace diglot
