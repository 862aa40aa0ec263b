#pragma once

#include "markup/python_markdown/reading.h"

#include <QRegularExpressionMatch>

namespace diglot::python_markdown {

/// The lines that end what stands before them, with no blank line. Where a run of lines has several kinds,
/// the one listed first cuts it first: a heading ends a list, but a quote within a list does not.
enum class Opening : quint8 {
    Panel,
    Fenced,
    Docstring,
    Macro,
    Heading,
    Rule,
    Definition,
    Quote,
    Footnote,
    Abbreviation,
    Address,
    None
};

/// The groups of the match are named where it is used.
std::pair<Opening, QRegularExpressionMatch> openingOf(const Row& row, const Extensions& extensions);

struct ListMarker {
    static std::optional<ListMarker> of(const Row& row);

    QStringView text;
    Index indent = 0;
    /// The column of the item's text.
    Index content = 0;
    bool isNumber() const { return text.size() > 1; }
};

/// Rows, and where each kind of opening is among them.
class IndexedRows {
public:
    IndexedRows(RowSpan rows, const Extensions& extensions);

    /// The place in `part` of its first row of that kind, or -1.
    Index find(Opening opening, RowSpan part) const;

private:
    std::array<QList<const Row*>, size_t(Opening::None)> rows_;
};

} // namespace diglot::python_markdown
