#include "markup/markdown/myst_lines.h"

#include <QRegularExpression>

namespace diglot::markdown {

QList<MystBlock> maskMystBlocks(QString& text, Range prose, const MarkupSettings& settings) {
    static const QRegularExpression start(
        R"(^ {0,3}(?:(?<comment>%.*|\+\+\+.*)$|(?<label>\([^()\n]+\)=) *$|(?<attributes>\{[#.][^{}\n]*\}|\{\w+=[^{}\n]*\}) *$|)"
        R"((?<formula>\\begin\{(?<name>(?:equation|multline|gather|align|alignat|flalign|[pbBvV]?matrix|eqnarray)\*?)\})|(?<definition>[:~]) +\S))",
        QRegularExpression::MultilineOption);
    QList<MystBlock> blocks;
    const QString original = prose.of(text).toString();
    QSet<QString> unclosed;
    for (const auto& match : start.globalMatch(original)) {
        const auto rangeOf = [&](const char* group) {
            return Range{prose.begin + match.capturedStart(group), prose.begin + match.capturedEnd(group)};
        };
        if (!blocks.isEmpty() && prose.begin + match.capturedStart() < blocks.last().range.end)
            continue;
        // Of all these, Jupyter has only the environments.
        if (settings.isJupyter && !match.hasCaptured("formula"))
            continue;
        if (match.hasCaptured("comment")) {
            blocks.append({MystBlock::Comment, rangeOf("comment")});
        } else if (match.hasCaptured("label")) {
            blocks.append({MystBlock::Label, rangeOf("label")});
        } else if (match.hasCaptured("attributes") && settings.allowsInMarkdown("attrs_block")) {
            blocks.append({MystBlock::Attributes, rangeOf("attributes")});
        } else if (match.hasCaptured("definition") && settings.allowsInMarkdown("deflist") &&
                   match.capturedStart() > 0) {
            text[rangeOf("definition").begin] = u'+';
        } else if (match.hasCaptured("formula") && settings.allowsInMarkdown("amsmath")) {
            const QString closing = "\\end{" + match.captured("name") + u'}';
            if (const Index end =
                    unclosed.contains(closing) ? -1 : original.indexOf(closing, match.capturedEnd());
                end >= 0)
                blocks.append(
                    {MystBlock::Formula, {rangeOf("formula").begin, prose.begin + end + closing.size()}});
            else
                unclosed.insert(closing);
        }
    }
    for (const MystBlock& block : std::as_const(blocks)) {
        for (Index at = block.range.begin; at < block.range.end; ++at)
            text[at] = text.at(at) == u'\n' ? u'\n' : u' ';
    }
    return blocks;
}

} // namespace diglot::markdown
