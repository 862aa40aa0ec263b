#pragma once

#include "markup/site_markdown/draft.h"

#include <functional>

namespace diglot::site_markdown {

/// Copies prose to the draft, with a number for each tag, expression, shortcode, formula and emoji in it.
class InlineScanner {
public:
    /// `beginsBlock` is asked at each tag and shortcode.
    InlineScanner(Reading& reading, Draft& draft, std::function<bool(const Call&)> beginsBlock);

    /// Nothing that was begun goes on into the next text.
    void beginBlock();
    /// Gives where it stopped: before a block, at the end of `part`, or after a piece that goes on to `limit`
    /// at most.
    Index copy(Range part, Index limit);
    bool isOpen(const QString& name) const { return openNames_.contains(name); }

    /// Within VitePress's `v-pre`.
    bool showsBraces = false;

private:
    // Each gives the end of what it took or passed, or -1.
    Index readAt(Index at);
    Index readShortcode(const Call& call);
    Index readTag(const Call& tag);
    Index readComment(Index at);
    Index readBraces(Index at);
    Index readFormula(Index at);
    Index readEmoji(Index at);
    Index passCode(Index at);
    Index passAddress(Index at);
    Index passStars(Index at);
    Index add(Piece piece);
    Index addCall(Piece piece, const Call& call);
    Index close(const Call& call);
    void copyUpTo(Index end);
    Index paragraphEnd(Index at);

    Reading& reading_;
    Draft& draft_;
    const std::function<bool(const Call&)> beginsBlock_;
    const bool hasEmoji_, hasCjkEmphasis_;
    /// Where the runs of backquotes begin, by their length.
    QHash<Index, QList<Index>> backquotes_;
    QStringList openNames_;
    QList<Index> openPieces_;
    Range part_;
    Index limit_ = 0;
    Index copied_ = 0;
    /// Up to here there is code or an address, in which only shortcodes count.
    Index plainUntil_ = 0;
    Index blankLine_ = -1;
};

/// Whether `{…}` is a list of attributes, and not text.
bool isAttributeList(QStringView braces);

} // namespace diglot::site_markdown
