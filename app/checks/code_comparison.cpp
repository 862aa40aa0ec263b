#include "checks/code_comparison.h"

#include "assist/api/example_forms.h"
#include "bilingual/block_content.h"

namespace diglot {

std::optional<CodeDifference> codeDifferenceOf(const AlignedPart& part, const Link& link) {
    PerLanguage<QStringList> statements;
    for (const Language language : bothLanguages) {
        for (Index at = link[language].begin; at < link[language].end; ++at) {
            const Block& block = part.blocks[language][at];
            if (block.type != Block::Code || block.node.kind == Kind::CopiedExample || !block.isOwn())
                return {};
            statements[language] += statementsOf(block.node.text);
        }
        statements[language].removeIf([](const QString& line) { return line.startsWith(u"//"); });
    }
    const auto bare = [](const QString& line) {
        return line.section("//", 0, 0).remove(u' ').replace(u'"', u'\'');
    };
    const auto [chinese, english] = std::ranges::mismatch(
        statements.chinese, statements.english, [&bare](const QString& first, const QString& second) {
            return countHan(first) > 0 || bare(first) == bare(second);
        });
    const PerLanguage<QString> lines{statements.chinese.value(chinese - statements.chinese.begin()),
                                     statements.english.value(english - statements.english.begin())};
    if (lines == PerLanguage<QString>() || countHan(lines.chinese) > 0)
        return {};
    const Range range = part.rangeOf(Language::Chinese, link.chinese);
    const Index at = std::max<Index>(range.of(part.texts.chinese).indexOf(lines.chinese.left(40)), 0);
    return CodeDifference{firstLineOf(part.texts.chinese, {range.begin + at, range.end}), lines};
}

} // namespace diglot
