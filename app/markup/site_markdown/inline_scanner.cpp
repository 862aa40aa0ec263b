#include "markup/site_markdown/inline_scanner.h"

#include "markup/markdown/emoji.h"
#include "markup/rst/markers.h"
#include "markup/site_markdown/constructs/boxes.h"
#include "markup/site_markdown/constructs/components.h"
#include "markup/site_markdown/constructs/includes.h"
#include "markup/site_markdown/constructs/raw_html.h"
#include "markup/site_markdown/constructs/shortcodes.h"
#include "text/characters.h"

#include <QRegularExpression>

namespace diglot::site_markdown {
namespace {

Index endOfRun(QStringView text, Index at) {
    const QChar character = text[at];
    while (at < text.size() && text[at] == character)
        ++at;
    return at;
}

bool isSign(char32_t character) {
    return QChar::isPunct(character) || QChar::isSymbol(character);
}

} // namespace

bool isAttributeList(QStringView braces) {
    static const QRegularExpression list(
        R"-(\A\{:?\s*+(?:[#.][^\s{}.]|[\w-]++=[^\s{}])(?:"[^"\n]*+"|[^{}\n])*+\}\z)-");
    return list.matchView(braces).hasMatch();
}

InlineScanner::InlineScanner(Reading& reading, Draft& draft, std::function<bool(const Call&)> beginsBlock)
    : reading_(reading), draft_(draft), beginsBlock_(std::move(beginsBlock)),
      hasEmoji_(reading.flavour != Flavour::Hugo || reading.option("emoji").toBool()),
      hasCjkEmphasis_(reading.option("cjkEmphasis").isValid() ? reading.option("cjkEmphasis").toBool()
                                                              : reading.flavour == Flavour::VitePress) {
    const QStringView text = reading.text;
    for (Index at = text.indexOf(u'`', reading.begin); at >= 0; at = text.indexOf(u'`', at)) {
        const Index end = endOfRun(text, at);
        backquotes_[end - at].append(at);
        at = end;
    }
}

void InlineScanner::beginBlock() {
    plainUntil_ = 0;
    openNames_.clear();
    openPieces_.clear();
}

Index InlineScanner::copy(Range part, Index limit) {
    part_ = part;
    limit_ = limit;
    Index at = copied_ = part.begin;
    while (at < part.end) {
        const QChar character = reading_.text[at];
        const Call* shortcode = character == u'{' ? reading_.shortcodeAt(at) : nullptr;
        const bool isPlain = at < plainUntil_;
        const auto tag =
            character == u'<' && !isPlain ? reading_.lexer.tagAt(at, paragraphEnd(at)) : std::nullopt;
        const Call* call = tag ? &*tag : shortcode;
        if (call && at > part.begin && !isPlain && beginsBlock_(*call))
            break;
        at = std::max(at + 1, shortcode ? readShortcode(*shortcode)
                              : tag     ? readTag(*tag)
                              : isPlain ? -1
                                        : readAt(at));
    }
    at = std::max(std::min(at, part.end), copied_);
    copyUpTo(at);
    return at;
}

Index InlineScanner::readAt(Index at) {
    switch (reading_.text[at].unicode()) {
    case u'\\':
        return std::max(reading_.flavour == Flavour::Hugo ? readFormula(at) : -1,
                        at + 1 < part_.end && rst::isAsciiPunctuation(reading_.text[at + 1]) &&
                                !reading_.shortcodeAt(at + 1)
                            ? at + 2
                            : -1);
    case u'`':
        return passCode(at);
    case u']':
        return passAddress(at);
    case u':':
        return reading_.text.sliced(at).startsWith(u"://") ? passAddress(at) : readEmoji(at);
    case u'*':
        return passStars(at);
    case u'<':
        return readComment(at);
    case u'{':
        return readBraces(at);
    case u'$':
        return readFormula(at);
    default:
        return -1;
    }
}

Index InlineScanner::readShortcode(const Call& call) {
    return call.form == Call::End ? close(call) : addCall(shortcodeSpan(reading_, call), call);
}

