#include "checks/prose/prose.h"
#include "markup/flavours.h"
#include "markup/read.h"

namespace diglot::rules {
namespace {

void checkTrailingWhitespace(Check& check) {
    for (const Reading* reading : check.documents) {
        const QString& text = reading->text;
        const bool isMarkdown = isInMarkdown(*reading);
        for (Index start = 0, end = 0; start < text.size(); start = end + 1) {
            end = text.indexOf(u'\n', start) < 0 ? text.size() : text.indexOf(u'\n', start);
            Index begin = end;
            while (begin > start &&
                   (text[begin - 1] == u' ' || text[begin - 1] == u'\t' || text[begin - 1] == u'\u3000'))
                --begin;
            // In Markdown two spaces before more text break the line.
            const bool breaksLine = isMarkdown && begin > start && end - begin >= 2 &&
                                    end + 1 < text.size() && text[end + 1] != u'\n';
            if (begin == end || breaksLine || (begin > start && text[begin - 1] == u'\\') ||
                check.proseMap(*reading).isLeftAlone(begin) ||
                check.proseMap(*reading).isLeftAlone(end - 1) || check.proseMap(*reading).isLeftAlone(end))
                continue;
            offerReplacement(
                check.report(reading->id, {begin, end}, Tr::tr("The line ends with white space.")), {}, true);
        }
    }
}

} // namespace

Rule trailingWhitespace() {
    return {
        "trailing-whitespace",
        Severity::Info,
        checkTrailingWhitespace,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A line ends with spaces or tabs. Code, and the two spaces of a Markdown line break, are left alone."),
        {"//- page.rst\nSome text. \n", ". \n", ".\n"}};
}

} // namespace diglot::rules
