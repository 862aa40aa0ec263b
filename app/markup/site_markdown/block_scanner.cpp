// Goes through a page line by line. Code, HTML and all that is the generator's become pieces of the draft.
#include "markup/site_markdown/constructs/boxes.h"
#include "markup/site_markdown/constructs/code_blocks.h"
#include "markup/site_markdown/constructs/colon_fences.h"
#include "markup/site_markdown/constructs/components.h"
#include "markup/site_markdown/constructs/includes.h"
#include "markup/site_markdown/constructs/raw_html.h"
#include "markup/site_markdown/constructs/shortcodes.h"
#include "markup/site_markdown/inline_scanner.h"
#include "markup/site_markdown/margins.h"
#include "markup/site_markdown/stages.h"

#include <QRegularExpression>
#include <QScopedValueRollback>

namespace diglot::site_markdown {
namespace {

/// Lines in which Markdown means nothing.
struct Verbatim {
    enum Type : quint8 { Fenced, Indented, Html };

    Type type = Fenced;
    Index piece = -1;
    Range range;
    /// The fence, or the end tag that must come before a blank line ends the HTML.
    QString closer;
    Index indent = 0;
    CodeOptions options;
    QStringList lines;
};

class BlockScanner {
public:
    BlockScanner(Reading& reading, Draft& draft)
        : reading_(reading), draft_(draft), text_(reading.text), margins_(reading, draft), at_(margins_.at),
          inlines_(reading, draft, [this](const Call& call) { return interrupts(call); }) {}

    void run() {
        for (at_ = reading_.begin; at_ < text_.size(); at_ = margins_.lineEnd() + 1) {
            margins_.enterLine();
            if (!continueVerbatim())
                readLine();
            readRestOfLine();
        }
        finishVerbatim();
    }

private:
    enum Leaf : quint8 { None, Paragraph, Table };

    Range lineRange() { return withoutSpace(text_, {at_, margins_.end()}); }
    QStringView line() { return lineRange().of(text_); }
    bool isVitePress() const { return reading_.flavour == Flavour::VitePress; }

    Index pastSpace(Index at) const {
        while (at < text_.size() && (text_[at] == u' ' || text_[at] == u'\t'))
            ++at;
        return at;
    }

    bool endsLine(Index at) const {
        at = pastSpace(at);
        return at >= margins_.limit() || text_[at] == u'\n';
    }

    const Call& parent() const {
        static const Call none;
        return margins_.frames.isEmpty() ? none : margins_.frames.last().call;
    }

    bool isInGroup() const { return isVitePress() && parent().name == u"code-group"; }

    // Ends the paragraph, and all that the line is not in.
    void endLeaf() {
        finishVerbatim();
        margins_.frames.resize(margins_.matched);
        leaf_ = None;
        inlines_.beginBlock();
    }

    void beginBlock() {
        endLeaf();
        mayDefine_ = false;
        margins_.beginLine(margins_.lineBegin);
    }

    void addBlankLine() {
        endLeaf();
        margins_.beginLine(draft_.reached());
        draft_.endLine();
    }

    Index addBlock(Piece piece) {
        beginBlock();
        at_ = std::max(at_, piece.range.end);
        return draft_.addBlock(std::move(piece));
    }

    // What a piece includes lies as deep as the piece.
    template <typename Maker>
    bool addIncluding(const Maker& make, const Call& call = {}) {
        endLeaf();
        Piece piece = [&] {
            const QScopedValueRollback depth(reading_.context.depth,
                                             reading_.context.depth + int(margins_.frames.size()));
            return make();
        }();
        const bool opens = piece.role == Piece::Opening && piece.range == call.range &&
                           call.form == Call::Start &&
                           (reading_.flavour != Flavour::Hugo || !call.partner.isEmpty());
        const Index number = addBlock(std::move(piece));
        if (opens)
            openBox({Frame::Box, call.partner.isEmpty() ? 0 : indentOfContent(call), {}, {}, number, call});
        return true;
    }

