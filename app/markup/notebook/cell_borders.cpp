#include "markup/notebook/cell_borders.h"

#include "text/line_index.h"

namespace diglot::notebook {
namespace {

constexpr QStringView opening = u"%% ";
constexpr QStringView typeNames[] = {u"markdown", u"code", u"raw", u"rst"};

/// The lines that are a border once any backslashes at their start are taken off.
QList<Range> borderlikeLines(QStringView text) {
    QList<Range> lines;
    // Every key asks for these, and one character is found many times faster than three.
    for (Index at = text.indexOf(opening[0]); at >= 0;) {
        const Range line = lineAt(text, at);
        const bool startsLine =
            std::ranges::all_of(Range{line.begin, at}.of(text), [](QChar each) { return each == u'\\'; });
        if (startsLine && typeOfBorder(Range{at, line.end}.of(text)))
            lines.append(line);
        at = text.indexOf(opening[0], line.end);
    }
    return lines;
}

} // namespace

QString borderOf(CellType type) {
    return opening.toString().append(typeNames[size_t(type)]);
}

std::optional<CellType> typeOfBorder(QStringView line) {
    if (!line.startsWith(opening))
        return {};
    const auto* name = std::ranges::find(typeNames, line.sliced(opening.size()));
    return name == std::end(typeNames) ? std::nullopt : std::optional(CellType(name - typeNames));
}

QList<CellSpan> cellsIn(QStringView text) {
    QList<CellSpan> cells;
    const auto closeAt = [&cells](Index end) {
        if (cells.isEmpty())
            cells.append({CellType::Markdown, {}, Range{0, end}});
        else if (cells.last().border.end < end)
            cells.last().body = Range{cells.last().border.end + 1, end};
    };
    for (const Range line : borderlikeLines(text)) {
        const auto type = typeOfBorder(line.of(text));
        if (type && line.begin > 0)
            closeAt(line.begin - 1);
        if (type)
            cells.append({*type, line, {}});
    }
    if (!text.isEmpty())
        closeAt(text.size());
    return cells;
}

Index cellNumberAt(const QList<CellSpan>& cells, Index offset) {
    const auto next =
        std::ranges::upper_bound(cells, offset, {}, [](const CellSpan& cell) { return cell.border.begin; });
    return next - cells.begin() - 1;
}

bool isInMarkupCell(QStringView text, Index offset) {
    const QList<CellSpan> cells = cellsIn(text);
    const CellSpan cell = cells.value(cellNumberAt(cells, offset));
    return offset > cell.border.end && !cell.border.isEmpty() &&
           (cell.type == CellType::Markdown || cell.type == CellType::Rst);
}

QString bodyOf(const QString& source) {
    QString body;
    Index copied = 0;
    for (const Range line : borderlikeLines(source)) {
        body.append(Range{copied, line.begin}.of(source)).append(u'\\');
        copied = line.begin;
    }
    return body.isEmpty() ? source : body.append(QStringView(source).sliced(copied));
}

MappedText sourceIn(QStringView text, Range body) {
    MappedText source;
    Index copied = body.begin;
    for (const Range line : borderlikeLines(body.of(text))) {
        source.append(Range{copied, body.begin + line.begin}.of(text), copied);
        copied = body.begin + line.begin + 1;
    }
    source.append(Range{copied, body.end}.of(text), copied);
    return source;
}

} // namespace diglot::notebook
