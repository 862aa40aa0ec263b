#include "checks/code_comparison.h"

#include "assist/api/example_forms.h"
#include "bilingual/block_content.h"
#include "python/tokenizer.h"

namespace diglot {
namespace {

// A notebook's strings are the labels of its plots and the words that it prints, which get translated.
QString withStringsEmptied(const QString& statement) {
    QString code;
    python::Tokenizer tokenizer(statement);
    for (QList<python::Token> tokens; tokenizer.nextLine(tokens);) {
        for (const python::Token& token : std::as_const(tokens)) {
            if (token.type != python::Token::String)
                code += token.text;
            else if (!code.endsWith(u"''"))
                code += u"''";
        }
    }
    // A formatter adds a last comma where a longer string makes it break the line.
    return code.replace(",)", ")").replace(",]", "]").replace(",}", "}");
}

} // namespace

std::optional<CodeDifference> codeDifferenceOf(const AlignedPart& part, const Link& link) {
    PerLanguage<QStringList> statements;
    const bool ofNotebook = isNotebook(part.documents.chinese) || isNotebook(part.documents.english);
    for (const Language language : bothLanguages) {
        for (Index at = link[language].begin; at < link[language].end; ++at) {
            const Block& block = part.blocks[language][at];
            if (block.type != Block::Code || block.node.kind == Kind::CopiedExample || !block.isOwn())
                return {};
            statements[language] += statementsOf(block.node.text);
        }
        statements[language].removeIf([ofNotebook](const QString& line) {
            return line.startsWith(u"//") || (ofNotebook && withStringsEmptied(line) == u"''");
        });
    }
    const auto bare = [](const QString& line) {
        return line.section("//", 0, 0).remove(u' ').replace(u'"', u'\'');
    };
    const auto [chinese, english] = std::ranges::mismatch(
        statements.chinese, statements.english, [&](const QString& first, const QString& second) {
            const QString code = ofNotebook ? withStringsEmptied(first) : first;
            return countHan(code) > 0 ||
                   (ofNotebook ? code == withStringsEmptied(second) : bare(first) == bare(second));
        });
    const PerLanguage<QString> lines{statements.chinese.value(chinese - statements.chinese.begin()),
                                     statements.english.value(english - statements.english.begin())};
    if (lines == PerLanguage<QString>() ||
        countHan(ofNotebook ? withStringsEmptied(lines.chinese) : lines.chinese) > 0)
        return {};
    const Range range = part.rangeOf(Language::Chinese, link.chinese);
    const Index at = std::max<Index>(range.of(part.texts.chinese).indexOf(lines.chinese.left(40)), 0);
    return CodeDifference{firstLineOf(part.texts.chinese, {range.begin + at, range.end}), lines};
}

} // namespace diglot
