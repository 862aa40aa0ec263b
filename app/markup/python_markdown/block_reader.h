#pragma once

#include "markup/python_markdown/openings.h"

namespace diglot::python_markdown {

/// Reads rows into one parent. Python-Markdown takes a text one run of lines at a time, from blank line to
/// blank line, and an indented run goes into the last block. Each `read…` takes rows from the front of a
/// run and gives their number, which is 0 if the run does not begin with its construct.
class BlockReader {
public:
    /// `depth` is how far `parent` lies below the node that is being read into now.
    static void read(Reading& reading, RowSpan rows, Node& parent, int depth = 1);

private:
    using Match = QRegularExpressionMatch;

    BlockReader(Reading& reading, RowSpan rows, Node& parent)
        : reading_(reading), extensions_(reading.extensions), index_(rows, extensions_), parent_(parent) {}

    void readRun(RowSpan run);
    Index readFirst(RowSpan run);
    Index readAtOpening(RowSpan run, std::initializer_list<Opening> openings);
    Index readOpened(Opening opening, RowSpan run);
    Node* lastBlock() { return parent_.children.isEmpty() ? nullptr : &parent_.children.last(); }

    // text_blocks.cpp
    Index readIndentedCode(RowSpan run);
    Index readFormula(RowSpan run);
    Index readUnderlinedHeading(RowSpan run);
    Index readHeading(const Row& row, const Match& match);
    Index readQuote(RowSpan run);
    Index readParagraph(RowSpan run);
    void addHeading(const Row& title, Place place, Index level);

    // lists.cpp
    Index continueList(RowSpan run);
    Index readList(RowSpan run);
    void readItem(const Rows& rows, const ListMarker& marker, Node& list);
    Index readDefinition(RowSpan run);

    // panels.cpp
    Index continuePanel(RowSpan run);
    Index readPanel(RowSpan run, const Match& match);
    Index continueFenced(RowSpan run);
    Index readFenced(RowSpan run, const Match& match);
    Node& addTab(const Node& title, Place place, bool beginsSet);

    // tables.cpp
    Index readTable(RowSpan run);

    // declarations.cpp
    Index readDocstringRequest(RowSpan run, const Match& match);
    Index continueDeclaration(RowSpan run);
    Index readMacro(const Row& row, const Match& match);
    Index readFootnote(RowSpan run, const Match& match);
    Index readNamedText(Opening opening, const Row& row, const Match& match);

    Reading& reading_;
    const Extensions& extensions_;
    const IndexedRows index_;
    Node& parent_;
    /// Before the run that is being read.
    Index blankLines_ = 1;
    bool followsFootnote_ = false;
};

/// The node that takes the indented content of an admonition, of details or of a set of tabs. Else null.
Node* panelOf(Node* block);
/// The last item or definition of a list. Else null.
Node* lastItemOf(Node* block);
/// Whether the first two rows are the head of a table and the line below it.
bool beginsTable(RowSpan rows);

} // namespace diglot::python_markdown
