#include "bilingual/block_content.h"
#include "checks/lone_blocks.h"

namespace diglot::rules {
namespace {

void compareRoles(Check& check, const AlignedPart& part) {
    // Parameters have rules of their own, and the rest are only ways to group text.
    static const QStringList compared{"returns", "yields", "raises",     "examples", "inputs",
                                      "outputs", "shape",  "attributes", "platforms"};
    const auto firstWith = [&part](Language language, const QString& role) {
        const Blocks& blocks = part.blocks[language];
        const auto found = std::ranges::find_if(blocks, [&role](const Block& each) {
            return each.role == role && each.type != Block::Heading && each.admonition.isEmpty();
        });
        return found == blocks.end() ? -1 : found - blocks.begin();
    };
    for (const QString& role : compared) {
        const PerLanguage<Index> first{firstWith(Language::Chinese, role),
                                       firstWith(Language::English, role)};
        if (first.english >= 0)
            check.otherwiseUsual("section-" + role, first.chinese >= 0 ? "present" : "absent");
        const Language language = first.chinese >= 0 ? Language::Chinese : Language::English;
        if ((first.chinese >= 0) == (first.english >= 0) ||
            (language == Language::English && part.englishOnlyRoles.contains(role)) ||
            !part.blocks[language][first[language]].isOwn())
            continue;
        const Block& block = part.blocks[language][first[language]];
        if (const QString words = wordingOf(block);
            block.node.kind == Kind::CopiedExample || words.startsWith(u"None") || words.startsWith(u"无"))
            continue;
        Problem& problem = reportLone(
            check, {&part, language, first[language]},
            Tr::tr("The section “%1” is in %2 only.")
                .arg(check.project.settings.dialect.titleOfRole(role, language), languageName(language)));
        if (const Block heading = part.blocks[language].value(first[language] - 1);
            heading.type == Block::Heading && heading.isOwn())
            problem.range = heading.range;
    }
}

/// The number of the block after a heading's section, if next to none of the section has a counterpart.
std::optional<Index> endOfLoneSection(const BlockAt& heading) {
    const Blocks& blocks = heading.part->blocks[heading.language];
    Index end = heading.block + 1;
    Index linked = 0;
    for (; end < blocks.size() &&
           (blocks[end].node.kind != Kind::Title || blocks[end].depth > blocks[heading.block].depth);
         ++end)
        linked += heading.part->linkOf(heading.language, end) ||
                          (blocks[end].type == Block::Code &&
                           standsInOtherText({heading.part, heading.language, end}))
                      ? 1
                      : 0;
    return linked * 5 <= end - heading.block - 1 ? std::optional(end) : std::nullopt;
}

void checkParitySections(Check& check) {
    for (const AlignedPart* part : check.translatedParts()) {
        if (!part->entry.isEmpty())
            compareRoles(check, *part);
    }
    BlockAt reportedUntil;
    for (const BlockAt& lone : loneBlocks(check)) {
        const Block& block = lone.part->blocks[lone.language][lone.block];
        const bool isInReported = lone.part == reportedUntil.part &&
                                  lone.language == reportedUntil.language && lone.block < reportedUntil.block;
        if (block.type != Block::Heading || block.node.kind != Kind::Title || isInReported ||
            wordingOf(block).isEmpty())
            continue;
        const auto end = endOfLoneSection(lone);
        Problem& problem = reportLone(
            check, lone,
            (end ? Tr::tr("The section “%1” is in %2 only.") : Tr::tr("The heading “%1” is in %2 only."))
                .arg(excerpt(wordingOf(block)), languageName(lone.language)));
        if (end)
            reportedUntil = {lone.part, lone.language, *end};
        else
            problem.severity = Severity::Info;
    }
}

} // namespace

Rule paritySections() {
    return {
        "parity-sections",
        Severity::Warning,
        checkParitySections,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A section is in one language only. Sections that a project's Chinese pages always leave to the docstring are not asked for."),
        {"//- guide_cn.md\n# 指南\n\n正文。\n//- guide_en.md\n# Guide\n\nText.\n\n## Limits\n",
         "\n## Limits\n", ""},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
