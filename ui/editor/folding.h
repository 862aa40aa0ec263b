#pragma once

#include "assist/navigation/folds.h"

#include <QObject>
#include <QTextCursor>

namespace diglot {

class DocumentEditor;

/// Hides and shows an editor's lines. A fold opens when the cursor or an edit gets into it, so that nothing
/// is changed unseen.
class Folding : public QObject {
    Q_OBJECT
public:
    enum class State : quint8 { Plain, Open, Closed };

    explicit Folding(DocumentEditor* editor);

    /// Of the fold that `line` introduces.
    State stateOf(const QTextBlock& line) const;
    void toggle(const QTextBlock& line);
    /// The innermost open fold at the cursor. False if there is none.
    bool closeAtCursor();
    bool openAtCursor();
    /// Leaves open a fold that holds the whole text, which would hide the others.
    bool closeAll();
    bool openAll();

private:
    /// Both follow their text through edits.
    struct Closed {
        QTextCursor head, body;
    };

    QList<Fold> folds() const;
    void close(const QList<Fold>& folds);
    bool open(const std::function<bool(const Closed&)>& isChosen);
    void showLines();

    DocumentEditor* editor_;
    QList<Closed> closed_;
};

} // namespace diglot