Index InlineScanner::readTag(const Call& tag) {
    if (isComponent(reading_, tag))
        return tag.form == Call::End ? close(tag) : addCall(componentSpan(reading_, tag), tag);
    if (tag.form == Call::Start && tag.argument({u"v-pre"})) {
        const QString closer = "</" + tag.name + u'>';
        plainUntil_ =
            reading_.lexer.endOf(closer, tag.range.end, paragraphEnd(tag.range.end)) - closer.size();
    }
    return add(Piece::of(htmlTag(reading_, tag)));
}

Index InlineScanner::readComment(Index at) {
    const Index end = reading_.text.sliced(at).startsWith(u"<!--")
                          ? reading_.lexer.endOf(u"-->", at + 2, reading_.isJsx ? limit_ : paragraphEnd(at))
                          : -1;
    if (end < 0)
        return -1;
    if (reading_.flavour != Flavour::VitePress || !isInclude(Range{at, end}.of(reading_.text)))
        return add(Piece::of(unseen(reading_, {at, end})));
    Node included(Kind::Inline, reading_.place({at, end}));
    for (const Node& block : includedBlocks(reading_, {at, end}))
        included.children += block.kind == Kind::Paragraph ? block.children : Nodes{block};
    return add(Piece::of(std::move(included)));
}

Index InlineScanner::readBraces(Index at) {
    const QStringView text = reading_.text;
    const bool isVue = reading_.flavour == Flavour::VitePress;
    if (reading_.isJsx || (isVue && !showsBraces && text.sliced(at).startsWith(u"{{"))) {
        const Index end = isVue ? reading_.lexer.endOf(u"}}", at + 2, paragraphEnd(at))
                                : reading_.lexer.endOfExpression(at, paragraphEnd(at));
        return end < 0 ? -1 : add(Piece::of(expressionNode(reading_, {at, end})));
    }
    const Index end = isVue ? reading_.lexer.endOf(u"}", at, part_.end) : -1;
    if (end < 0 || !isAttributeList(Range{at, end}.of(text)))
        return -1;
    // They follow an element directly, or end the line.
    const bool followsElement = at > part_.begin && QStringView(u")]`*_~").contains(text[at - 1]);
    if (!followsElement && !withoutSpace(text, {end, std::min(part_.end, end + maxNesting)}).isEmpty())
        return -1;
    reading_.mark({at, end}, Mark::Option);
    while (at > copied_ && text[at - 1] == u' ')
        --at;
    return add({Piece::Attributes, {at, end}});
}

// A price, as in "$5 and $6", is none.
Index InlineScanner::readFormula(Index at) {
    static const std::pair<QStringView, QStringView> delimiters[] = {
        {u"$$", u"$$"}, {u"$", u"$"}, {u"\\(", u"\\)"}, {u"\\[", u"\\]"}};
    const QStringView text = reading_.text;
    const auto* found = std::ranges::find_if(
        delimiters, [&](const auto& pair) { return text.sliced(at).startsWith(pair.first); });
    if (!reading_.hasFormulas || found == std::end(delimiters))
        return -1;
    const auto [opener, closer] = *found;
    Index end = at + opener.size();
    do
        end = reading_.lexer.endOf(closer, end, paragraphEnd(at));
    while (end > 0 && opener == u"$" && text[end - 2] == u'\\');
    const QStringView formula =
        end < 0 ? QStringView() : Range{at + opener.size(), end - closer.size()}.of(text);
    if (formula.trimmed().isEmpty() || formula.contains(u'`') ||
        (opener == u"$" &&
         (formula.front().isSpace() != formula.back().isSpace() || QChar::isDigit(characterAt(text, end)))))
        return opener == u"$$" ? at + 2 : -1;
    return add(Piece::of({opener == u"$$" || opener == u"\\[" ? Kind::MathBlock : Kind::Math,
                          reading_.place({at, end}), formula.trimmed().toString()}));
}

Index InlineScanner::readEmoji(Index at) {
    constexpr Index longestName = 60;
    const QStringView ahead = Range{at + 1, part_.end}.of(reading_.text).left(longestName);
    const Index size = hasEmoji_ ? ahead.indexOf(u':') : -1;
    const QString emoji = size > 0 ? markdown::emojiNamed(ahead.first(size).toString()) : QString();
    if (emoji.isEmpty())
        return -1;
    const Range range{at, at + size + 2};
    Node node(Kind::Inline, reading_.place(range), emoji);
    return add(Piece::of(node.addClass("emoji").set(
        "slugged", reading_.flavour == Flavour::Mdx ? ahead.first(size).toString() : QString())));
}

