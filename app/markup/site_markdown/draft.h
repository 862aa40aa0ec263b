#pragma once

#include "markup/site_markdown/reading.h"

namespace diglot::site_markdown {

/// Something of the generator's, which is read before the Markdown around it.
struct Piece {
    enum Role : quint8 {
        Whole,
        /// Its one node takes what follows, up to its closing.
        Opening,
        Closing,
        /// They go to what stands before them.
        Attributes
    };

    static Piece of(Node node) { return {Whole, node.place.range, {std::move(node)}}; }
    static Piece opening(Node box) { return {Opening, box.place.range, {std::move(box)}}; }

    Role role = Whole;
    Range range;
    Nodes nodes;
    /// What it is within code or an address, if not as it is written.
    std::optional<QString> value;
    /// Only the build knows what it stands for.
    bool isUnknown = false;
    /// The number of the piece that it closes.
    Index closes = -1;
    /// Without this, an opening holds nothing.
    bool hasContent = false;
    /// Its first paragraph is its title.
    bool isTitled = false;
    /// It takes the place of the quotation around it.
    bool isAlert = false;
};

/// A page as plain Markdown, in which a number stands for each piece.
class Draft {
public:
    static constexpr QChar numberBegins = u'\uF7F2';
    /// The same where Markdown is to see a word, and no punctuation.
    static constexpr QChar wordBegins = u'\uF7F3';
    static constexpr QChar numberEnds = u'\uF7F4';
    /// A letter for Markdown, and nothing on the page.
    static constexpr QChar filler = u'\uF7F5';

    explicit Draft(const Reading& reading);

    void copy(Range range);
    /// Adds what the page does not have.
    void insert(QStringView text, Index at);
    void endLine();
    /// As a comment, which is a block of one line wherever it stands. Gives its number.
    Index addBlock(Piece piece);
    Index addInline(Piece piece);
    Index addWord(Piece piece);
    void noteClosed(Index opening) { pieces[opening].hasContent = true; }
    /// The end of the last thing that was added.
    Index reached() const { return reached_; }

    rst::Source source;
    QList<Piece> pieces;
    /// Where the bullets stand that are colons in the page.
    QSet<Index> definitions;

private:
    Index add(Piece piece, const QString& before, const QString& after);

    QStringView text_;
    Index reached_;
};

} // namespace diglot::site_markdown