    Index indentOfContent(const Call& pair) const {
        const Index first = withoutSpace(text_, {pair.range.end, pair.partner.begin}).begin;
        const QStringView before = Range{pair.range.end, first}.of(text_);
        const Index lineEnd = before.lastIndexOf(u'\n');
        if (lineEnd >= 0)
            return before.size() - lineEnd - 1 + 3 * before.sliced(lineEnd).count(u'\t');
        Index width = 0;
        for (const Frame& frame : margins_.frames)
            width = frame.call.partner.isEmpty() ? width + (frame.type == Frame::Item ? frame.width : 0)
                                                 : frame.width;
        return width;
    }

    void openBox(const Frame& frame) {
        if (margins_.hasRoom()) {
            margins_.frames.append(frame);
            margins_.matched = margins_.frames.size();
            return;
        }
        Piece& piece = draft_.pieces[frame.piece];
        piece.hasContent = piece.isTitled = false;
        if (!std::exchange(isTooDeep_, true))
            reading_.context.report(
                "nesting", rst::Level::Error, reading_.place(piece.range),
                Tr::tr("This is nested more than %1 levels deep, so it is left out.").arg(maxNesting));
    }

    void closeBox(Index depth, Range closer) {
        finishVerbatim();
        Piece closing{Piece::Closing, closer};
        draft_.noteClosed(closing.closes = margins_.frames[depth].piece);
        margins_.matched = depth;
        addBlock(std::move(closing));
    }

    Index depthOfBox(const Call& closer) const {
        const auto found =
            std::find_if(margins_.frames.rbegin(), margins_.frames.rend(), [&closer](const Frame& frame) {
                return frame.call.name == closer.name && !frame.call.range.isEmpty();
            });
        return closer.form == Call::End && !inlines_.isOpen(closer.name) ? margins_.frames.rend() - found - 1
                                                                         : -1;
    }

    void readLine() {
        bool opensQuote = false;
        hasNewItem_ = false;
        while (margins_.openFrame(leaf_ == Paragraph, mayDefine_ && reading_.flavour == Flavour::Hugo,
                                  [this] { endLeaf(); })) {
            opensQuote = margins_.frames.last().type == Frame::Quote;
            hasNewItem_ = !opensQuote;
        }
        if (margins_.isBlank())
            return addBlankLine();
        if (margins_.isIndented() && leaf_ != Paragraph)
            return beginVerbatim({Verbatim::Indented, -1, {}, {}, 4});
        if (margins_.isIndented())
            return readProse(true);
        if (const auto alert = opensQuote ? BoxHead::ofAlert(reading_, lineRange()) : std::nullopt)
            return readHead(*alert);
        if (!readFence() && !readColons() && !readHeading() && !readRule() && !readOwnLine() &&
            !readFormula() && !readEmbedded(true))
            readProse(false);
    }

    // After a piece, a line may go on with further ones and with text.
    void readRestOfLine() {
        while (true) {
            at_ = pastSpace(at_);
            if (const Index limit = margins_.limit(); at_ >= limit && limit < text_.size()) {
                const auto isEnded = [limit](const Frame& frame) {
                    return !frame.call.partner.isEmpty() && frame.call.partner.begin == limit;
                };
                const Call& closer = *reading_.shortcodeAt(limit);
                reading_.mark(closer);
                closeBox(std::ranges::find_if(std::as_const(margins_.frames), isEnded) -
                             margins_.frames.cbegin(),
                         closer.range);
            } else if (margins_.isBlank()) {
                return;
            } else if (!readEmbedded(false)) {
                readProse(true);
            }
        }
    }

