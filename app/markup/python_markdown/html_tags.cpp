#include "markup/python_markdown/html_tags.h"

#include <QRegularExpression>
#include <QSet>

namespace diglot::python_markdown {
namespace {

QSet<QString> namesIn(const QString& words) {
    const QStringList names = words.split(u' ');
    return {names.begin(), names.end()};
}

} // namespace

std::optional<HtmlTag> HtmlTag::at(QStringView text, Index at) {
    HtmlTag tag{{at, at}, {}, text.mid(at + 1).startsWith(u'/')};
    const Index nameBegin = at + (tag.isEnd ? 2 : 1);
    Index end = nameBegin;
    while (end < text.size() && text[end].unicode() < 128 &&
           (text[end].isLetter() || (end > nameBegin && (text[end].isDigit() || text[end] == u'-'))))
        ++end;
    if (end == nameBegin || end == text.size() ||
        !(text[end].isSpace() || text[end] == u'>' || text[end] == u'/'))
        return {};
    tag.name = Range{nameBegin, end}.of(text).toString().toLower();
    // A value may hold a few `<`. With no bound, each tag in an unclosed quote would be read to the text's
    // end.
    constexpr int mostBrackets = 16;
    int brackets = 0;
    QChar quote;
    for (QChar last; end < text.size(); ++end) {
        const QChar character = text[end];
        if (character == u'<' && (quote.isNull() || ++brackets > mostBrackets))
            return {};
        if (quote.isNull() && character == u'>') {
            tag.range.end = end + 1;
            tag.isEmpty = last == u'/' || tag.name == u"hr";
            return tag;
        }
        if (character == quote)
            quote = {};
        else if (quote.isNull() && last == u'=' && (character == u'"' || character == u'\''))
            quote = character;
        last = character.isSpace() ? last : character;
    }
    return {};
}

bool HtmlTag::isBlock() const {
    static const QSet<QString> blocks = namesIn(
        "article aside blockquote body canvas colgroup details div dl fieldset figcaption figure footer form group header hgroup hr "
        "html iframe main map math menu nav noscript object ol option output pre progress script section style table tbody textarea "
        "tfoot thead tr ul video");
    return blocks.contains(name) || holdsOnlyText();
}

bool HtmlTag::holdsOnlyText() const {
    static const QSet<QString> names = namesIn("address dd dt h1 h2 h3 h4 h5 h6 legend li p summary td th");
    return names.contains(name);
}

QString HtmlTag::markdownMode(QStringView text) const {
    static const QRegularExpression attribute(R"-(\smarkdown(?:\s*+=\s*+["']?(\w*+)|(?=[\s/>])))-");
    static const QSet<QString> verbatim = namesIn("canvas math option pre script style textarea");
    const auto match = attribute.matchView(range.of(text));
    if (!match.hasMatch() || verbatim.contains(name))
        return u"0"_s;
    return !match.hasCaptured(1) || match.captured(1) == u"markdown" ? u"1"_s : match.captured(1);
}

} // namespace diglot::python_markdown
