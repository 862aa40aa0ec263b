#include "page/counterpart_link.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace diglot {

CounterpartLink::CounterpartLink(const PageExaminer& examiner, QObject* parent)
    : QObject(parent), examiner_(examiner) {
    connect(&examiner, &PageExaminer::examined, this, [this] {
        for (const Language language : bothLanguages)
            followCursor(language);
    });
}

void CounterpartLink::setEditor(Language language, DocumentEditor* editor) {
    if (DocumentEditor* before = editors_[language]) {
        before->disconnect(this);
        before->verticalScrollBar()->disconnect(this);
        before->setLayer(DocumentEditor::Layer::Counterpart, {}, {});
    }
    editors_[language] = editor;
    if (!editor)
        return;
    connect(editor, &QPlainTextEdit::cursorPositionChanged, this,
            [this, language] { followCursor(language); });
    connect(editor, &DocumentEditor::focused, this, [this, language] { followCursor(language); });
    connect(editor->verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this, language] { followScrolling(language); });
    followCursor(otherLanguage(language));
}

BlockAt CounterpartLink::blockAt(Language language, Index offset) const {
    if (!editors_.chinese || !editors_.english || !examiner_.isCurrent())
        return {};
    const auto addressOf = [this](Language side) { return editors_[side]->source().id(); };
    return diglot::blockAt(examiner_.report().findings.parts, addressOf(language), offset,
                           addressOf(otherLanguage(language)));
}

BlockAt CounterpartLink::blockAtCursor(Language language) const {
    return editors_[language] ? blockAt(language, editors_[language]->textCursor().position()) : BlockAt();
}

void CounterpartLink::followCursor(Language language) {
    DocumentEditor* editor = editors_[language];
    DocumentEditor* other = editors_[otherLanguage(language)];
    if (!editor || editor->window()->focusWidget() != editor || isFollowing_)
        return;
    emit led(language);
    if (!examiner_.isCurrent())
        return;
    emit cursorMoved(language);
    editor->setLayer(DocumentEditor::Layer::Counterpart, {}, {});
    if (!other)
        return;
    const BlockAt block = blockAtCursor(language);
    const Range counterpart = block ? block.part->counterpartOf(language, block.block) : Range();
    QTextCharFormat format;
    format.setBackground(other->theme().field);
    other->setLayer(DocumentEditor::Layer::Counterpart, {counterpart}, format);
    const QScopedValueRollback following(isFollowing_, true);
    // It is put at the height of the writer's own block, unless it can be seen already.
    if (block && scrollsTogether_ &&
        !other->viewport()->rect().contains(
            other->cursorRect(other->cursorOver({counterpart.begin, counterpart.begin})))) {
        const Index begin = block.part->rangeOf(language, {block.block, block.block + 1}).begin;
        other->scrollToOffset(counterpart.begin);
        other->verticalScrollBar()->setValue(
            other->verticalScrollBar()->value() -
            std::max(editor->cursorRect(editor->cursorOver({begin, begin})).top(), 0) /
                editor->cursorRect().height());
    }
}

void CounterpartLink::followScrolling(Language language) {
    DocumentEditor* editor = editors_[language];
    DocumentEditor* other = editors_[otherLanguage(language)];
    const bool leads = editor->underMouse() ||
                       (editor->window()->focusWidget() == editor && !(other && other->underMouse()));
    if (isFollowing_ || !leads)
        return;
    emit led(language);
    const Index top = editor->topOffset();
    const BlockAt block = scrollsTogether_ ? blockAt(language, top) : BlockAt();
    if (!block)
        return;
    const Link* link = block.part->linkOf(language, block.block);
    const Range own = block.part->rangeOf(language, link ? (*link)[language] : Range());
    const Range theirs = block.part->counterpartOf(language, block.block);
    const QScopedValueRollback following(isFollowing_, true);
    other->scrollToOffset(
        theirs.begin +
        (own.isEmpty() ? 0 : std::clamp<Index>(top - own.begin, 0, own.size()) * theirs.size() / own.size()));
}

void CounterpartLink::jumpFrom(Language language) {
    if (const BlockAt block = blockAtCursor(language)) {
        const Index offset = block.part->counterpartOf(language, block.block).begin;
        const QScopedValueRollback following(isFollowing_, true);
        editors_[otherLanguage(language)]->select({offset, offset});
    }
}

} // namespace diglot
