#include "checks/lone_blocks.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// Words within a formula are translated, and spacing and sizes are a matter of taste.
QString bareFormula(QString formula) {
    static const QRegularExpression incidental(
        R"(\\(?:text\w*|mbox)\{[^{}]*\}|\\(?:left|right|q?quad|mathrm|rm|[,;! \\])|[^\x00-\x7f]|[{}&,.])");
    return formula.remove(incidental);
}

void checkParityFormulas(Check& check) {
    for (const BlockAt& lone : loneBlocks(check)) {
        if (lone.part->blocks[lone.language][lone.block].type == Block::Formula && !liesInLoneSection(lone))
            reportLone(check, lone, Tr::tr("This formula is in %1 only.").arg(languageName(lone.language)));
    }
    const auto formulas = [](const Ingredients& found) {
        QStringList bare;
        std::ranges::transform(found.formulas, std::back_inserter(bare), bareFormula);
        return bare;
    };
    for (const auto& [part, link, only] : ingredientDifferences(check, formulas)) {
        const bool isDisplayed = part->blocks.chinese[link.chinese.begin].type == Block::Formula &&
                                 part->blocks.english[link.english.begin].type == Block::Formula;
        if (!only.chinese.isEmpty() && !only.english.isEmpty())
            reportLinked(check, *part, link, Language::Chinese,
                         Tr::tr("A formula differs between the languages: %1 in Chinese, %2 in English.")
                             .arg(excerpt(only.chinese.first()), excerpt(only.english.first())))
                .severity = isDisplayed ? Severity::Warning : Severity::Info;
    }
}

} // namespace

Rule parityFormulas() {
    return {"parity-formulas",
            Severity::Warning,
            checkParityFormulas,
            QT_TRANSLATE_NOOP("Tr", "A formula is in one language only, or differs between them."),
            {"//- guide_cn.md\n# 指南\n\n$$\ny = x^2\n$$\n//- guide_en.md\n# Guide\n\n$$\ny = x^3\n$$\n",
             "x^3", "x^2"}};
}

} // namespace diglot::rules
