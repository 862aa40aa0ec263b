#pragma once

#include "text/mapped_text.h"

#include <optional>

// A notebook is edited as one text, in which each cell is a border line such as `%% code` and then its
// source.

namespace diglot::notebook {

/// `Rst` is a raw cell whose metadata says that it holds reST.
enum class CellType : quint8 { Markdown, Code, Raw, Rst };

struct CellSpan {
    Range whole() const { return {border.begin, body ? body->end : border.end}; }
    bool operator==(const CellSpan&) const = default;

    CellType type = CellType::Markdown;
    /// Empty for text before the first border.
    Range border;
    /// Nothing if no line follows the border.
    std::optional<Range> body;
};

QString borderOf(CellType type);
/// Nothing unless the line is a border.
std::optional<CellType> typeOfBorder(QStringView line);

QList<CellSpan> cellsIn(QStringView text);
/// The number of the cell that holds `offset`, or -1 if there is no cell.
Index cellNumberAt(const QList<CellSpan>& cells, Index offset);

/// Whether `offset` is under the border of a Markdown or reST cell.
bool isInMarkupCell(QStringView text, Index offset);

/// A line of source that would be taken for a border gets a backslash before it.
QString bodyOf(const QString& source);
/// The source again, without those backslashes.
MappedText sourceIn(QStringView text, Range body);

} // namespace diglot::notebook
