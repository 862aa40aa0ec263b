#include "markup/rst/constructs.h"
#include "markup/rst/markers.h"
#include "markup/rst/table_layout.h"

#include <map>
#include <set>

namespace diglot::rst {
namespace {

struct Box {
    Index top, left, bottom, right;
};

bool isHeadBorder(QStringView line) {
    return line.size() >= 5 && line.startsWith(u"+=") && line.endsWith(u"=+") &&
           std::ranges::all_of(line, [](QChar character) { return character == u'+' || character == u'='; });
}

/// Finds the cells of a drawn table as the smallest closed rectangles, from the top left.
class Grid {
public:
    explicit Grid(const Lines& lines) : lines_(lines) {
        for (const Line& line : lines) {
            if (isHeadBorder(line.text))
                headBorders_.append(rows_.size());
            rows_.append(Columns(line));
        }
    }

    /// The first line whose right edge is out of line, or -1.
    Index raggedLine() const {
        for (Index row = 0; row < rows_.size(); ++row) {
            if (rows_[row].width() != width() || !isUpright(row, width() - 1))
                return row;
        }
        return -1;
    }

    Result<TableLayout> layout(Context& context) const {
        const auto boxes = headBorders_.size() > 1 ? std::nullopt : findBoxes();
        if (!boxes)
            return Failure{
                {},
                Tr::tr(
                    "The borders of this table do not form closed cells. A Chinese character counts as two.")};
        std::map<Index, Index> rowNumbers;
        std::map<Index, Index> columnNumbers;
        for (const Box& box : *boxes) {
            rowNumbers[box.top] = rowNumbers[box.bottom] = 0;
            for (Index column = box.left; column <= box.right; ++column) {
                if (isCorner(box.top, column) || isCorner(box.bottom, column))
                    columnNumbers[column] = 0;
            }
            for (Index row = box.top; row <= box.bottom; ++row) {
                if (isCorner(row, box.left) || isCorner(row, box.right))
                    rowNumbers[row] = 0;
            }
        }
        if (!context.takeCells(Index(rowNumbers.size() - 1) * Index(columnNumbers.size() - 1)))
            return Failure{{}, Context::tooManyCells()};
        TableLayout layout;
        for (auto& [row, number] : rowNumbers) {
            number = layout.rows.size();
            layout.rows.emplace_back();
        }
        layout.rows.removeLast();
        Index previous = 0;
        for (auto& [column, number] : columnNumbers) {
            if (column > 0)
                layout.widths.append(column - std::exchange(previous, column) - 1);
            number = layout.widths.size();
        }
        layout.headRows = headBorders_.isEmpty() ? 0 : rowNumbers[headBorders_.first()];
        for (const Box& box : *boxes) {
            TableCell cell = contentOf(context, box);
            cell.moreRows = rowNumbers[box.bottom] - rowNumbers[box.top] - 1;
            cell.moreColumns = columnNumbers[box.right] - columnNumbers[box.left] - 1;
            layout.rows[rowNumbers[box.top]].append(cell);
        }
        return layout;
    }

private:
    Index width() const { return rows_.first().width(); }
    bool isCorner(Index row, Index column) const { return rows_[row].at(column) == u'+'; }
    bool isUpright(Index row, Index column) const {
        return isCorner(row, column) || rows_[row].at(column) == u'|';
    }
    bool isLevel(Index row, Index column) const {
        return isCorner(row, column) || rows_[row].at(column) == u'-' || headBorders_.contains(row);
    }

    std::optional<Box> boxAt(Index top, Index left) const {
        if (top + 1 == rows_.size() || !isUpright(top + 1, left))
            return {};
        // How far each row below is level, so that no candidate for the right edge walks it again.
        QList<Index> levelEnds;
        for (Index right = left + 1; right < width() && isLevel(top, right); ++right) {
            if (!isCorner(top, right))
                continue;
            for (Index bottom = top + 1;
                 bottom < rows_.size() && isUpright(bottom, right) && isUpright(bottom, left); ++bottom) {
                Index& column = bottom - top > levelEnds.size() ? levelEnds.emplace_back(left)
                                                                : levelEnds[bottom - top - 1];
                while (column < right && isLevel(bottom, column))
                    ++column;
                if (column == right && isCorner(bottom, left) && isCorner(bottom, right))
                    return Box{top, left, bottom, right};
            }
        }
        return {};
    }

    // Nothing unless the rectangles tile the whole table.
    std::optional<QList<Box>> findBoxes() const {
        QList<Box> boxes;
        QList<Index> coveredTo(width() - 1, 0);
        std::set<std::pair<Index, Index>> corners{{0, 0}};
        while (!corners.empty()) {
            const auto [top, left] = corners.extract(corners.begin()).value();
            const auto box = left < width() - 1 && coveredTo[left] == top ? boxAt(top, left) : std::nullopt;
            if (!box)
                continue;
            std::fill(coveredTo.begin() + left, coveredTo.begin() + box->right, box->bottom);
            boxes.append(*box);
            corners.insert({{top, box->right}, {box->bottom, left}});
        }
        if (boxes.isEmpty() || coveredTo.count(rows_.size() - 1) != coveredTo.size())
            return {};
        return boxes;
    }

    TableCell contentOf(Context& context, const Box& box) const {
        Lines lines;
        context.mark(rows_[box.top].slice(box.left, box.right + 1).place(), Mark::Punctuation);
        context.mark(rows_[box.bottom].slice(box.left, box.right + 1).place(), Mark::Punctuation);
        for (Index row = box.top + 1; row < box.bottom; ++row) {
            lines.append(rows_[row].slice(box.left + 1, box.right));
            context.mark(rows_[row].slice(box.left, box.left + 1).place(), Mark::Punctuation);
            context.mark(rows_[row].slice(box.right, box.right + 1).place(), Mark::Punctuation);
        }
        lines = dedented(lines);
        return {lines, lines.isEmpty() ? lines_[box.top].place() : placeOf(lines)};
    }

    Lines lines_;
    QList<Columns> rows_;
    QList<Index> headBorders_;
};

} // namespace

bool readGridTable(BlockParser& parser) {
    if (!isGridBorder(parser.line().text))
        return false;
    Index drawn = 1;
    Index closed = 0;
    for (; parser.line(drawn).text.startsWith(u'+') || parser.line(drawn).text.startsWith(u'|'); ++drawn) {
        if (drawn >= 2 && isGridBorder(parser.line(drawn).text))
            closed = drawn + 1;
    }
    const Lines lines = parser.take(closed > 0 ? closed : drawn);
    const Grid grid(lines);
    if (closed == 0) {
        parser.refuse(lines, "table", Level::Error, lines.last().place(),
                      Tr::tr("The table has no bottom border."));
    } else if (const Index ragged = grid.raggedLine(); ragged >= 0) {
        parser.refuse(
            lines, "table", Level::Error, lines[ragged].place(),
            Tr::tr(
                "This line of the table is not as wide as the top border. A Chinese character counts as two."));
    } else if (const auto layout = grid.layout(parser.context)) {
        parser.add(buildTable(parser.context, placeOf(lines), *layout));
    } else {
        parser.refuse(lines, "table", Level::Error, lines.first().place(), layout.failure().cause);
    }
    if (parser.line().isIndented())
        parser.report("indentation", Level::Error, parser.line().place(),
                      Tr::tr("This line is indented more than the table above it."));
    parser.requireBlankLine();
    return true;
}

} // namespace diglot::rst