Index InlineScanner::passCode(Index at) {
    const Index end = endOfRun(reading_.text, at);
    const QList<Index> runs = backquotes_.value(end - at);
    if (const auto closer = std::ranges::lower_bound(runs, end);
        closer != runs.end() && *closer < paragraphEnd(at))
        plainUntil_ = *closer + end - at;
    return end;
}

// That of a link, or one without brackets.
Index InlineScanner::passAddress(Index at) {
    const QStringView text = reading_.text.first(part_.end);
    const bool isBare = text[at] == u':';
    if (!isBare && !text.sliced(at).startsWith(u"]("))
        return -1;
    if (!isBare && text.sliced(at).startsWith(u"](<")) {
        plainUntil_ = reading_.lexer.endOf(u">", at, part_.end);
        return -1;
    }
    const QStringView enders = isBare ? u"<`*)]" : u")";
    for (plainUntil_ = at + 1;
         plainUntil_ < text.size() && !text[plainUntil_].isSpace() && !enders.contains(text[plainUntil_]);)
        ++plainUntil_;
    return -1;
}

// CommonMark lets no emphasis end between punctuation and a letter, which Chinese cannot avoid.
Index InlineScanner::passStars(Index at) {
    const QStringView text = reading_.text.first(part_.end);
    const Index end = endOfRun(text, at);
    const char32_t before = at > part_.begin ? characterBefore(text, at) : 0;
    const char32_t after = characterAt(text, end);
    if (!hasCjkEmphasis_ || (!isWide(before) && !isWide(after)) || before == 0 || after == 0 ||
        QChar::isSpace(before) || QChar::isSpace(after))
        return end;
    for (const auto& [neighbour, place] : {std::pair{before, at}, {after, end}}) {
        if (isSign(neighbour)) {
            copyUpTo(place);
            draft_.insert({&Draft::filler, 1}, place);
        }
    }
    return end;
}

Index InlineScanner::add(Piece piece) {
    copyUpTo(piece.range.begin);
    copied_ = piece.range.end;
    // Hugo too gives Markdown a word for each shortcode.
    if (reading_.shortcodeAt(piece.range.begin))
        draft_.addWord(std::move(piece));
    else
        draft_.addInline(std::move(piece));
    return copied_;
}

Index InlineScanner::addCall(Piece piece, const Call& call) {
    const bool mayHold =
        call.form == Call::Start && (reading_.flavour != Flavour::Hugo || !call.partner.isEmpty());
    if (piece.role == Piece::Opening && mayHold && openNames_.size() < maxNesting) {
        openNames_.append(call.name);
        openPieces_.append(draft_.pieces.size());
    }
    return add(std::move(piece));
}

Index InlineScanner::close(const Call& call) {
    reading_.mark(call);
    Piece piece{Piece::Closing, call.range};
    if (const Index open = openNames_.lastIndexOf(call.name); open >= 0) {
        draft_.noteClosed(piece.closes = openPieces_[open]);
        openNames_.resize(open);
        openPieces_.resize(open);
    }
    return add(std::move(piece));
}

void InlineScanner::copyUpTo(Index end) {
    draft_.copy({copied_, end});
    copied_ = std::max(copied_, end);
}

Index InlineScanner::paragraphEnd(Index at) {
    const QStringView text = reading_.text;
    for (Index from = at; blankLine_ < at;) {
        const Index lineEnd = text.indexOf(u'\n', from);
        for (from = lineEnd + 1;
             lineEnd >= 0 && from < text.size() && QStringView(u" \t>").contains(text[from]);)
            ++from;
        if (lineEnd < 0 || from == text.size() || text[from] == u'\n')
            blankLine_ = lineEnd < 0 ? text.size() : lineEnd;
    }
    return std::min(blankLine_, limit_);
}

} // namespace diglot::site_markdown