    void readProse(bool mayLookLikeBlock) {
        static const QRegularExpression tableRule(R"(\A(?=.*\|)\|?(?:\s*+:?-++:?\s*+(?:\||\z))++\z)");
        const bool isInAll = margins_.matched == margins_.frames.size();
        if (leaf_ == Paragraph || (leaf_ == Table && isInAll))
            margins_.beginLine(margins_.lineBegin);
        else
            beginBlock();
        if (leaf_ == Paragraph && isInAll && !mayLookLikeBlock && QStringView(u"|-:").contains(text_[at_]) &&
            tableRule.matchView(line()).hasMatch())
            leaf_ = Table;
        leaf_ = leaf_ == None ? Paragraph : leaf_;
        mayDefine_ = leaf_ == Paragraph;
        copyProse(std::nullopt, mayLookLikeBlock);
    }

    // Without an end, up to that of the line on which its last piece ends, or to a block.
    void copyProse(std::optional<Index> end, bool mayLookLikeBlock) {
        static const QRegularExpression blockStart(
            R"(\A(?:[-+*](?:\s|\z)|[#>=]|~~~|```|\d++[.)]|[-*_]{3}|\[\^))");
        const QStringView start = text_.sliced(at_).left(12);
        const bool isStrayTag = start.startsWith(u'<') && !reading_.lexer.tagAt(at_, margins_.end());
        if (isStrayTag ||
            (mayLookLikeBlock && blockStart.match(QString::fromLatin1(start.toLatin1())).hasMatch()))
            draft_.insert({&Draft::filler, 1}, at_);
        inlines_.showsBraces = std::ranges::any_of(
            margins_.frames, [](const Frame& frame) { return frame.call.name == u"v-pre"; });
        mayInterrupt_ = !end && leaf_ == Paragraph;
        for (Index stop = at_; at_ >= stop && at_ < end.value_or(margins_.end());) {
            stop = end.value_or(margins_.end());
            at_ = inlines_.copy({at_, stop}, end.value_or(margins_.limit()));
        }
        draft_.endLine();
    }

    bool interrupts(const Call& call) {
        if (!mayInterrupt_)
            return false;
        return reading_.flavour == Flavour::Hugo ? holdsLines(call) : depthOfBox(call) >= 0;
    }

    bool readHeading() {
        static const QRegularExpression hashes(R"(\A#{1,6}(?=[ \t]|\z))");
        static const QRegularExpression explicitId(
            R"((?|\\?\{#([^{}]++)\}|\{\s*+/\*\s*+#([^\s*]++)[^{}*]*+\*/\s*+\}|<!--\s*+#([^\s<>]+)[^<>]{0,100}-->)\z)");
        static const QRegularExpression braces(R"((?<![\\{])\{[^{}]++\}\z)");
        if (text_[at_] != u'#' || !hashes.matchView(line()).hasMatch())
            return false;
        const Range whole = lineRange();
        const bool isMdx = reading_.flavour == Flavour::Mdx;
        const auto match = (isMdx ? explicitId : braces).matchView(whole.of(text_));
        const bool hasAttributes =
            match.hasMatch() && (reading_.flavour != Flavour::Hugo || isAttributeList(match.capturedView()));
        const Range attributes{whole.end - (hasAttributes ? match.capturedLength() : 0), whole.end};
        beginBlock();
        copyProse(withoutSpace(text_, {whole.begin, attributes.begin}).end, false);
        if (hasAttributes) {
            reading_.mark(attributes, Mark::Option);
            addBlock(
                {Piece::Attributes, attributes, {}, isMdx ? std::optional(match.captured(1)) : std::nullopt});
        }
        at_ = std::max(at_, whole.end);
        return true;
    }

    // With a blank line after it, since cmark may take the next one for a part of an underlined heading.
    bool readRule() {
        const QStringView rule = line();
        const bool underlines = leaf_ == Paragraph && margins_.matched == margins_.frames.size() &&
                                (text_[at_] == u'=' || text_[at_] == u'-') &&
                                rule.count(text_[at_]) == rule.size();
        if (!underlines && !isRule(rule))
            return false;
        beginBlock();
        draft_.copy(lineRange());
        draft_.endLine();
        at_ = margins_.end();
        addBlankLine();
        return true;
    }

