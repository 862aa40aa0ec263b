#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkNoteForm(Check& check) {
    for (const EntryReading& entry : check.page.entries) {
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
        QT_TRANSLATE_NOOP(
            "Tr", "A note on a Chinese page is a plain term, in a project that uses the note directive."),
        {"//- diglot.toml\n[habits]\nnotes-zh = \"directive\"\n//- clip_cn.rst\n.. py:function:: pkg.clip()\n\n    说明：\n        不修改输入。\n",
         "说明：", ".. note::"},
        Rule::LearnsHabits | Rule::RepairsMarkup};
}

} // namespace diglot::rules
