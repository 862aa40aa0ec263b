#include "markup/rst/constructs.h"
#include "markup/rst/inlines/inline_parser.h"
#include "markup/rst/markers.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

constexpr QStringView copyMarker = u"COPY-FROM:";

bool isCopyLine(const BlockParser& parser, const Line& line) {
    return parser.context.options.sphinx && line.trimmed().text.startsWith(copyMarker, Qt::CaseInsensitive);
}

bool announcesLiteralBlock(QStringView line) {
    if (!line.endsWith(u"::"))
        return false;
    Index backslashes = 0;
    for (Index at = line.size() - 3; at >= 0 && line[at] == u'\\'; --at)
        ++backslashes;
    return backslashes % 2 == 0;
}

void addLiteralBlock(BlockParser& parser, const Lines& lines) {
    Node block(Kind::LiteralBlock, placeOf(lines), textOf(lines));
    if (parser.context.options.sphinx)
        block.set("language", parser.context.highlightLanguage);
    parser.add(std::move(block));
}

// Unindented lines that all start with the same punctuation character are a literal block too.
void readQuotedLiteralBlock(BlockParser& parser, Place announcement) {
    const QChar quote = parser.line().isBlank() ? QChar() : parser.line().text[0];
    if (!isAsciiPunctuation(quote)) {
        parser.report("literal-block", Level::Warning, announcement,
                      Tr::tr("“::” announces a block of code, but no indented text follows it."));
        return;
    }
    Index count = 0;
    while (parser.line(count).text.startsWith(quote))
        ++count;
    addLiteralBlock(parser, parser.take(count));
    if (!parser.line().isBlank()) {
        parser.report(
            "literal-block", Level::Error, parser.line().place(),
            Tr::tr("Every line of this block of code must start with “%1”. Or indent the whole block.")
                .arg(quote));
    }
}

void readLiteralBlock(BlockParser& parser, Place announcement) {
    const Lines lines = withoutBlankEnds(parser.takeIndented());
    if (lines.isEmpty())
        return readQuotedLiteralBlock(parser, announcement);
    addLiteralBlock(parser, lines);
    parser.requireBlankLine();
}

// The size of the dash and spaces that start an attribution, or 0.
Index attributionMarkerSize(QStringView line) {
    static const QRegularExpression dash(R"(\A(?:---?(?!-)|—) *(?=[^ ]))");
    return line.startsWith(u'-') || line.startsWith(u'—') ? dash.matchView(line).capturedLength() : 0;
}

// The lines of the first attribution from `begin` on; an empty range at the end if there is none.
Range findAttribution(const Lines& lines, Index begin) {
    for (Index first = begin + 2; first < lines.size(); ++first) {
        if (!lines[first - 1].isBlank() || attributionMarkerSize(lines[first].text) == 0)
            continue;
        Index end = first + 1;
        while (end < lines.size() && !lines[end].isBlank() &&
               lines[end].indent() == lines[first + 1].indent())
            ++end;
        if (end == lines.size() || lines[end].isBlank())
            return {first, end};
    }
    return {lines.size(), lines.size()};
}

} // namespace

void readParagraph(BlockParser& parser) {
    Index count = 1;
    while (!parser.line(count).isBlank() && !parser.line(count).isIndented() &&
           !isCopyLine(parser, parser.line(count)))
        ++count;
    Lines lines = parser.take(count);
    const Lines written = lines;
    const Line last = lines.constLast();
    const bool literalFollows = announcesLiteralBlock(last.text);
    if (literalFollows) {
        // "Text::" keeps one colon; "Text ::" and a lone "::" keep none.
        const Index size = last.text.size();
        lines.last() = last.mid(0, size == 2 || last.text[size - 3] == u' ' ? size - 2 : size - 1);
        lines = withoutBlankEnds(lines);
        parser.context.mark(last.mid(size - 2).place(), Mark::Punctuation);
    }
    if (!lines.isEmpty()) {
        Nodes messages;
        Node paragraph = inlineElement(Kind::Paragraph, parser.context, lines, messages);
        // Its message keeps both colons.
        parser.context.noteMessage(paragraph, written);
        parser.add(std::move(paragraph));
        parser.add(messages);
    }
    if (parser.line().isIndented() && !isCopyLine(parser, parser.line())) {
        parser.report(
            "indentation", Level::Error, parser.line().trimmed().place(),
            Tr::tr(
                "This line is indented more than the paragraph above it. Line it up to continue the paragraph, or put a blank line before it."));
    }
    if (literalFollows)
        readLiteralBlock(parser, last.place());
}

Nodes blockQuotes(Context& context, const Lines& lines) {
    Nodes result;
    for (Index begin = 0;;) {
        while (begin < lines.size() && lines[begin].isBlank())
            ++begin;
        if (begin == lines.size())
            return result;
        const Range credit = findAttribution(lines, begin);
        Node quote(Kind::BlockQuote, placeOf(lines.mid(begin, credit.end - begin)));
        readBlocks(context, lines.mid(begin, credit.begin - begin), quote);
        Nodes messages;
        if (!credit.isEmpty()) {
            Lines author = dedented(lines.mid(credit.begin, credit.size()), 1);
            author[0] = author[0].mid(attributionMarkerSize(author[0].text));
            quote.add(inlineElement(Kind::Attribution, context, author, messages));
        }
        result << quote << messages;
        begin = credit.end;
    }
}

bool readBlockQuote(BlockParser& parser) {
    if (!parser.line().isIndented())
        return false;
    parser.add(blockQuotes(parser.context, parser.takeIndented()));
    parser.requireBlankLine();
    return true;
}

bool readDoctest(BlockParser& parser) {
    if (markerSize(parser.line().text, u">>>") == 0)
        return false;
    Index count = 1;
    while (!parser.line(count).isBlank())
        ++count;
    const Lines lines = parser.take(count);
    parser.add({Kind::DoctestBlock, placeOf(lines), textOf(lines)});
    return true;
}

bool readCopiedExample(BlockParser& parser) {
    const Line line = parser.line();
    if (!isCopyLine(parser, line))
        return false;
    parser.take(1);
    const Line target = line.mid(copyMarker.size()).trimmed();
    parser.context.mark(line.mid(0, copyMarker.size()).place(), Mark::Keyword);
    parser.context.mark(target.place(), Mark::Argument);
    Node node(Kind::CopiedExample, line.place(), line.text.toString());
    node.set("object", target.text.toString().section(u':', 0, 0).trimmed());
    node.set("block", target.text.toString().section(u':', 1).trimmed());
    parser.add(std::move(node));
    return true;
}

} // namespace diglot::rst
