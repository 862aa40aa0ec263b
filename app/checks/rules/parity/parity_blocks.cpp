#include "checks/lone_blocks.h"

namespace diglot::rules {
namespace {

void checkParityBlocks(Check& check) {
    for (const BlockAt& lone : loneBlocks(check)) {
        const Block& block = lone.part->blocks[lone.language][lone.block];
        const bool isParameter =
            block.type == Block::Parameter && (block.role == u"parameters" || block.role == u"keywords");
        if (block.isProse() && block.type != Block::Heading && !isParameter && !liesInLoneSection(lone))
            reportLone(check, lone,
                       Tr::tr("This text has no counterpart in %1.")
                           .arg(languageName(otherLanguage(lone.language))));
    }
}

} // namespace

Rule parityBlocks() {
    return {"parity-blocks",
            Severity::Info,
            checkParityBlocks,
            QT_TRANSLATE_NOOP(
                "Tr", "A paragraph, list item or table row has no counterpart in the other language."),
            {"//- guide_cn.md\n# 指南\n//- guide_en.md\n# Guide\n\nRead this first.\n", "# 指南\n",
             "# 指南\n\n请先阅读本页。\n"}};
}

} // namespace diglot::rules