    // The constructs that take exactly their line, and MDX's statements.
    bool readOwnLine() {
        static const QRegularExpression statement(
            R"(\A(?:import\s*+(?:['"{*]|[\w$]++\s*+(?:,|from\b))|export\s++(?:(?:const|let|var|function|default|class|async)\b|[{*])))");
        const QStringView words = line();
        if (isVitePress() && words.startsWith(u"<<<"))
            return addIncluding(
                [this] { return Piece::of(importedSnippet(reading_, lineRange(), isInGroup())); });
        if (isVitePress() && words.compare(u"[[toc]]", Qt::CaseInsensitive) == 0) {
            reading_.mark(lineRange(), Mark::Keyword);
            addBlock(Piece::of(tableOfContents(reading_, lineRange())));
        } else if (reading_.flavour != Flavour::Mdx && words.startsWith(u'{') && isAttributeList(words)) {
            reading_.mark(lineRange(), Mark::Option);
            addBlock({Piece::Attributes, lineRange()});
        } else if (reading_.isJsx && leaf_ == None && at_ == margins_.lineBegin &&
                   (words.startsWith(u"import") || words.startsWith(u"export")) &&
                   statement.matchView(words).hasMatch()) {
            const Range statements =
                withoutSpace(text_, {at_, reading_.lexer.endOfStatements(at_, text_.size())});
            noteImports(reading_, statements);
            addBlock(Piece::of(unseen(reading_, statements, "jsx")));
        } else {
            return false;
        }
        return true;
    }

    bool readFormula() {
        static const QRegularExpression quoteMarks(R"(^(?:[ \t]*+>)++)", QRegularExpression::MultilineOption);
        const bool isBracket = reading_.flavour == Flavour::Hugo && line().startsWith(u"\\[");
        if (!reading_.hasFormulas || (!isBracket && !line().startsWith(u"$$")))
            return false;
        const Index end = reading_.lexer.endOf(isBracket ? u"\\]" : u"$$", at_ + 2, margins_.limit());
        if (end < 0 || !endsLine(end))
            return false;
        QString formula = reading_.written({at_ + 2, end - 2});
        if (std::ranges::count(std::as_const(margins_.frames), Frame::Quote, &Frame::type) > 0)
            formula.remove(quoteMarks);
        addBlock(Piece::of({Kind::MathBlock, reading_.place({at_, end}), formula.trimmed()}));
        return true;
    }

    bool readColons() {
        if (!line().startsWith(u":::"))
            return false;
        if (const auto head = BoxHead::ofColons(reading_, lineRange())) {
            readHead(*head);
            return true;
        }
        // The outermost that these colons are enough for, unless a list item stands in between.
        const Index colons = line().count(u':') == line().size() ? line().size() : 0;
        Index closed = -1;
        for (Index depth = margins_.matched - 1;
             depth >= 0 && (closed < 0 || margins_.frames[depth].type == Frame::Box); --depth) {
            if (const Frame& frame = margins_.frames[depth]; frame.colons > 0 && frame.colons <= colons) {
                closed = depth;
                if (frame.width > 0)
                    break;
            }
        }
        if (closed < 0)
            return false;
        reading_.mark(lineRange(), Mark::Keyword);
        closeBox(closed, lineRange());
        return true;
    }

    void readHead(BoxHead head) {
        const Index end = head.piece.range.end;
        const Index indent = margins_.indent;
        // The title has a line of its own in the draft, and must come after the opening in the page too.
        if (!head.title.isEmpty())
            head.piece.range.end = head.title.begin;
        const Index number = addBlock(head.piece);
        if (!head.piece.isAlert)
            openBox({Frame::Box, indent, {}, {}, number, {Call::Start, head.name}, head.colons});
        if (!head.title.isEmpty()) {
            beginBlock();
            copyProse(head.title.end, true);
            addBlankLine();
        }
        at_ = std::max(at_, end);
    }

