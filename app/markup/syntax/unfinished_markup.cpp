#include "markup/syntax/unfinished_markup.h"

#include "markup/syntax/directive_heads.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {

std::optional<UnfinishedMarkup> UnfinishedMarkup::before(const Revision& revision, Index offset) {
    static const std::pair<Type, QRegularExpression> starts[] = {
        {Path, QRegularExpression(
                   R"((?:(?:image|figure|include)(?:::|\}) |\]\(|:download:`)([^\s`)]*?)([^\s`)/]*)\z)")},
        {Target, QRegularExpression(R"([:{](?:py:)?([a-z]+)[:}]`(?:[^`<]*<)?~?([^`<>]*)\z)")},
        {Directive, QRegularExpression(R"(\A\s*\.\. ()([a-z][\w:-]*)\z)")},
        {FencedDirective, QRegularExpression(R"(\A\s*(?:```+|:::+)\{()([a-z][\w:-]*)\z)")},
        {Option, QRegularExpression(R"(\A\s*:()([a-z-]*)\z)")},
        {BracedRole, QRegularExpression(R"((?<![\w`{$\\])\{()([a-z][a-z:]*)\z)")},
        {Role, QRegularExpression(R"((?<![\w`:/]):()([a-z][a-z:]*)\z)")}};
    constexpr Index longest = 300;
    const Range line = lineAt(revision.text, offset);
    const QString soFar = Range{line.begin, offset}.of(revision.text).right(longest).toString();
    for (const auto& [type, pattern] : starts) {
        const auto match = pattern.match(soFar);
        if (!match.hasMatch())
            continue;
        const ParsedDocument& document = revision.parsed();
        if (type != Option)
            return isInVerbatimBlock(document, offset)
                       ? std::nullopt
                       : std::optional(UnfinishedMarkup{type, match.captured(1), match.captured(2)});
        if (const auto head = directiveAbove(document, line))
            return UnfinishedMarkup{type, head->name, match.captured(2)};
    }
    return {};
}

} // namespace diglot
