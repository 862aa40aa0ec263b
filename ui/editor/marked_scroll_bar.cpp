#include "editor/marked_scroll_bar.h"

#include "editor/document_editor.h"
#include "look/icons.h"

#include <QPainter>

#include <ranges>

namespace diglot {

MarkedScrollBar::MarkedScrollBar(DocumentEditor* editor) : QScrollBar(Qt::Vertical), editor_(editor) {}

QList<MarkedScrollBar::Mark> MarkedScrollBar::marks() const {
    constexpr int leastHeight = 3;
    const int laneWidth = width() / 3;
    const auto heightOf = [this](Index offset) {
        const qint64 line = editor_->document()->findBlock(int(offset)).firstLineNumber();
        return int(line * (height() - leastHeight) / std::max(maximum() + pageStep(), 1));
    };
    QList<Mark> all;
    const auto add = [&](Lane lane, Tone tone, Range range) {
        const int top = heightOf(range.begin);
        all.append({lane, tone, {lane * laneWidth, top, laneWidth, heightOf(range.end) - top + leastHeight}});
    };
    for (const Range& match : editor_->rangesOf(DocumentEditor::Layer::Matches))
        add(Matches, Tone::Accent, match);
    for (const Range& block : editor_->rangesOf(DocumentEditor::Margin::Behind))
        add(Behind, Tone::Caution, block);
    // The gravest come first, and are to be painted last.
    const QList<Problem> problems = editor_->problems();
    for (const Problem& problem : problems | std::views::reverse)
        add(Problems, toneOf(problem.severity), {problem.range.begin, problem.range.begin});
    return all;
}

void MarkedScrollBar::paintEvent(QPaintEvent* event) {
    QScrollBar::paintEvent(event);
    QPainter painter(this);
    for (const Mark& mark : marks())
        painter.fillRect(mark.area, colourOf(mark.tone));
}

} // namespace diglot
