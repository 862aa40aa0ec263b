#include "markup/python_markdown/block_reader.h"

#include "markup/python_markdown/github_differences.h"
#include "markup/python_markdown/stages.h"

#include <QScopedValueRollback>

namespace diglot::python_markdown {

void readStructure(Reading& reading, const Rows& rows, Node& parent) {
    BlockReader::read(reading, rows, parent);
}

void BlockReader::read(Reading& reading, RowSpan rows, Node& parent, int depth) {
    const QScopedValueRollback nesting(reading.context.depth, reading.context.depth + depth);
    if (reading.context.depth > maxNesting && !rows.empty()) {
        parent.add(reading.context.report(
            "nesting", rst::Level::Error, placeOf(rows),
            Tr::tr("This is nested more than %1 levels deep, so it is left out.").arg(maxNesting)));
        return;
    }
    BlockReader reader(reading, rows, parent);
    for (auto at = rows.begin(); at != rows.end();) {
        const auto begin = std::find_if_not(at, rows.end(), std::mem_fn(&Row::isBlank));
        reader.blankLines_ = std::max<Index>(begin - at, 1);
        at = std::find_if(begin, rows.end(), std::mem_fn(&Row::isBlank));
        reader.readRun({begin, at});
    }
}

void BlockReader::readRun(RowSpan run) {
    while (!run.empty())
        run = run.subspan(readFirst(run));
}

Index BlockReader::readFirst(RowSpan run) {
    using enum Opening;
    Index taken = 0;
    const auto takes = [&taken](Index count) { return (taken = count) > 0; };
    if (takes(continueFenced(run)) || takes(continueDeclaration(run)) || takes(readAtOpening(run, {Panel})) ||
        takes(continuePanel(run)) || takes(continueList(run)))
        return taken;
    warnOfShallowContinuation(reading_, run.front(), lastBlock());
    if (takes(readAtOpening(run, {Fenced})) || takes(readIndentedCode(run)) || takes(readFormula(run)) ||
        takes(readAtOpening(run, {Docstring, Macro})) || takes(readTable(run)) ||
        takes(readAtOpening(run, {Heading})) || takes(readUnderlinedHeading(run)) ||
        takes(readAtOpening(run, {Rule})) || takes(readList(run)) || takes(readDefinition(run)) ||
        takes(readAtOpening(run, {Quote, Footnote, Abbreviation, Address})))
        return taken;
    return readParagraph(run);
}

// What stands before an opening is read as a run of its own.
Index BlockReader::readAtOpening(RowSpan run, std::initializer_list<Opening> openings) {
    for (const Opening opening : openings) {
        if (const Index at = index_.find(opening, run); at >= 0) {
            readRun(run.first(at));
            return at + readOpened(opening, run.subspan(at));
        }
    }
    return 0;
}

Index BlockReader::readOpened(Opening opening, RowSpan run) {
    const Row& row = run.front();
    const Match match = openingOf(row, extensions_).second;
    followsFootnote_ = false;
    switch (opening) {
    case Opening::Panel:
        return readPanel(run, match);
    case Opening::Fenced:
        return readFenced(run, match);
    case Opening::Docstring:
        return readDocstringRequest(run, match);
    case Opening::Macro:
        return readMacro(row, match);
    case Opening::Heading:
        return readHeading(row, match);
    case Opening::Rule:
        parent_.add({Kind::Transition, row.place()});
        return 1;
    case Opening::Quote:
        return readQuote(run);
    case Opening::Footnote:
        return readFootnote(run, match);
    default:
        return readNamedText(opening, row, match);
    }
}

} // namespace diglot::python_markdown
