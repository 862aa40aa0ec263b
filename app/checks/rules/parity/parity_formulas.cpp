#include "checks/lone_blocks.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

// Words within a formula are translated, and spacing and sizes are a matter of taste.
QString bareFormula(QString formula) {
    static const QRegularExpression incidental(
        R"(\\(?:text\w*|mbox)\{[^{}]*\}|\\(?:left|right|q?quad|mathrm|rm|[,;! \\])|[^\x00-\x7f]|[{}&,.])");
    // An argument may be written as a subscript or in brackets.
    static const QRegularExpression argument(R"((?<=[A-Za-z])\((\\[a-z]+)\))");
    static const QRegularExpression doubleBar(R"(\\[lr]?Vert|\\parallel|\\\|)");
    static const QRegularExpression bar(R"(\\[lr]?vert|\\mid)");
    return formula.replace(doubleBar, "||").replace(bar, "|").remove(incidental).replace(argument, "_\\1");
}

// A formula that is written in words is translated, and only its signs and numbers can be compared.
bool differsOnlyInWords(const AlignedPart& part, const Link& link) {
    static const QRegularExpression word(R"((?<![\\A-Za-z])[A-Za-z]+(?:\\?[_-][A-Za-z]+)*)");
    PerLanguage<QString> formulas;
    for (const Language language : bothLanguages) {
        for (Index block = link[language].begin; block < link[language].end; ++block) {
            visit(part.blocks[language][block].node, [&](const Node& node) {
                if (node.kind == Kind::Math || node.kind == Kind::MathBlock)
                    formulas[language] += node.plainText();
            });
        }
    }
    const auto signsOf = [](QString formula) {
        return bareFormula(formula.remove(word)).removeIf([](QChar each) {
            return each.isSpace() || each == u'_' || each == u'\\';
        });
    };
    return countHan(formulas.chinese) > 0 && signsOf(formulas.chinese) == signsOf(formulas.english);
}

// The other language may run the formula into the sentence before it.
bool standsInLine(const BlockAt& lone) {
    const AlignedPart& part = *lone.part;
    const Language other = otherLanguage(lone.language);
    const Link* link = part.linkOf(lone.language, lone.block - 1);
    const auto countIn = [&](Language language) {
        Index count = 0;
        for (Index block = (*link)[language].begin; block < (*link)[language].end; ++block)
            count += Ingredients::of(part.blocks[language][block]).formulas.size();
        return count;
    };
    const auto formulasAt = [&part](Language language, Index block) {
        QStringList formulas = Ingredients::of(part.blocks[language][block]).formulas;
        std::ranges::transform(formulas, formulas.begin(), bareFormula);
        return formulas;
    };
    // Or it may have it within one paragraph that stands for the text on both sides of it.
    for (const Link* beside : {link, part.linkOf(lone.language, lone.block + 1)}) {
        for (Index block = beside ? (*beside)[other].begin : 0; beside && block < (*beside)[other].end;
             ++block) {
            if (formulasAt(other, block).contains(formulasAt(lone.language, lone.block).value(0)))
                return true;
        }
    }
    return link && countIn(other) > countIn(lone.language);
}

void checkParityFormulas(Check& check) {
    for (const BlockAt& lone : loneBlocks(check)) {
        if (lone.part->blocks[lone.language][lone.block].type == Block::Formula && !liesInLoneSection(lone) &&
            !standsInLine(lone))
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
        if (!only.chinese.isEmpty() && !only.english.isEmpty() && !differsOnlyInWords(*part, link))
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