    bool readFence() {
        static const QRegularExpression fence(R"(\A(?:`{3,}+(?=[^`]*+\z)|~{3,}+))");
        const QString marker =
            text_[at_] == u'`' || text_[at_] == u'~' ? fence.matchView(line()).captured() : QString();
        if (marker.isEmpty())
            return false;
        const Range whole = lineRange();
        const Range info = withoutSpace(text_, {at_ + marker.size(), whole.end});
        // Docusaurus takes such a fence away, and reads what is in it.
        if (reading_.isJsx &&
            (info.of(text_) == u"mdx-code-block" || (info.isEmpty() && marker == unwrapped_))) {
            unwrapped_ = info.isEmpty() ? QString() : marker;
            reading_.mark(whole, Mark::Punctuation);
            at_ = whole.end;
            addBlankLine();
            return true;
        }
        reading_.mark(info, Mark::Argument);
        beginVerbatim({Verbatim::Fenced, -1, {}, marker, margins_.indent, CodeOptions::of(reading_, info)});
        return true;
    }

    void beginVerbatim(Verbatim verbatim) {
        verbatim.range = lineRange();
        if (verbatim.type != Verbatim::Fenced)
            verbatim.lines.append(margins_.rest(verbatim.indent));
        verbatim.piece = addBlock({Piece::Whole, verbatim.range});
        verbatim_ = std::move(verbatim);
        if (verbatim_->type == Verbatim::Html &&
            verbatim_->lines.first().contains(verbatim_->closer, Qt::CaseInsensitive))
            verbatim_->closer.clear();
    }

    bool endsHtml() {
        if (!verbatim_->closer.isEmpty())
            return false;
        const Call* shortcode = reading_.shortcodeAt(at_);
        const auto tag = isVitePress() ? reading_.lexer.tagAt(at_, margins_.end()) : std::nullopt;
        return margins_.isBlank() ||
               (shortcode && (holdsLines(*shortcode) || standingOf(*shortcode) == Standing::Block)) ||
               (tag && depthOfBox(*tag) >= 0) || (isVitePress() && isInclude(line())) ||
               (line().startsWith(u":::") &&
                std::ranges::any_of(margins_.frames, [](const Frame& frame) { return frame.colons > 0; }));
    }

    bool continueVerbatim() {
        if (!verbatim_)
            return false;
        Verbatim& open = *verbatim_;
        if (margins_.matched < margins_.frames.size() || (open.type == Verbatim::Html && endsHtml()) ||
            (open.type == Verbatim::Indented && !margins_.isBlank() && !margins_.isIndented())) {
            finishVerbatim();
            return false;
        }
        const QStringView words = line();
        open.range.end = words.isEmpty() ? open.range.end : lineRange().end;
        if (open.type == Verbatim::Fenced && !margins_.isIndented() && words.startsWith(open.closer) &&
            words.count(words[0]) == words.size()) {
            finishVerbatim();
        } else {
            open.lines.append(margins_.rest(open.indent));
            if (open.type == Verbatim::Html && words.contains(open.closer, Qt::CaseInsensitive))
                open.closer.clear();
        }
        at_ = margins_.end();
        return true;
    }

    void finishVerbatim() {
        auto verbatim = std::exchange(verbatim_, {});
        if (!verbatim)
            return;
        while (verbatim->type != Verbatim::Fenced && verbatim->lines.size() > 1 &&
               verbatim->lines.last().trimmed().isEmpty())
            verbatim->lines.removeLast();
        QString text = verbatim->lines.join(u'\n');
        if (verbatim->type == Verbatim::Html) {
            draft_.pieces[verbatim->piece].nodes = {htmlBlock(reading_, verbatim->range, text)};
            return;
        }
        if (reading_.flavour != Flavour::Mdx)
            text = isVitePress() ? withIncludedCode(reading_, text) : withShortcodeValues(reading_, text);
        draft_.pieces[verbatim->piece].nodes = {
            codeBlock(reading_, verbatim->range, text, verbatim->options, isInGroup())};
    }

