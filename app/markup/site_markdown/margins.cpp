#include "markup/site_markdown/margins.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

constexpr Index codeIndent = 4;

Index columnAfter(QChar character, Index column) {
    return character == u'\t' ? column + codeIndent - column % codeIndent : column + 1;
}

bool isShortcodePair(const Frame& frame) {
    return !frame.call.partner.isEmpty();
}

} // namespace

bool isRule(QStringView line) {
    if (line.isEmpty() || !QStringView(u"*-_").contains(line[0]))
        return false;
    return std::ranges::all_of(line, [line](QChar each) { return each == line[0] || each.isSpace(); }) &&
           line.count(line[0]) >= 3;
}

void Margins::enterLine() {
    lineBegin = at;
    column_ = 0;
    skipSpace();
    // What a shortcode holds is in it however it is indented.
    const Index held = frames.crend() - std::find_if(frames.crbegin(), frames.crend(), isShortcodePair);
    for (matched = 0; matched < frames.size(); ++matched) {
        Frame& frame = frames[matched];
        const bool wasEmpty = frame.isEmpty;
        frame.isEmpty = wasEmpty && isBlank();
        if (frame.type == Frame::Quote && !isIndented() && text_.sliced(at).startsWith(u'>'))
            passQuoteMark();
        else if (matched + 1 < held)
            continue;
        else if (frame.type == Frame::Quote ||
                 (frame.type == Frame::Item && indent < frame.width && (wasEmpty || !isBlank())))
            return;
        else
            indent = std::max<Index>(indent - frame.width, 0);
    }
}

Index Margins::sizeOfMarker(bool isInParagraph, bool mayDefine) {
    static const QRegularExpression marker(
        R"(\A(?:(?:[-+*:]|(\d{1,9})[.)])(?=[ \t]|\z)|\[\^[^\]\s]{1,100}+\]:))");
    constexpr Index longestMarker = 110;
    const QStringView line = Range{at, end()}.of(text_);
    if (!QStringView(u"-+*:[").contains(line[0]) && !line[0].isDigit())
        return 0;
    const QStringView start = line.left(longestMarker);
    const auto match = marker.matchView(start.back().isHighSurrogate() ? start.chopped(1) : start);
    const Index size = match.capturedLength();
    if (size == 0 || isRule(line) || (line[0] == u':' && !mayDefine))
        return 0;
    const bool mayInterrupt =
        line[0] == u'[' || (!line.sliced(size).trimmed().isEmpty() &&
                            (!match.hasCaptured(1) || match.capturedView(1).toInt() == 1));
    return isInParagraph && !mayInterrupt ? 0 : size;
}

bool Margins::openFrame(bool isInParagraph, bool mayDefine, const std::function<void()>& beforehand) {
    if (isBlank() || isIndented() || reading_.context.depth + matched >= maxNesting)
        return false;
    const bool isQuote = text_[at] == u'>';
    const Index size = isQuote ? 1 : sizeOfMarker(isInParagraph && matched == frames.size(), mayDefine);
    if (size == 0)
        return false;
    beforehand();
    Frame frame{isQuote ? Frame::Quote : Frame::Item,
                indent + size,
                isQuote ? u"> "_s : QString(size + 1, u' '),
                {at, at + size}};
    if (isQuote) {
        passQuoteMark();
    } else if (text_[at] == u'[') {
        frame.width = codeIndent;
        frame.margin = QString(codeIndent, u' ');
        advance(size);
        indent = 0;
    } else {
        advance(size);
        const Index gap = isBlank() || (indent > codeIndent && !reading_.isJsx) ? 1 : indent;
        frame.width += gap;
        frame.isEmpty = isBlank();
        indent = std::max<Index>(indent - gap, 0);
    }
    frames.append(frame);
    matched = frames.size();
    return true;
}

void Margins::advance(Index count) {
    at += count;
    column_ += count;
    skipSpace();
}

void Margins::passQuoteMark() {
    advance(1);
    indent = std::max<Index>(indent - 1, 0);
}

void Margins::skipSpace() {
    spaceBegin_ = at;
    spaceColumn_ = column_;
    while (at < text_.size() && (text_[at] == u' ' || text_[at] == u'\t'))
        column_ = columnAfter(text_[at++], column_);
    indent = column_ - spaceColumn_;
}

// A tab that a frame took only a part of leaves spaces.
QString Margins::rest(Index taken) {
    const Index wanted = column_ - std::max<Index>(indent - taken, 0);
    Index from = spaceBegin_;
    Index column = spaceColumn_;
    while (from < at && column < wanted)
        column = columnAfter(text_[from++], column);
    return QString(std::max<Index>(column - wanted, 0), u' ') + Range{from, end()}.of(text_);
}

void Margins::beginLine(Index position) {
    QString margin;
    for (Index number = 0; number < matched; ++number) {
        Frame& frame = frames[number];
        if (frame.marker.isEmpty()) {
            margin += frame.margin;
            continue;
        }
        draft_.insert(std::exchange(margin, {}), position);
        const Range marker = std::exchange(frame.marker, {});
        if (text_[marker.begin] == u':') {
            draft_.definitions.insert(marker.begin);
            draft_.source.mapped.appendStandIn(u"+", marker);
        } else {
            draft_.copy(marker);
        }
        position = marker.end;
        margin = u" "_s;
    }
    draft_.insert(margin, position);
}

Index Margins::limit() const {
    const auto pair = std::find_if(frames.rbegin(), frames.rend(), isShortcodePair);
    return pair == frames.rend() ? text_.size() : pair->call.partner.begin;
}

Index Margins::lineEnd() {
    if (lineEnd_ < at) {
        lineEnd_ = text_.indexOf(u'\n', at);
        lineEnd_ = lineEnd_ < 0 ? text_.size() : lineEnd_;
    }
    return lineEnd_;
}

// What a component holds is mostly indented, as in any template.
bool Margins::isIndented() const {
    return indent >= codeIndent && !reading_.isJsx && std::ranges::none_of(frames, [](const Frame& frame) {
               return !frame.call.range.isEmpty() && !isShortcodePair(frame);
           });
}

} // namespace diglot::site_markdown
