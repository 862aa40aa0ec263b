#include "markup/rst/block_parser.h"

#include "markup/rst/constructs.h"

#include <QScopedValueRollback>

namespace diglot::rst {

QStringList readBlocks(Context& context, Lines lines, Node& parent, Titles titles) {
    const QScopedValueRollback depth(context.depth, context.depth + 1);
    if (context.depth <= maxNesting) {
        BlockParser parser(context, std::move(lines), parent, titles);
        parser.run();
        return parser.titleStyles();
    }
    if (!lines.isEmpty()) {
        parent.add({Kind::LiteralBlock, placeOf(lines), textOf(lines)});
        parent.add(
            context.report("nesting", Level::Error, lines.first().place(),
                           Tr::tr("This is nested more than %1 levels deep, so it is shown as plain text.")
                               .arg(maxNesting)));
    }
    return {};
}

BlockParser::BlockParser(Context& context, Lines lines, Node& parent, Titles titles)
    : context(context), lines_(std::move(lines)), parent_(parent), titles_(titles) {}

void BlockParser::run() {
    for (skipBlankLines(); !atEnd(); skipBlankLines())
        readConstruct();
    closeSections(0);
}

void BlockParser::readConstruct() {
    for (const auto read : {readBlockQuote, readBulletList, readEnumeratedList, readFieldList, readOptionList,
                            readDoctest, readLineBlock, readGridTable, readSimpleTable, readExplicitMarkup,
                            readCopiedExample, readOverline, readUnderlinedTitle, readDefinitionList}) {
        if (read(*this))
            return;
    }
    readParagraph(*this);
}

Line BlockParser::line(Index ahead) const {
    return atEnd(ahead) ? lines_.last().mid(lines_.last().text.size()) : lines_[position_ + ahead];
}

Lines BlockParser::take(Index count) {
    const Lines taken = lines_.mid(position_, count);
    position_ += taken.size();
    return taken;
}

void BlockParser::skipBlankLines() {
    while (!atEnd() && lines_.at(position_).isBlank())
        ++position_;
}

void BlockParser::insert(const Lines& lines) {
    const Line blank = line().mid(0, 0);
    // Only the front changes, so an include does not copy the rest of the document.
    lines_.remove(0, position_);
    lines_.prepend(blank);
    std::copy(lines.rbegin(), lines.rend(), std::front_inserter(lines_));
    lines_.prepend(blank);
    position_ = 1;
}

Lines BlockParser::takeIndented() {
    Index count = 0;
    while (!atEnd(count) && (line(count).isBlank() || line(count).isIndented()))
        ++count;
    return dedented(take(count));
}

Lines BlockParser::takeHanging(Index markerSize) {
    const Line first = line().mid(markerSize);
    ++position_;
    Lines lines = takeIndented();
    lines.prepend(first);
    return lines;
}

Lines BlockParser::takeAligned(Index markerSize) {
    if (line().text.size() <= markerSize)
        return takeHanging(markerSize);
    Index count = 1;
    while (!atEnd(count) &&
           (line(count).isBlank() || (line(count).isIndented() && line(count).indent() >= markerSize)))
        ++count;
    Lines lines = take(count);
    for (Line& each : lines)
        each = each.mid(markerSize);
    return lines;
}

void BlockParser::add(Node node) {
    (openSections_.isEmpty() ? parent_ : openSections_.last()).add(std::move(node));
}

void BlockParser::add(const Nodes& nodes) {
    for (const Node& node : nodes)
        add(node);
}

void BlockParser::report(const char* rule, Level level, Place place, const QString& message) {
    add(context.report(rule, level, place, message));
}

void BlockParser::refuse(const Lines& unread, const char* rule, Level level, Place place,
                         const QString& message) {
    add(context.report(rule, level, place, message).set("source", textOf(withoutBlankEnds(unread))));
}

void BlockParser::requireBlankLine() {
    if (!atEnd() && !line().isBlank() && !line(-1).isBlank()) {
        report(
            "indentation", Level::Warning, line().place(),
            Tr::tr(
                "This line is indented less than the block above it. Line it up to continue that block, or put a blank line before it."));
    }
}

bool BlockParser::openSection(const QString& style, Node section) {
    const Index known = titleStyles_.indexOf(style);
    const Index level = known >= 0 ? known : titleStyles_.size();
    if (level > openSections_.size())
        return false;
    if (known < 0)
        titleStyles_.append(style);
    closeSections(level);
    openSections_.append(std::move(section));
    return true;
}

Index BlockParser::sectionsClosedBy(const QString& style) const {
    const Index level = titleStyles_.indexOf(style);
    return level < 0 ? 0 : std::max<Index>(openSections_.size() - level, 0);
}

void BlockParser::closeSections(Index level) {
    while (openSections_.size() > level)
        add(openSections_.takeLast());
}

} // namespace diglot::rst
