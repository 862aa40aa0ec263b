#include "editor/notebook/cell_bands.h"

#include "editor/document_editor.h"
#include "look/tones.h"
#include "markup/notebook/cell_borders.h"

#include <QPainter>

namespace diglot {
namespace {

using notebook::CellType;

std::optional<CellType> typeOfCellAt(QTextBlock line) {
    for (; line.isValid(); line = line.previous()) {
        if (const auto type = notebook::typeOfBorder(line.text()))
            return type;
    }
    return {};
}

QColor faded(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

} // namespace

void paintCellBands(const DocumentEditor& editor) {
    constexpr int barWidth = 2;
    if (!isNotebook(editor.source().id()))
        return;
    const auto lines = editor.visibleLines();
    std::optional<CellType> type = typeOfCellAt(lines.value(0).first);
    QPainter painter(editor.viewport());
    const int width = editor.viewport()->width();
    for (const auto& [line, top] : lines) {
        const auto border = notebook::typeOfBorder(line.text());
        type = border ? border : type;
        const int height = qRound(editor.document()->documentLayout()->blockBoundingRect(line).height());
        const QColor colour = type == CellType::Code ? colourOf(Tone::Accent) : editor.theme().lineNumber;
        if (border) {
            painter.fillRect(0, top, width, qRound(line.layout()->boundingRect().height()),
                             faded(colour, 0.12F));
            painter.fillRect(0, top, width, 1, faded(colour, 0.6F));
        }
        if (type && type != CellType::Markdown)
            painter.fillRect(0, top, barWidth, height, faded(colour, 0.6F));
    }
}

} // namespace diglot
