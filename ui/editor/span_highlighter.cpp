#include "editor/span_highlighter.h"

#include "text/characters.h"

#include <QTextDocument>

namespace diglot {
namespace {

struct LineSpan {
    Range range;
    bool isCode;
    int style;

    bool operator==(const LineSpan&) const = default;
};

struct LineColours : QTextBlockUserData {
    QList<LineSpan> spans;
};

} // namespace

void SpanHighlighter::setTheme(const EditorTheme& theme) {
    if (std::exchange(theme_, &theme) != &theme)
        rehighlight();
}

void SpanHighlighter::apply(const Analysis& analysis) {
    QList<Index> starts;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        starts.append(starts.isEmpty() ? 0 : starts.last() + block.previous().length());
    starts.append(document()->characterCount());
    QList<QList<LineSpan>> lines(starts.size() - 1);
    const auto add = [&](Range range, bool isCode, int style) {
        for (Index line = std::ranges::upper_bound(starts, range.begin) - starts.begin() - 1;
             line < lines.size() && starts[line] < range.end; ++line)
            lines[line].append(LineSpan{{std::max<Index>(range.begin - starts[line], 0),
                                         std::min(range.end, starts[line + 1]) - starts[line]},
                                        isCode,
                                        style});
    };
    for (const ColourSpan& span : analysis.colours)
        add(span.range, false, int(span.ink));
    for (const CodeSpan& span : analysis.codeColours)
        add(span.range, true, span.style);

    // Repainting line by line costs more than repainting everything, once many lines differ.
    constexpr Index manyLines = 50;
    QList<QTextBlock> changed;
    QTextBlock block = document()->begin();
    for (const QList<LineSpan>& spans : std::as_const(lines)) {
        auto* colours = static_cast<LineColours*>(block.userData());
        if (colours ? colours->spans != spans : !spans.isEmpty()) {
            colours = new LineColours;
            colours->spans = spans;
            block.setUserData(colours);
            changed.append(block);
        }
        block = block.next();
    }
    if (changed.size() > manyLines)
        return rehighlight();
    for (const QTextBlock& line : std::as_const(changed))
        rehighlightBlock(line);
}

void SpanHighlighter::highlightBlock(const QString& text) {
    const auto* colours = static_cast<LineColours*>(currentBlockUserData());
    for (const LineSpan& span : colours&& theme_ ? colours->spans : QList<LineSpan>()) {
        QTextCharFormat merged = format(int(span.range.begin));
        merged.merge(span.isCode ? theme_->codeStyles.value(span.style)
                                 : theme_->inks.value(Ink(span.style)));
        setFormat(int(span.range.begin), int(span.range.size()), merged);
    }
    static const QFont narrow = EditorTheme::narrowFont();
    for (int at = 0; at < text.size(); ++at) {
        // From arrows to miscellaneous symbols.
        if (const char16_t code = text[at].unicode(); code >= 0x2190 && code <= 0x2BFF && !isWide(code)) {
            QTextCharFormat narrowed = format(at);
            narrowed.setFont(narrow, QTextCharFormat::FontPropertiesSpecifiedOnly);
            setFormat(at, 1, narrowed);
        }
    }
}

} // namespace diglot
