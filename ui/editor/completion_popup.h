#pragma once

#include "assist/completion/completion.h"

#include <QTreeWidget>

namespace diglot {

class DocumentEditor;

/// The list of completions under the cursor. It never takes the focus, so an input method keeps working.
class CompletionPopup : public QTreeWidget {
    Q_OBJECT
public:
    explicit CompletionPopup(DocumentEditor* editor);

    void offer();
    /// Offers where the line so far invites it, and otherwise closes.
    void followTyping();
    /// True if the key was meant for the list.
    bool handleKey(int key);

private:
    void accept();

    DocumentEditor* editor_;
    Index typed_ = 0;
};

} // namespace diglot