    // A comment, a tag, an expression or a shortcode that is a block.
    bool readEmbedded(bool beginsLine) {
        if (const Call* shortcode = reading_.shortcodeAt(at_))
            return readShortcode(*shortcode);
        if (text_[at_] == u'{')
            return reading_.isJsx && readExpression();
        if (text_[at_] != u'<')
            return false;
        if (text_.sliced(at_).startsWith(u"<!--"))
            return readComment();
        const auto tag = reading_.lexer.tagAt(at_, margins_.limit());
        return (tag && readTag(*tag)) || (beginsLine && !reading_.isJsx && readHtml(tag));
    }

    bool readComment() {
        const Range comment{at_, reading_.lexer.endOf(u"-->", at_ + 2, text_.size())};
        if (comment.isEmpty())
            return false;
        if (isVitePress() && isInclude(comment.of(text_)))
            return endsLine(comment.end) && addIncluding([&] {
                       return Piece{Piece::Whole, comment, includedBlocks(reading_, comment)};
                   });
        addBlock(Piece::of(unseen(reading_, comment)));
        return true;
    }

    bool readExpression() {
        const Range range{at_, reading_.lexer.endOfExpression(at_, text_.size())};
        if (range.isEmpty() || !hasOnlyTagsFrom(range.end))
            return false;
        const bool isLong = range.end > margins_.lineEnd();
        const QStringView script = Range{range.begin + 1, range.end - 1}.of(text_).trimmed();
        if (script.startsWith(u"/*") && script.indexOf(u"*/") == script.size() - 2) {
            addBlock(Piece::of(unseen(reading_, range)));
        } else if (isLong) {
            Node box(Kind::Unknown, reading_.place(range));
            box.addClass("component")
                .set("name", "JSX")
                .set("unseen-anchors")
                .add(codeBlock(reading_, range, dedentedCode(range.of(text_)), {u"jsx"_s}));
            addBlock(Piece::of(std::move(box)));
        }
        return at_ == range.end;
    }

    // The answer holds for all tags up to where the search ended.
    bool hasOnlyTagsFrom(Index at) {
        if (at <= searchedUntil_)
            return hadOnlyTags_;
        while (!endsLine(at)) {
            const auto tag = reading_.lexer.tagAt(at = pastSpace(at), text_.size());
            const Index end =
                tag                                    ? tag->range.end
                : text_.sliced(at).startsWith(u"{/*")  ? reading_.lexer.endOfExpression(at, text_.size())
                : text_.sliced(at).startsWith(u"<!--") ? reading_.lexer.endOf(u"-->", at, text_.size())
                                                       : -1;
            if (end < 0)
                break;
            at = end;
        }
        searchedUntil_ = at;
        return hadOnlyTags_ = endsLine(at);
    }

    bool readTag(const Call& tag) {
        if (tag.form == Call::Start &&
            (tag.isNamed({u"script", u"style"}) || (reading_.isJsx && tag.isNamed({u"head", u"Head"})))) {
            const Range whole{
                at_, reading_.lexer.endOf(QString("</" + tag.name + u'>'), tag.range.end, margins_.limit())};
            if (!whole.isEmpty()) {
                addBlock(Piece::of(unseen(reading_, whole, "html")));
                return true;
            }
        }
        if (const Index depth = reading_.flavour == Flavour::Hugo ? -1 : depthOfBox(tag); depth >= 0) {
            reading_.mark(tag);
            closeBox(depth, tag.range);
            return true;
        }
        const bool isBox = isComponent(reading_, tag) || isAlwaysBlock(reading_, tag);
        if ((!isBox && !reading_.isJsx) || isAlwaysInline(tag) || inlines_.isOpen(tag.name) ||
            (!isAlwaysBlock(reading_, tag) && !hasOnlyTagsFrom(tag.range.end)))
            return false;
        if (isBox && tag.form != Call::End)
            return addIncluding([&] { return componentBlock(reading_, tag, parent(), margins_.limit()); },
                                tag);
        if (isBox)
            reading_.mark(tag);
        addBlock(isBox ? Piece{Piece::Closing, tag.range} : Piece::of(htmlTag(reading_, tag)));
        return true;
    }

