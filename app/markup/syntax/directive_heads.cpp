#include "markup/syntax/directive_heads.h"

#include "markup/rst/directive.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {

std::optional<DirectiveHead> directiveOn(const ParsedDocument& document, Range line) {
    static const QRegularExpression named(R"((?|([^\s]+?) ?::|\{(.+)\})\z)");
    for (const Mark& mark : document.tree.marks) {
        if (mark.role != Mark::Keyword || !line.contains(mark.range))
            continue;
        const QStringView marker = mark.range.of(document.text);
        // A title's adornment and a role are keywords too.
        const auto match = named.matchView(marker);
        if (match.hasMatch() && match.captured(1).front().isLetter() && !marker.startsWith(u'{')) {
            const Index begin =
                mark.range.end + leadingSpace(Range{mark.range.end, line.end}.of(document.text)).size();
            return DirectiveHead{match.captured(1).toLower(),
                                 mark.range,
                                 {begin, begin + Range{begin, line.end}.of(document.text).trimmed().size()}};
        }
    }
    return {};
}

std::optional<DirectiveHead> directiveAbove(const ParsedDocument& document, Range line) {
    for (int count = 0; count < maxNesting && line.begin > 0; ++count) {
        line = lineAt(document.text, line.begin - 1);
        if (const auto head = directiveOn(document, line);
            head || !line.of(document.text).trimmed().startsWith(u':'))
            return head;
    }
    return {};
}

bool opensBody(const ParsedDocument& document, Range line) {
    const auto head = directiveOn(document, line);
    if (!head) {
        return line.of(document.text).endsWith(u"::") &&
               std::ranges::any_of(document.tree.marks, [line](const Mark& mark) {
                   return mark.role == Mark::Punctuation && mark.range == Range{line.end - 2, line.end};
               });
    }
    // Whether a Python object's description is indented depends on the house, so that is left to the writer.
    const QString& name = head->name;
    const bool isPython = name.startsWith(u"py:") || name.endsWith(u"module") ||
                          (name.startsWith(u"auto") && name != u"autosummary");
    const auto spec = rst::sphinxDirectives().find(name);
    return head->marker.of(document.text).endsWith(u"::") && !isPython &&
           (spec == rst::sphinxDirectives().end() || spec->content != rst::DirectiveSpec::NoContent);
}

bool isInVerbatimBlock(const ParsedDocument& document, Index offset) {
    const NodePath path = document.pathAt(
        offset, {Kind::LiteralBlock, Kind::DoctestBlock, Kind::MathBlock, Kind::Raw, Kind::Comment});
    if (path.isEmpty() || (path.last()->kind == Kind::Raw && innermost(path, {Kind::Paragraph})))
        return false;
    // The line of a fence or a directive is markup, and so is a comment's first, which may become one.
    const QStringView source = document.sourceOf(*path.last());
    const bool hasHead =
        std::ranges::any_of(std::array{u"..", u"```", u"~~~", u":::"},
                            [source](const char16_t* start) { return source.startsWith(start); });
    return !hasHead || offset > lineAt(document.text, path.last()->place.range.begin).end;
}

} // namespace diglot
