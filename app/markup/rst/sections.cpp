#include "markup/rst/constructs.h"
#include "markup/rst/inlines/inline_parser.h"
#include "markup/rst/markers.h"
#include "text/characters.h"

namespace diglot::rst {
namespace {

// Shorter runs of punctuation are ordinary text, unless they make a well-formed title.
constexpr Index shortestRule = 4;

void refuse(BlockParser& parser, Index lineCount, Level level, const QString& message) {
    const Place place = parser.line().place();
    parser.refuse(parser.take(lineCount), "title", level, place, message);
}

QString misplacedTitle() {
    return Tr::tr(
        "A title or divider cannot stand inside an indented block. Remove the indentation, or use bold text.");
}

void addSection(BlockParser& parser, Index lineCount) {
    Context& context = parser.context;
    const Lines lines = parser.take(lineCount);
    const Line title = lines[lineCount - 2];
    const Line underline = lines.last();
    Nodes messages;
    if (displayWidth(title.text) > underline.text.size()) {
        messages.append(context.report(
            "title-underline", Level::Warning, underline.place(),
            Tr::tr("The underline is shorter than its title. A Chinese character counts as two.")));
        // The page is published as meant, and real repositories have hundreds of these.
        context.tree.problems.last().severity = Severity::Info;
    }
    Node section(Kind::Section, placeOf(lines));
    section.addName(normalizedName(
        section.add(inlineElement(Kind::Title, context, {title.trimmed()}, messages)).plainText()));
    context.titleNames.insert(section.get("names"));
    section.children += messages;
    context.mark(underline.place(), Mark::Keyword);
    if (lineCount == 3)
        context.mark(lines.first().place(), Mark::Keyword);
    if (!parser.openSection(QString(lineCount - 1, underline.text[0]), std::move(section))) {
        parser.refuse(
            lines, "title-level", Level::Severe, title.place(),
            Tr::tr(
                "This title skips a level, so it is left out. Underline it like the titles of the level that you mean."));
    }
}

} // namespace

bool readOverline(BlockParser& parser) {
    const Line overline = parser.line();
    if (!isAdornment(overline.text))
        return false;
    const Line title = parser.line(1);
    const bool hasTitle = !title.isBlank() && !isAdornment(title.text);
    const bool isClosed = hasTitle && parser.line(2).text == overline.text;
    if (overline.text.size() < shortestRule &&
        !(parser.allowsTitles() && isClosed && displayWidth(title.text) <= overline.text.size()))
        return false;
    if (!parser.allowsTitles()) {
        refuse(parser, 1, Level::Severe, misplacedTitle());
    } else if (title.isBlank()) {
        parser.context.mark(overline.place(), Mark::Punctuation);
        parser.add({Kind::Transition, placeOf(parser.take(1))});
    } else if (!hasTitle) {
        refuse(parser, 2, Level::Error, Tr::tr("Two lines of punctuation have no title between them."));
    } else if (!isClosed) {
        refuse(
            parser, 3, Level::Severe,
            Tr::tr(
                "A line above a title needs an identical line below it. If this is a divider, put a blank line after it."));
    } else {
        addSection(parser, 3);
    }
    return true;
}

bool readUnderlinedTitle(BlockParser& parser) {
    const QStringView underline = parser.line(1).text;
    if (!isAdornment(underline) ||
        (underline.size() < shortestRule && displayWidth(parser.line().text) > underline.size()))
        return false;
    if (parser.allowsTitles())
        addSection(parser, 2);
    else
        refuse(parser, 2, Level::Severe, misplacedTitle());
    return true;
}

} // namespace diglot::rst
