#pragma once

#include "assist/snippets/section_snippets.h"

#include <QObject>

namespace diglot {

class DocumentEditor;
class SnippetHint;

/// Offers snippets as the writer types, inserts them, and leads Tab through their fields.
class SnippetAssistant : public QObject {
    Q_OBJECT
public:
    explicit SnippetAssistant(DocumentEditor* editor);

    /// False where no such section can stand, as in Python code.
    bool insert(const QString& key);
    /// True if the key was meant for a snippet.
    bool handleKey(int key);
    /// Runs what the writer types, and repeats it in the field's mirrors within the same step of undo.
    void type(const std::function<void()>& input);

private:
    void accept(const SnippetOffer& offer);
    void followEdit(const Edit& edit);
    void followCursor();
    void offerAtCursor();
    void visitField(Index number);
    void stepToField(int by);
    void stepToChoice(int by);
    void showFields();

    DocumentEditor* editor_;
    SnippetHint* hint_;
    std::optional<SnippetOffer> offer_;
    /// The fields, then the empty range at the snippet's end. Empty when no snippet is being filled in.
    QList<SnippetField> stops_;
    Index currentStop_ = 0;
};

} // namespace diglot
