#include "markup/markdown/markdown_reader.h"

#include "markup/markdown/inline_reader.h"
#include "markup/markdown/leftovers.h"
#include "markup/markdown/masking.h"
#include "markup/markdown/message_lines.h"
#include "markup/markdown/myst_syntax.h"
#include "markup/markdown/section_nesting.h"
#include "markup/rst/directive.h"
#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

#include <cmark-gfm-core-extensions.h>
#include <mutex>

namespace diglot::markdown {
namespace {

using Document = std::unique_ptr<cmark_node, decltype(&cmark_node_free)>;

// At least as many as cmark will make: it fills short rows, so a small text can have millions of cells.
Index cellsIn(QStringView text) {
    Index cells = 0;
    Index columns = 0;
    for (const QStringView line : text.tokenize(u'\n')) {
        if (line.trimmed().isEmpty())
            columns = 0;
        else if (line.contains(u'-') && std::ranges::all_of(line, [](QChar each) {
                     return each.isSpace() || QStringView(u"|-:>").contains(each);
                 }))
            columns = std::max(columns,
                               line.trimmed().mid(1).count(u'|') + (line.trimmed().endsWith(u'|') ? 0 : 1));
        cells += columns;
    }
    return cells;
}

Document parse(const QString& text, const MarkupSettings& settings, bool readsTables) {
    [[maybe_unused]] static const bool registered = (cmark_gfm_core_extensions_ensure_registered(), true);
    // Parsing inlines switches a table that all parsers share, so one runs at a time.
    static std::mutex inUse;
    const std::lock_guard lock(inUse);
    cmark_parser* parser = cmark_parser_new(CMARK_OPT_FOOTNOTES | CMARK_OPT_STRIKETHROUGH_DOUBLE_TILDE);
    if (readsTables)
        cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    for (const auto& [name, inMyst] :
         {std::pair{"strikethrough", "strikethrough"}, {"autolink", "linkify"}, {"tasklist", "tasklist"}}) {
        if (settings.allowsInMarkdown(inMyst))
            cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension(name));
    }
    const QByteArray bytes = text.toUtf8();
    cmark_parser_feed(parser, bytes.constData(), bytes.size());
    Document document(cmark_parser_finish(parser), cmark_node_free);
    cmark_parser_free(parser);
    return document;
}

class BlockReader {
public:
    BlockReader(rst::Context& context, const rst::Source& source, bool isPlain)
        : context_(context), source_(source), isPlain_(isPlain),
          isMyst_(!isPlain && context.options.settings.mystExtensions &&
                  !context.options.readsAsFirstRelease),
          masked_(isPlain ? MaskedText{source.text()}
                          : mask(source.text(), context.options.settings, context.depth == 0, isMyst_)),
          lines_(masked_.text), inlines_(context, source, masked_.text, !isPlain) {}

    void run(Node& parent) {
        if (!masked_.frontMatter.isEmpty())
            parent.add({Kind::Comment, source_.place(masked_.frontMatter),
                        masked_.frontMatter.of(source_.text()).toString()});
        const bool readsTables = !masked_.text.contains(u'|') || context_.takeCells(cellsIn(masked_.text));
        if (!readsTables)
            parent.add(
                context_.report("table", rst::Level::Error, source_.place({}), rst::Context::tooManyCells()));
        const Document document = parse(masked_.text, context_.options.settings, readsTables);
        readChildren(document.get(), parent);
        for (const Range span : droppedFootnotes(document.get(), masked_.text, lines_))
            parent.add(keptAsWritten(source_.place(span), span.of(source_.text()).toString()));
    }

private:
    static Node keptAsWritten(Place place, const QString& text) {
        return Node(Kind::SystemMessage, place).set("source", text);
    }

    void readChildren(cmark_node* from, Node& parent) {
        const QScopedValueRollback depth(context_.depth, context_.depth + 1);
        if (context_.depth > maxNesting) {
            parent.add(context_.report(
                "nesting", rst::Level::Error, parent.place,
                Tr::tr("This is nested more than %1 levels deep, so it is left out.").arg(maxNesting)));
            return;
        }
        Nodes blocks;
        for (cmark_node* child = cmark_node_first_child(from); child; child = cmark_node_next(child)) {
            blocks += mystBlocksBefore(spanOf(child).begin);
            blocks += readBlock(child);
        }
        if (cmark_node_get_type(from) == CMARK_NODE_DOCUMENT)
            blocks += mystBlocksBefore(source_.text().size());
        if (isMyst_)
            joinMystBlocks(blocks);
        if (isPlain_)
            parent.children += blocks;
        else
            nestSections(blocks, parent);
    }

