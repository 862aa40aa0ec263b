#include "checks/code_comparison.h"
#include "checks/lone_blocks.h"

namespace diglot::rules {
namespace {

void checkParityCode(Check& check) {
    for (const BlockAt& lone : loneBlocks(check)) {
        if (lone.part->blocks[lone.language][lone.block].type == Block::Code && !liesInLoneSection(lone) &&
            !standsInOtherText(lone))
            reportLone(check, lone, Tr::tr("This code is in %1 only.").arg(languageName(lone.language)));
    }
    for (const AlignedPart* part : check.translatedParts()) {
        for (const Link& link : part->entry.isEmpty() ? part->links : QList<Link>()) {
            if (const auto difference = codeDifferenceOf(*part, link))
                check
                    .report(
                        part->documents.chinese, difference->range,
                        Tr::tr("The code differs between the languages: “%1” in Chinese, “%2” in English.")
                            .arg(excerpt(difference->lines.chinese), excerpt(difference->lines.english)))
                    .severity = Severity::Info;
        }
    }
}

} // namespace

Rule parityCode() {
    return {
        "parity-code",
        Severity::Warning,
        checkParityCode,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A block of code is in one language only. Code that differs is noted, leaving out comments, output and translated strings."),
        {"//- guide_cn.md\n# 指南\n\n```python\nrun(size=2)\n```\n//- guide_en.md\n# Guide\n\n```python\nrun(size=3)\n```\n",
         "size=3", "size=2"}};
}

} // namespace diglot::rules
