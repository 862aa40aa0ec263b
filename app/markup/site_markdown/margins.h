#pragma once

#include "markup/site_markdown/draft.h"

namespace diglot::site_markdown {

/// Something that is open around the line that is being read.
struct Frame {
    enum Type : quint8 { Quote, Item, Box };

    Type type = Box;
    /// The columns that it takes from each line.
    Index width = 0;
    /// What it gives each line of the draft. The first gets `marker` instead.
    QString margin;
    Range marker;
    /// A box's number in the draft, and what opened it. Only the name is set for one between colons.
    Index piece = -1;
    Call call;
    Index colons = 0;
    /// An item that has only its marker so far, which a blank line ends.
    bool isEmpty = false;
};

/// Follows the quotations, list items and boxes of a page from line to line, as CommonMark does. The draft
/// gets their margins in one regular form, so that no indentation which the generator ignores becomes code.
class Margins {
public:
    Margins(const Reading& reading, Draft& draft) : reading_(reading), draft_(draft), text_(reading.text) {}

    /// Passes the margins of the open frames on the line that begins at `at`.
    void enterLine();
    /// Opens a quotation or an item if one begins here. `beforehand` is called first.
    bool openFrame(bool isInParagraph, bool mayDefine, const std::function<void()>& beforehand);
    void skipSpace();
    /// The rest of the line, with the indentation that no frame took, less `taken` columns.
    QString rest(Index taken = 0);
    /// Writes the margins of the frames that the line is in.
    void beginLine(Index position);

    /// Where the innermost shortcode ends, which ends all that is in it.
    Index limit() const;
    Index lineEnd();
    /// Of the line, or the limit.
    Index end() { return std::max(at, std::min(lineEnd(), limit())); }
    bool isBlank() { return at >= end(); }
    /// Whether the indentation makes code of the line.
    bool isIndented() const;
    bool hasRoom() const { return reading_.context.depth + frames.size() < maxNesting; }

    QList<Frame> frames;
    /// How many of them the line is in.
    Index matched = 0;
    Index at = 0;
    Index lineBegin = 0;
    /// The columns of white space before `at` that no frame took.
    Index indent = 0;

private:
    void advance(Index count);
    void passQuoteMark();
    Index sizeOfMarker(bool isInParagraph, bool mayDefine);

    const Reading& reading_;
    Draft& draft_;
    const QStringView text_;
    Index column_ = 0;
    Index spaceBegin_ = 0;
    Index spaceColumn_ = 0;
    Index lineEnd_ = -1;
};

/// Whether the line is a rule such as `* * *`.
bool isRule(QStringView line);

} // namespace diglot::site_markdown
