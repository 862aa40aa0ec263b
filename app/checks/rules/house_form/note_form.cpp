#include "checks/check.h"

namespace diglot::rules {
namespace {

// Only a title on a line of its own begins a section of a docstring.
void reportInlineNotes(Check& check, const EntryReading& entry) {
    const Description& described = entry.described.english;
    for (const Block& block : described.blocks) {
        if (block.admonition == u"note")
            check.otherwiseUsual("notes-en", "section");
        else if (block.isProse() && block.isOwn() && block.role.isEmpty() &&
                 block.range.of(described.text).startsWith(u"Note: ") &&
                 check.otherwiseUsual("notes-en", "inline") == u"section")
            check.report(described.document, firstLineOf(described.text, block.range),
                         Tr::tr("Begin the text on the line below “Note:”, so that it is put in a box."),
                         entry.entry.name);
    }
}

void checkNoteForm(Check& check) {
    for (const EntryReading& entry : check.page.entries) {
        reportInlineNotes(check, entry);
        const Description& described = entry.described.chinese;
        bool wasInNote = false;
        for (const Block& block : described.blocks) {
            if (!std::exchange(wasInNote, block.admonition == u"note") && wasInNote)
                check.otherwiseUsual("notes-zh", "directive");
            if (block.type == Block::Heading && block.role == u"notes" && block.node.kind == Kind::Term &&
                block.isOwn() && check.otherwiseUsual("notes-zh", "term") == u"directive")
                offerReplacement(
                    check.report(
                        described.document, block.range,
                        Tr::tr("This project writes a note with “.. note::”, which puts it in a box."),
                        entry.entry.name),
                    ".. note::", false);
        }
    }
}

} // namespace

Rule noteForm() {
    return {
        "note-form",
        Severity::Info,
        checkNoteForm,
        QT_TRANSLATE_NOOP("Tr", "A note is plain text, in a project that puts its notes in boxes."),
        {"//- diglot.toml\n[habits]\nnotes-zh = \"directive\"\n//- clip_cn.rst\n.. py:function:: pkg.clip()\n\n    说明：\n        不修改输入。\n",
         "说明：", ".. note::"},
        Rule::LearnsHabits | Rule::RepairsMarkup};
}

} // namespace diglot::rules
