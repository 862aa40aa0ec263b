#pragma once

#include <QObject>
#include <QTextCursor>

class QKeyEvent;

namespace diglot {

class DocumentEditor;

/// Cursors besides the editor's own. What is typed happens at all of them, as one step of undo. Any other
/// edit or move of the cursor ends them.
class ExtraCursors : public QObject {
    Q_OBJECT
public:
    explicit ExtraCursors(DocumentEditor* editor);

    bool isEmpty() const { return extra_.isEmpty(); }
    /// The new cursor becomes the editor's own.
    void add(const QTextCursor& cursor);
    bool addOnNextLine(bool below);
    /// Selects the word at the cursor, or adds the next place that has the selected text.
    bool addNextOccurrence();

    /// True if the key was carried out at every cursor.
    bool handleKey(const QKeyEvent& event);
    /// With as many lines as cursors, each gets one.
    void paste(const QString& text);
    /// Runs `compose` for the editor's own cursor, and repeats what the input method commits at the others.
    void compose(const QString& committed, const std::function<void()>& compose);
    /// The selections in order, one to a line.
    QString selectedText() const;
    void paint() const;

private:
    QList<QTextCursor> all() const;
    void forEach(const std::function<void(QTextCursor&)>& act);
    void edit(const std::function<void(QTextCursor&)>& act);
    void show();

    DocumentEditor* editor_;
    QList<QTextCursor> extra_;
    bool isActing_ = false;
};

} // namespace diglot
