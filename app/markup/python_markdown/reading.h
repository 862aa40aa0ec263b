#pragma once

#include "markup/python_markdown/extensions.h"
#include "markup/rst/context.h"

#include <span>

namespace diglot::python_markdown {

inline constexpr Index tabWidth = 4;

/// What is left of a line once its containers have taken their margins. It keeps the spaces at its end.
struct Row {
    bool isBlank() const { return held < 0 && text().trimmed().isEmpty(); }
    QStringView text() const { return line.text; }
    Index indent() const;
    Row from(Index column) const { return {{line.source, text().mid(column)}, held}; }
    /// Without the white space at its ends.
    Place place() const { return line.trimmed().place(); }
    Place placeOf(QStringView part) const { return rst::Line{line.source, part}.place(); }

    rst::Line line;
    /// For the first line of fenced code or of HTML, its number in `Reading::held`. The others have no rows.
    Index held = -1;
};

using Rows = QList<Row>;
using RowSpan = std::span<const Row>;

/// Code or HTML that was read before the blocks around it.
struct Held {
    Nodes nodes;
    /// A fence may turn out to be a part of indented code.
    Rows written;
};

/// What the stages of reading one text share.
struct Reading {
    explicit Reading(rst::Context& context) : context(context), extensions(context.options.settings) {}

    /// An element whose inline markup is read last, since a link may use a definition below it.
    Node prose(Kind kind, const Rows& rows);
    /// The rows that `prose` was given for a node.
    Rows rowsOf(const Node& node) const;
    Row hold(const Row& first, Held content);
    void mark(const Row& row, QStringView part, Mark::Role role) { context.mark(row.placeOf(part), role); }

    rst::Context& context;
    const Extensions extensions;
    QList<Held> held;
    QList<Rows> texts;
    /// By their names in lower case.
    QHash<QString, QString> addresses;
    QHash<QString, QString> abbreviations;
    Nodes footnotes;
    QSet<QString> footnoteNames;
    /// By depth, the column at which the text of the last list item begins.
    QHash<int, Index> lastItemMargins;
    /// Where the blocks begin that were warned of, so that one cause gives one finding.
    QSet<std::pair<int, Index>> warned;
};

/// The lines get back the spaces at their ends, which make a line break.
Rows rowsOf(const rst::Lines& lines);
/// From the first row's text to that of the last one in the same document.
Place placeOf(RowSpan rows);
QString textOf(RowSpan rows);
/// Takes `columns` spaces from each row that has as many.
Rows dedented(RowSpan rows, Index columns);
/// How many of the rows, from the first, are indented by `columns`.
Index countIndented(RowSpan rows, Index columns);
void removeAttribute(Node& node, std::string_view name);

} // namespace diglot::python_markdown
