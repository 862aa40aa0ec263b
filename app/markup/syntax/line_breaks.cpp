#include "markup/syntax/line_breaks.h"

#include "markup/flavours.h"

#include <QRegularExpression>

namespace diglot {

bool mayOpenBlock(QStringView text) {
    static const QRegularExpression opening(
        R"(\A *(?:[-*+=~:.#_|>!?•‣⁃]+(?: |\z)|[>#<]|\(?\w{1,9}[.)](?: |\z)|`{3}|~{3}|\$\$|:[^:`]+:(?: |\z)))");
    constexpr Index longest = 40;
    return opening.matchView(text.left(longest)).hasMatch();
}

bool hasLinesOfItsOwn(const ParsedDocument& document, const Node& paragraph) {
    static const QRegularExpression foreign(
        R"(^[ \t>]*(?:!!!|\?\?\?|:::|===|\$\$|\{%|\{\{[<%]|--8<--|\||: |<<<<<<<))",
        QRegularExpression::MultilineOption);
    const QStringView source = document.sourceOf(paragraph);
    bool hasBreak = source.contains(u"\\\n");
    visit(paragraph, [&hasBreak](const Node& node) {
        hasBreak = hasBreak || node.kind == Kind::LineBreak || node.kind == Kind::MathBlock;
    });
    return hasBreak || (isInMarkdown(document) && foreign.matchView(source).hasMatch());
}

Index startOfWords(const ParsedDocument& document, const Node& paragraph) {
    static const QRegularExpression alert(R"(\A\[![A-Za-z]+\][ \t]*\n[ \t>]*)");
    return paragraph.place.range.begin +
           (isInMarkdown(document) ? alert.matchView(document.sourceOf(paragraph)).capturedLength() : 0);
}

} // namespace diglot
