#include "checks/check.h"
#include "markup/flavours.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

void checkMarkdownHabit(Check& check) {
    static const QRegularExpression link(
        R"((!?)\[([^\[\]\n`]{1,200})\]\(((?:https?://|\.{1,2}/)[^\s()]+)\))");
    static const QRegularExpression start(R"(\A(?:(#{2,6}) \S|```))");
    for (const Reading* reading : check.documents) {
        for (const Block& block : isInMarkdown(*reading) ? Blocks() : reading->blocks) {
            if (!block.isProse() || !block.isOwn() || block.type == Block::Row)
                continue;
            const Range range = block.node.place.range;
            const QStringView source = range.of(reading->text);
            if (const auto match = source.startsWith(u'#') || source.startsWith(u"```")
                                       ? std::optional(start.matchView(source))
                                       : std::nullopt;
                match && match->hasMatch() && (match->hasCaptured(1) || source.contains(u'\n')))
                check.report(
                    reading->id, firstLineOf(reading->text, range),
                    match->hasCaptured(1)
                        ? Tr::tr("This is a Markdown heading. In reStructuredText a title is underlined.")
                        : Tr::tr(
                              "This is a Markdown fence. In reStructuredText code stands under “.. code-block::”."));
            if (!source.contains(u"]("))
                continue;
            for (const auto& match : link.globalMatchView(source)) {
                if (source.first(match.capturedStart()).count(u'`') % 2 == 1 ||
                    source.first(match.capturedStart()).count(u"``") % 2 == 1)
                    continue;
                Problem& problem = check.report(
                    reading->id, {range.begin + match.capturedStart(), range.begin + match.capturedEnd()},
                    Tr::tr("This is a Markdown link. reStructuredText shows its brackets as they are."));
                const auto gap = [&](Index at) {
                    return at < 0 || at >= source.size() || !source[at].isLetterOrNumber() ? "" : " ";
                };
                if (match.capturedLength(1) == 0)
                    offerReplacement(problem,
                                     gap(match.capturedStart() - 1) +
                                         u"`%1 <%2>`__"_s.arg(match.captured(2), match.captured(3)) +
                                         gap(match.capturedEnd()),
                                     false);
            }
        }
    }
}

} // namespace

Rule markdownHabit() {
    return {
        "markdown-habit",
        Severity::Warning,
        checkMarkdownHabit,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A link, heading or fence is written as in Markdown, in a document that is reStructuredText."),
        {"//- page.rst\nSee [the manual](https://example.org).\n", "[the manual](https://example.org)",
         "`the manual <https://example.org>`__"},
        Rule::RepairsMarkup};
}

} // namespace diglot::rules
