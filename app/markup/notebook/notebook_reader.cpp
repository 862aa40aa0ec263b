#include "markup/notebook/notebook_reader.h"

#include "markup/markdown/markdown_reader.h"
#include "markup/rst/block_parser.h"

#include <QRegularExpression>

namespace diglot::notebook {
namespace {

// The block goes into the innermost section that is still open, and that it does not close.
void append(Node& parent, Node block) {
    Node* holder = &parent;
    while (!holder->children.isEmpty()) {
        const Node& last = holder->children.constLast();
        if (last.kind != Kind::Section || !last.has("level") ||
            (block.has("level") && block.get("level").toInt() <= last.get("level").toInt()))
            break;
        holder = &holder->children.last();
    }
    holder->add(std::move(block));
}

// The kernel's language is not in the text, so the step that adds the outputs corrects this.
QString languageOf(const QString& code) {
    static const QRegularExpression magic(
        R"(\A%%(bash|sh|html|javascript|js|latex|markdown|perl|ruby|sql)\b)");
    const auto match = magic.match(code);
    return match.hasMatch() ? match.captured(1) : u"python"_s;
}

Nodes blocksOf(rst::Context& context, CellType type, const MappedText& source) {
    Node holder;
    if (type == CellType::Markdown) {
        markdown::readBlocks(context, context.keep({source}), holder);
    } else if (type == CellType::Rst) {
        rst::readBlocks(context, context.linesOf(context.keep({source})), holder, rst::Titles::Allowed);
    } else {
        const QStringView text = source.text();
        const QStringView words = text.trimmed();
        const Range lines{text.first(words.begin() - text.begin()).lastIndexOf(u'\n') + 1,
                          words.end() - text.begin()};
        Node& cell = holder.add({type == CellType::Code ? Kind::LiteralBlock : Kind::Raw,
                                 {source.sourceRange(lines)},
                                 lines.of(text).toString()});
        cell.set("cell");
        if (type == CellType::Code)
            cell.set("language", languageOf(cell.text));
    }
    return holder.children;
}

} // namespace

void readCells(rst::Context& context, const QString& text, Node& parent) {
    ReadOptions options = context.options;
    options.settings = settingsInCells(options.settings);
    rst::Context inCells(context.tree, options);
    inCells.defaultRole = context.defaultRole;
    inCells.highlightLanguage = context.highlightLanguage;
    // A cell has no front matter, and a rule at its start is a rule.
    inCells.depth = 1;
    for (const CellSpan& cell : cellsIn(text)) {
        if (!cell.border.isEmpty())
            append(parent, Node(Kind::Comment, {cell.border}).set("border", borderOf(cell.type)));
        if (!cell.body || cell.body->of(text).trimmed().isEmpty())
            continue;
        for (Node& block : blocksOf(inCells, cell.type, sourceIn(text, *cell.body)))
            append(parent, std::move(block));
    }
}

std::optional<CellType> borderType(const Node& node) {
    return node.kind == Kind::Comment ? typeOfBorder(node.get("border")) : std::nullopt;
}

QString formulaOfCell(const Node& node) {
    return isWholeCell(node) && node.get("language") == u"latex" ? node.text.section(u'\n', 1) : QString();
}

bool usesMystNb(const MarkupSettings& settings) {
    return settings.mentioned.contains("myst_nb");
}

MarkupSettings settingsInCells(MarkupSettings settings) {
    if (!usesMystNb(settings)) {
        settings.mystExtensions.reset();
        settings.headingAnchors.reset();
        settings.knowsMyst = false;
        settings.isJupyter = true;
    }
    return settings;
}

} // namespace diglot::notebook
