#include "bilingual/drafts/draft_marks.h"
#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkMachineDrafts(Check& check) {
    const DraftMarks marks = DraftMarks::of(check.project, check.page);
    for (const MarkedDraft& draft : marks.drafts) {
        const Reading& reading = **std::ranges::find(check.documents, draft.document, &Reading::id);
        check.report(draft.document, firstLineOf(reading.text, draft.range),
                     Tr::tr("A machine drafted this, and nobody has confirmed it yet."));
    }
    for (const Failure& failure : check.documents.isEmpty() ? QList<Failure>() : marks.failures) {
        const Reading& reading = *check.documents.first();
        check.report(reading.id, firstLineOf(reading.text, {0, reading.text.size()}),
                     Tr::tr("This page has the mark of a machine draft that cannot be read. %1")
                         .arg(failure.message()));
    }
}

} // namespace

Rule machineDraft() {
    return {
        "machine-draft",
        Severity::Warning,
        checkMachineDrafts,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A machine drafted a block, and nobody has confirmed it. The page cannot be approved until someone has."),
        {"//- guide_cn.md\n请先阅读本页。\n//- guide_en.md\nRead this page first.\n"
         "//- .diglot/reviews/guide_cn.md.review/drafts/1.toml\nlanguage = 'zh'\ntext = '请先阅读本页。'\n",
         "\n请先阅读本页。", "\n动手之前，务必通读这份说明。"}};
}

} // namespace diglot::rules
