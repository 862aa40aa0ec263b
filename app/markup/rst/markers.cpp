#include "markup/rst/markers.h"

#include "text/characters.h"
#include "text/limits.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

// The end of the spaces at `at`, or 0 if neither a space nor the line's end is there.
Index afterSpaces(QStringView line, Index at) {
    if (at < line.size() && line[at] != u' ')
        return 0;
    while (at < line.size() && line[at] == u' ')
        ++at;
    return at;
}

bool consistsOf(QStringView text, QStringView characters) {
    return std::ranges::all_of(text,
                               [characters](QChar character) { return characters.contains(character); });
}

bool isAsciiLetter(QChar character) {
    return character.unicode() < 128 && character.isLetter();
}

} // namespace

bool isAsciiPunctuation(QChar character) {
    return character > u' ' && character.unicode() < 127 && !character.isLetterOrNumber();
}

Index markerSize(QStringView line, QStringView marker) {
    return line.startsWith(marker) ? afterSpaces(line, marker.size()) : 0;
}

Index bulletSize(QStringView line) {
    return !line.isEmpty() && QStringView(u"-+*•‣⁃").contains(line[0]) ? afterSpaces(line, 1) : 0;
}

Index fieldMarkerSize(QStringView line) {
    if (line.size() < 3 || line[0] != u':' || line[1] == u':' || line[1] == u' ')
        return 0;
    for (Index at = 1; at < line.size(); ++at) {
        if (line[at] == u'\\') {
            ++at;
        } else if (line[at] == u':') {
            if (const Index end = afterSpaces(line, at + 1))
                return line[at - 1] == u' ' ? 0 : end;
            if (line[at + 1] == u'`')
                return 0;
        }
    }
    return 0;
}

std::optional<Enumerator> enumeratorOf(QStringView line) {
    const Index begin = line.startsWith(u'(') ? 1 : 0;
    Index end = begin;
    while (end < line.size() && line[end].unicode() < 128 &&
           (line[end].isLetterOrNumber() || line[end] == u'#'))
        ++end;
    if (end == begin || end == line.size() || !(line[end] == u')' || (line[end] == u'.' && begin == 0)))
        return {};
    const QStringView value = line.sliced(begin, end - begin);
    const Index size = afterSpaces(line, end + 1);
    if (size == 0 || !(value.size() == 1 || consistsOf(value, u"0123456789") ||
                       consistsOf(value, u"ivxlcdm") || consistsOf(value, u"IVXLCDM")))
        return {};
    return Enumerator{line.first(begin), value, line.sliced(end, 1), size};
}

std::optional<OptionMarker> optionMarkerOf(QStringView line) {
    if (line.size() < 2 || !QStringView(u"-+/").contains(line[0]) ||
        !(isAsciiLetter(line[1]) || line[1].isDigit() || line[1] == u'-'))
        return {};
    static const QRegularExpression option(
        R"(\G(?|((?:--|/)[a-zA-Z0-9][\w-]*)(?:[ =]([a-zA-Z][\w-]*|<[^<>]+>))?|([-+][a-zA-Z0-9])(?: ?([a-zA-Z][\w-]*|<[^<>]+>))?)(, |  +|$))");
    OptionMarker marker{{}, 0};
    for (;;) {
        // Each match first validates all the text that it is given.
        const auto match = option.matchView(line.left(marker.size + maxNameSize), marker.size);
        if (!match.hasMatch())
            return {};
        marker.options.append(OptionSyntax{{match.capturedStart(1), match.capturedEnd(1)},
                                           {match.capturedStart(2), match.capturedEnd(2)}});
        marker.size = match.capturedEnd();
        if (match.capturedView(3) != u", ")
            return marker;
    }
}

bool isGridBorder(QStringView line) {
    return line.size() >= 5 && line.startsWith(u"+-") && line.endsWith(u"-+") && consistsOf(line, u"+-");
}

bool isSimpleTableTop(QStringView line) {
    return line.startsWith(u'=') && line.contains(u' ') && consistsOf(line, u"= ");
}

bool isAdornment(QStringView line) {
    return !line.isEmpty() && isAsciiPunctuation(line[0]) && consistsOf(line, line.first(1));
}

bool isPlainText(QStringView line) {
    for (const QStringView marker : {u" ", u">>>", u"|", u"..", u"__"}) {
        if (markerSize(line, marker) > 0)
            return false;
    }
    return !line.isEmpty() && line[0] != u' ' && bulletSize(line) == 0 && fieldMarkerSize(line) == 0 &&
           !enumeratorOf(line) && !optionMarkerOf(line) && !isGridBorder(line) && !isSimpleTableTop(line) &&
           !isAdornment(line);
}

Index simpleNameEnd(QStringView text, Index from) {
    Index end = from;
    for (Index at = from; at < text.size();) {
        const char32_t character = characterAt(text, at);
        if (QChar::isLetterOrNumber(character))
            end = at += QChar::requiresSurrogates(character) ? 2 : 1;
        else if (at == end && end > from && QStringView(u"-._+:").contains(text[at]))
            ++at;
        else
            break;
    }
    return end;
}

} // namespace diglot::rst
