#pragma once

#include "editor/document_editor.h"
#include "workspace/page_examiner.h"

namespace diglot {

/// Ties the two editors together: it highlights the counterpart of the block at the cursor, and keeps the
/// other editor at the same place.
class CounterpartLink : public QObject {
    Q_OBJECT
public:
    CounterpartLink(const PageExaminer& examiner, QObject* parent);

    void setEditor(Language language, DocumentEditor* editor);
    void setScrollsTogether(bool together) { scrollsTogether_ = together; }
    /// None while the report is out of date.
    BlockAt blockAtCursor(Language language) const;
    /// Puts the other editor's cursor at the counterpart.
    void jumpFrom(Language language);

signals:
    /// The writer moved about on this side.
    void led(diglot::Language language);
    void cursorMoved(diglot::Language language);

private:
    BlockAt blockAt(Language language, Index offset) const;
    void followCursor(Language language);
    void followScrolling(Language language);

    const PageExaminer& examiner_;
    PerLanguage<QPointer<DocumentEditor>> editors_;
    bool scrollsTogether_ = true;
    bool isFollowing_ = false;
};

} // namespace diglot