    bool readHtml(const std::optional<Call>& tag) {
        static const QRegularExpression start(R"(\A<(?:/?([A-Za-z][A-Za-z\d]*+)(?=[\s>/]|\z)|[?]|![A-Z\[]))");
        const auto match = start.matchView(line());
        const QString name = match.captured(1).toLower();
        const bool isBlock = match.hasMatch() && (name.isEmpty() || isBlockElement(name));
        if ((tag && isComponent(reading_, *tag)) ||
            (!isBlock && (!tag || leaf_ == Paragraph || tag->range.end != lineRange().end)))
            return false;
        beginVerbatim(
            {Verbatim::Html, -1, {}, name == u"pre" || name == u"textarea" ? "</" + name + u'>' : QString()});
        return true;
    }

    // A pair with a line break just inside either end holds blocks, wherever it begins.
    bool holdsLines(const Call& call) const {
        if (call.form != Call::Start || call.partner.isEmpty() || standingOf(call) == Standing::Inline ||
            !mayHoldLines())
            return false;
        Index before = call.partner.begin;
        while (text_[before - 1] == u' ' || text_[before - 1] == u'\t')
            --before;
        return text_[before - 1] == u'\n' || text_[pastSpace(call.range.end)] == u'\n';
    }

    // Each line in a pair gets the margins around the pair, whether it has them or not.
    bool mayHoldLines() const {
        constexpr Index widestMargin = 40;
        Index width = 0;
        for (const Frame& frame : margins_.frames)
            width += frame.margin.size();
        return width <= widestMargin;
    }

    bool standsAlone(const Call& call) const {
        const Index end = std::max(call.range.end, call.partner.end);
        if (leaf_ != None || hasNewItem_ || !endsLine(end))
            return false;
        const Index next = pastSpace(std::min(pastSpace(end) + 1, text_.size()));
        return !call.partner.isEmpty() || next >= margins_.limit() ||
               QStringView(u"\n{<#").contains(text_[next]);
    }

    bool readShortcode(const Call& call) {
        if (call.form == Call::End) {
            if (inlines_.isOpen(call.name) || !endsLine(call.range.end))
                return false;
            reading_.mark(call);
            addBlock({Piece::Closing, call.range});
            return true;
        }
        const Standing standing = standingOf(call);
        const bool isBlock =
            holdsLines(call) || (mayHoldLines() && (standing == Standing::Block ||
                                                    (standing == Standing::Either && standsAlone(call))));
        return isBlock && addIncluding([&] { return shortcodeBlock(reading_, call, parent()); }, call);
    }

    Reading& reading_;
    Draft& draft_;
    const QStringView text_;
    Margins margins_;
    Index& at_;
    InlineScanner inlines_;
    Leaf leaf_ = None;
    std::optional<Verbatim> verbatim_;
    /// The fence of an open `mdx-code-block`.
    QString unwrapped_;
    Index searchedUntil_ = -1;
    bool hadOnlyTags_ = false;
    bool hasNewItem_ = false;
    bool mayInterrupt_ = false;
    /// Whether the last block was a paragraph, which a colon makes a term.
    bool mayDefine_ = false;
    bool isTooDeep_ = false;
};

} // namespace

Draft draftOf(Reading& reading) {
    Draft draft(reading);
    BlockScanner(reading, draft).run();
    return draft;
}

} // namespace diglot::site_markdown
