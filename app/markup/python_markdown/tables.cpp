#include "markup/python_markdown/block_reader.h"

namespace diglot::python_markdown {
namespace {

bool endsWithBar(QStringView row) {
    return row.endsWith(u'|') && !row.endsWith(u"\\|");
}

bool hasBorder(QStringView row) {
    return row.trimmed().startsWith(u'|') || endsWithBar(row.trimmed());
}

// A bar within code parts no cells.
QList<QStringView> cellsOf(QStringView row, bool isBordered) {
    row = row.trimmed();
    if (isBordered && row.startsWith(u'|'))
        row = row.sliced(1);
    if (isBordered && endsWithBar(row))
        row.chop(1);
    const auto backquotesAt = [row](Index at) {
        return Index(std::find_if(row.begin() + at, row.end(), [](QChar each) { return each != u'`'; }) -
                     row.begin()) -
               at;
    };
    QHash<Index, Index> lastRuns;
    for (Index at = row.indexOf(u'`'); at >= 0; at = row.indexOf(u'`', at + backquotesAt(at)))
        lastRuns[backquotesAt(at)] = at;
    QList<QStringView> cells;
    Index begin = 0;
    Index fence = 0;
    for (Index at = 0; at < row.size(); ++at) {
        if (const Index count = backquotesAt(at)) {
            fence = fence == count ? 0 : fence == 0 && lastRuns.value(count) > at ? count : fence;
            at += count - 1;
        } else if (row[at] == u'\\' && fence == 0) {
            ++at;
        } else if (row[at] == u'|' && fence == 0) {
            cells.append(row.sliced(begin, at - begin).trimmed());
            begin = at + 1;
        }
    }
    return cells << row.sliced(begin).trimmed();
}

} // namespace

bool beginsTable(RowSpan rows) {
    if (rows.size() < 2 || rows[0].held >= 0 || !rows[0].text().contains(u'|') ||
        !std::ranges::all_of(rows[1].text(), [](QChar each) { return QStringView(u"|:- ").contains(each); }))
        return false;
    const bool isBordered = hasBorder(rows[0].text());
    const Index columns = cellsOf(rows[0].text(), isBordered).size();
    return columns == cellsOf(rows[1].text(), isBordered).size() &&
           (columns > 1 || (isBordered && std::ranges::all_of(rows, hasBorder, &Row::text)));
}

// A table takes its whole run.
Index BlockReader::readTable(RowSpan run) {
    if (!beginsTable(run))
        return 0;
    const bool isBordered = hasBorder(run[0].text());
    const QList<QStringView> rules = cellsOf(run[1].text(), isBordered);
    if (!reading_.context.takeCells(rules.size() * Index(run.size()))) {
        parent_
            .add(reading_.context.report("table", rst::Level::Error, placeOf(run),
                                         rst::Context::tooManyCells()))
            .set("source", textOf(run));
        return Index(run.size());
    }
    reading_.context.mark(run[1].place(), Mark::Punctuation);
    const auto rowOf = [&](const Row& row) {
        Node node(Kind::Row, row.place());
        const QList<QStringView> cells = cellsOf(row.text(), isBordered);
        for (Index column = 0; column < rules.size(); ++column) {
            const Row text{{row.line.source, cells.value(column, cells.last().last(0))}};
            const QStringView rule = rules[column];
            Node& cell = node.add({Kind::Cell, text.place()});
            cell.addClass(!rule.endsWith(u':') ? "" : rule.startsWith(u':') ? "align-center" : "align-right");
            cell.add(reading_.prose(Kind::Paragraph, {text}).set("in-cell"));
        }
        if (const auto surplus = cells.mid(rules.size()); std::ranges::any_of(surplus, &QStringView::size)) {
            const QStringView written(surplus.first().begin(), surplus.last().end());
            node.children.last()
                .add({Kind::SystemMessage, row.placeOf(written)})
                .set("source", written.toString());
        }
        if (row.held >= 0)
            node.children.first().children = reading_.held[row.held].nodes;
        return node;
    };
    Node& group = parent_.add({Kind::Table, placeOf(run)})
                      .add(Kind::TableGroup)
                      .set("cols", QString::number(rules.size()));
    group.add(Kind::TableHead).add(rowOf(run[0]));
    Node& body = group.add(Kind::TableBody);
    for (const Row& row : run.subspan(2))
        body.add(rowOf(row));
    return Index(run.size());
}

} // namespace diglot::python_markdown
