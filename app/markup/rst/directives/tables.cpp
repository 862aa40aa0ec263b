#include "markup/rst/directive.h"
#include "markup/rst/directives/csv.h"

namespace diglot::rst {
namespace {

Nodes wrongShape(const Directive& directive) {
    return directive.fail(Tr::tr("The table has too few rows or columns for its options."));
}

// Applies the title and the options that the three table directives share.
Nodes finish(const Directive& directive, Node content) {
    Node table = directive.element(Kind::Table);
    Node group = content.children.takeLast();
    const Index columns = group.get("cols").toLongLong();
    const QString widths = directive.option("widths");
    if (!widths.isEmpty() && widths != u"auto" && widths != u"grid") {
        const QStringList values = QString(widths).replace(u',', u' ').simplified().split(u' ');
        if (values.size() != columns)
            return directive.fail(Tr::tr("“widths” has %1 values, but the table has %2 columns.")
                                      .arg(values.size())
                                      .arg(columns));
        for (Index column = 0; column < columns; ++column) {
            if (values[column].toInt() <= 0)
                return directive.failOption("widths");
            group.children[column].set("colwidth", QString::number(values[column].toInt()));
        }
    }
    const Index stubs = directive.option("stub-columns").toLongLong();
    if (stubs >= columns)
        return wrongShape(directive);
    for (Index column = 0; column < stubs; ++column)
        group.children[column].set("stub");
    if (directive.has("widths"))
        table.addClass(widths == u"auto" ? "colwidths-auto" : "colwidths-given");
    for (const char* name : {"align", "width"}) {
        if (directive.has(name))
            table.set(name, directive.option(name).remove(u' '));
    }
    Nodes messages;
    if (!directive.argumentLines.isEmpty())
        table.add(directive.readInline(Kind::Title, directive.argumentLines, messages));
    table.add(std::move(group));
    return Nodes{table} + messages;
}

Nodes table(Directive& directive) {
    Node content;
    directive.readContent(content);
    if (content.children.size() != 1 || content.children[0].kind != Kind::Table)
        return directive.fail(Tr::tr("“table” must hold exactly one table."));
    return finish(directive, content.children[0]);
}

QChar characterOption(const Directive& directive, const char* name, QChar usual) {
    const QString value = directive.option(name);
    return value.isEmpty() ? usual : value == u"tab" ? u'\t' : value == u"space" ? u' ' : value[0];
}

Nodes csvTable(Directive& directive) {
    Context& context = directive.context;
    Lines lines = directive.content;
    if (directive.has("url"))
        return directive.fail(Tr::tr("Diglot does not download content. Keep the file in the project."),
                              Level::Severe);
    if (directive.has("file")) {
        const auto file = context.readIncluded(directive.option("file"), directive.source);
        if (!file)
            return directive.fail(file.failure().message(), Level::Severe);
        lines = splitLines(context.keep(*file));
    }
    if (lines.isEmpty())
        return directive.fail(Tr::tr("The table has no rows. Indent them below it, after a blank line."),
                              Level::Warning);
    const CsvDialect dialect{characterOption(directive, "delim", u','),
                             characterOption(directive, "quote", u'"'),
                             characterOption(directive, "escape", {}), directive.has("keepspace")};
    const auto head = readCsv(context, directive.options.value("header"), dialect);
    const auto body = readCsv(context, lines, dialect);
    if (!head || !body)
        return directive.fail(Tr::tr(
            "A quoted cell is not closed, or text follows its closing quote. Write a quote inside a cell twice."));
    TableLayout layout{
        {}, *head + *body, head->size() + std::max(directive.option("header-rows").toInt(), 0)};
    Index columns = 0;
    for (const auto& row : std::as_const(layout.rows))
        columns = std::max(columns, row.size());
    if (layout.headRows >= layout.rows.size() || columns == 0)
        return wrongShape(directive);
    if (!context.takeCells(columns * layout.rows.size()))
        return directive.fail(Context::tooManyCells());
    for (auto& row : layout.rows)
        row.resize(columns, {{}, row.isEmpty() ? directive.place : row.last().place});
    layout.widths.fill(100 / columns, columns);
    return finish(directive, buildTable(context, directive.place, layout));
}

Nodes listTable(Directive& directive) {
    const auto onlyList = [](const Node& node) {
        return node.children.size() == 1 && node.children[0].kind == Kind::BulletList
                   ? node.children[0].children
                   : Nodes();
    };
    Node content;
    directive.readContent(content);
    Nodes rows = onlyList(content);
    for (Node& row : rows) {
        row.kind = Kind::Row;
        row.children = onlyList(row);
        for (Node& cell : row.children)
            cell.kind = Kind::Cell;
    }
    const Index columns = rows.value(0).children.size();
    if (columns == 0 ||
        std::ranges::any_of(rows, [columns](const Node& row) { return row.children.size() != columns; }))
        return directive.fail(
            Tr::tr("“list-table” must hold a list of rows, each a list with the same number of cells."));
    const Index headRows = std::max(directive.option("header-rows").toInt(), 0);
    if (headRows >= rows.size())
        return wrongShape(directive);
    if (!directive.context.takeCells(columns * rows.size()))
        return directive.fail(Context::tooManyCells());
    Node table =
        buildTable(directive.context, directive.place, {QList<Index>(columns, 100 / columns), {}, headRows});
    Nodes& parts = table.children[0].children;
    parts.last().children = rows.mid(headRows);
    if (headRows > 0)
        parts[columns].children = rows.first(headRows);
    return finish(directive, table);
}

} // namespace

void addTableDirectives(DirectiveTable& directives) {
    using enum DirectiveSpec::Arguments;
    using enum DirectiveSpec::Content;
    directives["table"] = {table, OptionalArgument, RequiredContent, "class name align width widths"};
    directives["list-table"] = {listTable, OptionalArgument, RequiredContent,
                                "class name align width widths header-rows stub-columns"};
    directives["csv-table"] = {
        csvTable, OptionalArgument, OptionalContent,
        "class name align width widths header-rows stub-columns header file url encoding delim quote keepspace escape"};
}

} // namespace diglot::rst