    Nodes mystBlocksBefore(Index end) {
        Nodes nodes;
        for (; nextMystBlock_ < masked_.blocks.size() && masked_.blocks[nextMystBlock_].range.end <= end;
             ++nextMystBlock_)
            nodes.append(nodeOf(masked_.blocks[nextMystBlock_], source_));
        return nodes;
    }

    void readInlines(cmark_node* from, Node& parent) {
        inlines_.readChildren(from, parent);
        if (isMyst_)
            readMystInlines(context_, parent);
    }

    Range spanOf(cmark_node* node) const {
        Index begin = lines_.line(cmark_node_get_start_line(node) - 1).begin;
        const Index lineEnd = lines_.line(cmark_node_get_start_line(node) - 1).end;
        // Columns count bytes, but all that can stand before a block on its line is ASCII.
        begin = std::min(begin + std::max(cmark_node_get_start_column(node) - 1, 0), lineEnd);
        Index end = std::max(lineEnd, lines_.line(cmark_node_get_end_line(node) - 1).end);
        while (end > begin && masked_.text[end - 1].isSpace())
            --end;
        return {begin, end};
    }

    Nodes readBlock(cmark_node* from) {
        const Range span = spanOf(from);
        Node node(Kind::Paragraph, source_.place(span));
        switch (cmark_node_get_type(from)) {
        case CMARK_NODE_PARAGRAPH:
            return readParagraph(from, span);
        case CMARK_NODE_HEADING:
            return {readHeading(from, span)};
        case CMARK_NODE_CODE_BLOCK:
            return readCode(from, span);
        case CMARK_NODE_BLOCK_QUOTE:
            return {readQuote(from, span)};
        case CMARK_NODE_THEMATIC_BREAK:
            return {{Kind::Transition, node.place}};
        case CMARK_NODE_HTML_BLOCK:
            node = {Kind::Raw, node.place, unmask(QString::fromUtf8(cmark_node_get_literal(from)))};
            return {node.set("format", "html")};
        case CMARK_NODE_LIST:
            node.kind =
                cmark_node_get_list_type(from) == CMARK_BULLET_LIST ? Kind::BulletList : Kind::EnumeratedList;
            if (characterAt(source_.text(), span.begin) != characterAt(masked_.text, span.begin))
                node.set("definitions");
            if (node.kind == Kind::EnumeratedList && cmark_node_get_list_start(from) != 1)
                node.set("start", QString::number(cmark_node_get_list_start(from)));
            break;
        case CMARK_NODE_ITEM:
            node.kind = Kind::ListItem;
            context_.mark(source_.place({span.begin,
                                         span.begin + std::max<Index>(
                                                          span.of(masked_.text).left(11).indexOf(u' '), 0)}),
                          Mark::Punctuation);
            if (cmark_node_get_type_string(from) == "tasklist"_L1)
                node.set("checked", cmark_gfm_extensions_get_tasklist_item_checked(from) ? "1" : "0");
            break;
        case CMARK_NODE_FOOTNOTE_DEFINITION:
            node.kind = Kind::Footnote;
            node.set("auto").addName(normalizedName(QString::fromUtf8(cmark_node_get_literal(from))));
            break;
        default:
            return {readTable(from, span)};
        }
        readChildren(from, node);
        return {node};
    }

    Nodes readParagraph(cmark_node* from, Range span) {
        static const QRegularExpression label(R"(\A\(([^()\n]+)\)=\z)");
        static const QRegularExpression formulaLabel(R"(\A *\(([^()\s]+)\)\z)");
        // cmark gives no position to the paragraph that a table interrupts.
        if (cmark_node* next = cmark_node_next(from); next && cmark_node_get_start_line(from) == 0)
            span = spanOf(next);
        Node paragraph(Kind::Paragraph, source_.place(span));
        if (const auto match = label.matchView(span.of(masked_.text)); match.hasMatch() && !isPlain_) {
            paragraph.kind = Kind::Target;
            return {paragraph.addName(normalizedName(match.captured(1)))};
        }
        if (const auto fields = isMyst_ ? readFieldList(context_, source_, span) : std::nullopt)
            return {*fields};
        inlines_.moveTo(span);
        readInlines(from, paragraph);
        // A formula may have its label after it, in brackets.
        if (const auto match = formulaLabel.match(paragraph.children.value(1).text);
            isMyst_ && paragraph.children.size() == 2 && paragraph.children[0].kind == Kind::MathBlock &&
            match.hasMatch())
            return {paragraph.children[0].addName(normalizedName(match.captured(1)))};
        if (paragraph.children.size() == 1 && paragraph.children[0].kind == Kind::MathBlock)
            return paragraph.children;
        if (context_.options.keepsMessages)
            context_.noteMessage(paragraph, paragraphLines(sourceLine(span), marginOf(from)));
        return {paragraph};
    }

