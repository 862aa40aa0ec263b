#include "editor/span_highlighter.h"

#include "editor/line_look.h"
#include "text/characters.h"

#include <QTextDocument>

namespace diglot {

void SpanHighlighter::setTheme(const EditorTheme& theme) {
    if (std::exchange(theme_, &theme) != &theme)
        rehighlight();
}

void SpanHighlighter::followFont() {
    if (const QFont narrow = EditorTheme::narrowFont(); std::exchange(narrow_, narrow) != narrow)
        rehighlight();
}

void SpanHighlighter::apply(const Analysis& analysis) {
    QList<Index> starts;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        starts.append(starts.isEmpty() ? 0 : starts.last() + block.previous().length());
    starts.append(document()->characterCount());
    QList<LineLook::Facts> lines(starts.size() - 1);
    const auto lineOf = [&starts](Index offset) {
        return std::ranges::upper_bound(starts, offset) - starts.begin() - 1;
    };
    const auto add = [&](Range range, bool isCode, int style) {
        for (Index line = lineOf(range.begin); line < lines.size() && starts[line] < range.end; ++line)
            lines[line].spans.append(LineLook::Span{{std::max<Index>(range.begin - starts[line], 0),
                                                     std::min(range.end, starts[line + 1]) - starts[line]},
                                                    isCode,
                                                    style});
    };
    for (const ColourSpan& span : analysis.colours)
        add(span.range, false, int(span.ink));
    for (const CodeSpan& span : analysis.codeColours)
        add(span.range, true, span.style);
    for (const Index hang : analysis.shapes.hangs) {
        if (const Index line = lineOf(hang); line < lines.size())
            lines[line].hang = hang - starts[line];
    }
    for (const Range& table : analysis.shapes.tables) {
        for (Index line = lineOf(table.begin); line < lines.size() && starts[line] < table.end; ++line)
            lines[line].isTable = true;
    }

    // Repainting line by line costs more than repainting everything, once many lines differ.
    constexpr Index manyLines = 50;
    QList<QTextBlock> changed;
    QTextBlock block = document()->begin();
    QList<QTextBlock> reshaped;
    for (const LineLook::Facts& facts : std::as_const(lines)) {
        if (const LineLook::Facts& before = LineLook::of(block); before != facts) {
            if (before.hang != facts.hang || before.isTable != facts.isTable)
                reshaped.append(block);
            auto* look = new LineLook;
            look->facts = facts;
            block.setUserData(look);
            changed.append(block);
        }
        block = block.next();
    }
    if (changed.size() > manyLines)
        rehighlight();
    for (const QTextBlock& line : changed.size() > manyLines ? QList<QTextBlock>() : changed)
        rehighlightBlock(line);
    if (!reshaped.isEmpty())
        document()->markContentsDirty(reshaped.first().position(), reshaped.last().position() +
                                                                       reshaped.last().length() -
                                                                       reshaped.first().position());
}

void SpanHighlighter::highlightBlock(const QString& text) {
    const LineLook::Facts& facts = LineLook::of(currentBlock());
    for (const LineLook::Span& span : theme_ ? facts.spans : QList<LineLook::Span>()) {
        QTextCharFormat merged = format(int(span.range.begin));
        merged.merge(span.isCode ? theme_->codeStyles.value(span.style)
                                 : theme_->inks.value(Ink(span.style)));
        setFormat(int(span.range.begin), int(span.range.size()), merged);
    }
    for (int at = 0; at < text.size(); ++at) {
        // From arrows to miscellaneous symbols, and in a table all that counts as one column, such as ° and
        // “.
        if (const char16_t code = text[at].unicode();
            ((code >= 0x2190 && code <= 0x2BFF) ||
             (facts.isTable && code > 0x7F && code <= 0x2BFF && !text[at].isMark())) &&
            !isWide(code)) {
            QTextCharFormat narrowed = format(at);
            narrowed.setFont(narrow_, QTextCharFormat::FontPropertiesSpecifiedOnly);
            setFormat(at, 1, narrowed);
        }
    }
}

} // namespace diglot