    // The column at which the content of a block's container begins.
    static Index marginOf(cmark_node* block) {
        constexpr Index footnoteMargin = 4;
        cmark_node* parent = cmark_node_parent(block);
        const cmark_node_type type = cmark_node_get_type(parent);
        return type == CMARK_NODE_DOCUMENT ? 0
               : type == CMARK_NODE_FOOTNOTE_DEFINITION
                   ? footnoteMargin
                   : cmark_node_get_start_column(cmark_node_first_child(parent)) - 1;
    }

    Node readHeading(cmark_node* from, Range span) {
        Node section(Kind::Section, source_.place(span));
        inlines_.moveTo(span);
        readInlines(from, section.add(Kind::Title));
        if (context_.options.keepsMessages)
            context_.noteMessage(section.children.first(), headingLines(sourceLine(span)));
        section.set("level", QString::number(cmark_node_get_heading_level(from)))
            .addName(isPlain_ ? QString() : normalizedName(section.plainText()));
        return section;
    }

    Node readQuote(cmark_node* from, Range span) {
        static const QRegularExpression alert(R"(\A\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\](\n|\z))",
                                              QRegularExpression::CaseInsensitiveOption);
        Node quote(Kind::BlockQuote, source_.place(span));
        readChildren(from, quote);
        if (quote.children.isEmpty() || quote.children[0].kind != Kind::Paragraph ||
            quote.children[0].children.isEmpty())
            return quote;
        Node& opening = quote.children[0].children[0];
        if (const auto match = alert.match(opening.text);
            match.hasMatch() && context_.options.settings.allowsInMarkdown("alert")) {
            quote.kind = Kind::Admonition;
            quote.set("type", match.captured(1).toLower());
            opening.text.remove(0, match.capturedLength());
            if (opening.text.isEmpty() && quote.children[0].children.size() == 1)
                quote.children.removeFirst();
        }
        return quote;
    }

    Nodes readCode(cmark_node* from, Range span) {
        static const QRegularExpression directiveName(R"(\A\{([\w:+-]+)\})");
        const QString info = QString::fromUtf8(cmark_node_get_fence_info(from));
        const QString literal = unmask(QString::fromUtf8(cmark_node_get_literal(from)));
        const Place place = source_.place(span);
        const auto match = directiveName.match(isPlain_ ? QString() : info);
        const bool isDivision =
            !isPlain_ && !match.hasMatch() && characterAt(source_.text(), span.begin) == U':';
        if (!match.hasMatch() && !isDivision) {
            const QString language = info.section(u' ', 0, 0);
            Node code(language == u"math" ? Kind::MathBlock : Kind::LiteralBlock, place,
                      literal.chopped(literal.isEmpty() ? 0 : 1));
            return {code.set("language", language.isEmpty() && !context_.options.settings.mystExtensions
                                             ? u"text"_s
                                         : language.isEmpty() ? context_.highlightLanguage
                                                              : language)};
        }
        const Index first = cmark_node_get_start_line(from) - 1;
        const rst::Line opening = sourceLine({span.begin, lines_.line(first).end});
        const Index nameEnd = opening.text.indexOf(u'}') + 1;
        context_.mark(opening.mid(0, nameEnd).place(), Mark::Keyword);
        // The content is each source line less the prefix that cmark removed.
        rst::Lines content;
        for (const QStringView text : QStringView(literal).split(u'\n').first(literal.count(u'\n'))) {
            const Range line = lines_.line(first + 1 + content.size());
            content.append(sourceLine({std::max(line.begin, line.end - text.size()), line.end}));
        }
        if (isDivision) {
            Node division(Kind::Container, place);
            markdown::readBlocks(context_, content, division.addClass(rst::classNames(info)));
            return {division};
        }
        if (match.captured(1) != u"eval-rst")
            return rst::Directive(context_, match.captured(1), place, source_)
                .runFenced(opening.mid(nameEnd).trimmed(), content);
        Node holder;
        rst::readBlocks(context_, context_.linesOf(rst::joinLines(content)), holder, rst::Titles::Allowed);
        return holder.children;
    }

    rst::Line sourceLine(Range range) const {
        return rst::Line{&source_, source_.text()}.mid(range.begin, range.size());
    }

    Node readTable(cmark_node* from, Range span) {
        const int columns = cmark_gfm_extensions_get_table_columns(from);
        const uint8_t* alignments = cmark_gfm_extensions_get_table_alignments(from);
        Node table(Kind::Table, source_.place(span));
        Node& group = table.add(Kind::TableGroup).set("cols", QString::number(columns));
        Node head(Kind::TableHead, table.place);
        Node body(Kind::TableBody, table.place);
        Index rowCount = 0;
        for (cmark_node* row = cmark_node_first_child(from); row; row = cmark_node_next(row))
            ++rowCount;
        // Rows are counted back from the end, since a table that interrupts a paragraph starts with it.
        Index line = lines_.lineOf(span.end) - rowCount;
        for (cmark_node* row = cmark_node_first_child(from); row; row = cmark_node_next(row), ++line) {
            const bool isHead = cmark_gfm_extensions_get_table_row_is_header(row) != 0;
            const Range rowSpan = lines_.line(line);
            Node& rowNode = (isHead ? head : body).add({Kind::Row, source_.place(rowSpan)});
            inlines_.moveTo(rowSpan);
            const rst::Lines written =
                context_.options.keepsMessages ? cellsOfRow(sourceLine(rowSpan)) : rst::Lines();
            for (cmark_node* cell = cmark_node_first_child(row); cell; cell = cmark_node_next(cell)) {
                Node paragraph(Kind::Paragraph, rowNode.place);
                readInlines(cell, paragraph);
                if (!paragraph.children.isEmpty())
                    paragraph.place = paragraph.children.first().place;
                if (rowNode.children.size() < written.size())
                    context_.noteMessage(paragraph, {written[rowNode.children.size()]});
                if (paragraph.has("msgid"))
                    paragraph.set("msgid", paragraph.get("msgid").replace("\\|", "|"));
                const uint8_t alignment = alignments[std::min<Index>(rowNode.children.size(), columns - 1)];
                rowNode.add({Kind::Cell, paragraph.place})
                    .addClass(alignment == 'c'   ? "align-center"
                              : alignment == 'r' ? "align-right"
                                                 : "")
                    .add(std::move(paragraph));
            }
            if (const QStringView surplus = surplusCells(rowSpan.of(masked_.text), columns);
                !isHead && !surplus.isEmpty() && !rowNode.children.isEmpty()) {
                Node& last = rowNode.children.last();
                last.add(keptAsWritten(last.place, unmask(surplus.toString())));
            }
            if (isHead)
                context_.mark(source_.place(lines_.line(++line)), Mark::Punctuation);
        }
        group.children = {head, body};
        return table;
    }

    rst::Context& context_;
    const rst::Source& source_;
    const bool isPlain_;
    const bool isMyst_;
    const MaskedText masked_;
    const LineIndex lines_;
    InlineReader inlines_;
    Index nextMystBlock_ = 0;
};

} // namespace

void readBlocks(rst::Context& context, const rst::Source& source, Node& parent) {
    BlockReader(context, source, false).run(parent);
}

void readPlainBlocks(rst::Context& context, const rst::Source& source, Node& parent) {
    BlockReader(context, source, true).run(parent);
}

// The lines get back the spaces at their ends, which in Markdown make a line break and belong to a message.
void readBlocks(rst::Context& context, rst::Lines lines, Node& parent) {
    for (rst::Line& line : lines) {
        const QStringView text = line.source->text();
        if (const Range rest{line.span().end, lineAt(text, line.span().end).end};
            !line.isBlank() && rest.of(text).trimmed().isEmpty())
            line.text = Range{line.span().begin, rest.end}.of(text);
    }
    readBlocks(context, context.keep(rst::joinLines(lines)), parent);
}

} // namespace diglot::markdown
