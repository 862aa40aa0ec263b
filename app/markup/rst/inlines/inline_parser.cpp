#include "markup/rst/inlines/inline_parser.h"

#include "markup/rst/inlines/boundaries.h"
#include "markup/rst/inlines/escapes.h"
#include "markup/rst/inlines/near_misses.h"
#include "markup/rst/inlines/references.h"
#include "markup/rst/inlines/roles.h"
#include "markup/rst/inlines/standalone_links.h"
#include "markup/rst/markers.h"
#include "text/characters.h"

namespace diglot::rst {
namespace {

enum Closer : quint8 {
    EmphasisEnd,
    StrongEnd,
    LiteralEnd,
    TargetEnd,
    SubstitutionEnd,
    InterpretedEnd,
    CloserCount
};

constexpr std::array<QStringView, CloserCount> closerStrings{u"*", u"**", u"``", u"`", u"|", u"`"};

class InlineParser {
public:
    InlineParser(Context& context, const Source& source, Nodes& messages)
        : context_(context), source_(source), messages_(messages), marked_(withEscapesMarked(source.text())),
          text_(marked_) {}

    QList<InlinePiece> run() {
        constexpr Index usualCount = 8;
        pieces_.reserve(usualCount);
        // All markup has one of these, so none starts after the last.
        const auto isMark = [](QChar each) {
            return each == u'*' || each == u'`' || each == u'_' || each == u'|';
        };
        const Index last = std::find_if(text_.rbegin(), text_.rend(), isMark).base() - text_.begin();
        for (Index at = 0; at < last;) {
            const bool mayStart =
                at == restart_ || (!text_[at - 1].isNull() && mayPrecedeMarkup(characterBefore(text_, at)));
            const Index end = mayStart ? readMarkup(at) : 0;
            if (end > 0)
                at = restart_ = end;
            else
                ++at;
        }
        addText(text_.size());
        return std::move(pieces_);
    }

private:
    // Each of these returns where reading goes on, or 0 if no markup starts at `at`.

    Index readMarkup(Index at) {
        const QStringView rest = text_.sliced(at);
        switch (rest[0].unicode()) {
        case u'*':
            return rest.startsWith(u"**") ? readEnclosed(at, 2, StrongEnd) : readEnclosed(at, 1, EmphasisEnd);
        case u'`':
            return rest.startsWith(u"``") ? readEnclosed(at, 2, LiteralEnd) : readInterpreted(at, at);
        case u'_':
            return rest.startsWith(u"_`") ? readEnclosed(at, 2, TargetEnd) : 0;
        case u'|':
            return rest.startsWith(u"||") ? 0 : readEnclosed(at, 1, SubstitutionEnd);
        case u'[':
            return readFootnoteReference(at);
        case u':': {
            const Index quote = roleEnd(at);
            return quote > at && characterAt(text_, quote) == U'`' && characterAt(text_, quote + 1) != U'`'
                       ? readInterpreted(at, quote)
                       : 0;
        }
        default:
            return readSimpleReference(at);
        }
    }

    Index readEnclosed(Index at, Index openerSize, Closer closer) {
        const Index begin = at + openerSize;
        if (begin < text_.size() && text_[begin].isSpace())
            return 0;
        if (isQuoted({at, begin}))
            return begin;
        const Range close = findCloser(closer, begin);
        if (close.begin <= begin)
            return addUnclosed({at, begin});
        const Range whole{at, close.end};
        const QStringView content = Range{begin, close.begin}.of(text_);
        constexpr std::array kinds{Kind::Emphasis, Kind::Strong, Kind::Literal, Kind::Target,
                                   Kind::SubstitutionReference};
        Node node(kinds[closer], source_.place(whole),
                  closer == LiteralEnd ? withBackslashes(content) : unescaped(content));
        // In "**a**的 **b**" the first closing mark fails, and the bold runs on to the last.
        if (closer == StrongEnd || closer == LiteralEnd)
            reportTouchingMarkup(context_, source_, Range{at, close.begin}.of(text_), at);
        if (closer == EmphasisEnd)
            reportStrayEmphasis(context_, source_, whole);
        if (closer == TargetEnd)
            node.addName(normalizedName(node.text));
        if (closer == SubstitutionEnd) {
            node.set("refname", node.text.simplified());
            if (close.size() > 1) {
                Node link = namedReference(node.place, node.text, close.size() == 3);
                link.text.clear();
                link.attributes.removeFirst();
                link.add(node);
                node = link;
            }
        }
        return add({node}, whole);
    }

    Index readInterpreted(Index at, Index quote) {
        const Index begin = quote + 1;
        if (begin < text_.size() && text_[begin].isSpace())
            return 0;
        if (at == quote && isQuoted({at, begin}))
            return begin;
        const Range close = findCloser(InterpretedEnd, begin);
        if (close.begin <= begin)
            return addUnclosed({quote, begin});
        const Range whole{at, close.end};
        const Place place = source_.place(whole);
        const QStringView content = Range{begin, close.begin}.of(text_);
        const QStringView prefix = Range{at, quote}.of(text_);
        const QStringView suffix = close.of(text_).sliced(1);
        if (!suffix.isEmpty() && (!prefix.isEmpty() || (suffix.startsWith(u':') && suffix.endsWith(u'_'))))
            return addProblem(whole, Level::Warning,
                              Tr::tr("Text in backquotes can have one role or be a link, but not both."));
        if (suffix.endsWith(u'_'))
            return add(phraseReference(place, content, suffix.size() == 2), whole);
        if (content.contains(u'`'))
            reportTouchingMarkup(context_, source_, Range{quote, close.begin}.of(text_), quote);
        const QStringView role = prefix.isEmpty() ? suffix : prefix;
        auto nodes = applyRole(context_, {role.mid(1, role.size() - 2).toString(), content, place});
        if (!nodes)
            return addProblem(whole, Level::Error, nodes.failure().cause);
        context_.mark(source_.place({at, quote}), Mark::Keyword);
        return add(*nodes, whole);
    }

    Index readFootnoteReference(Index at) {
        const Index end = footnoteLabelEnd(text_, at + 1);
        if (end == at + 1 || !text_.sliced(end).startsWith(u"]_") || !mayEndAt(end + 2))
            return 0;
        return add({footnoteReference(source_.place({at, end + 2}), Range{at + 1, end}.of(text_).toString())},
                   {at, end + 2});
    }

    Index readSimpleReference(Index at) {
        // A name that was no reference from its first word is none from a later word either.
        if (at < plainNameEnd_)
            return 0;
        const Index nameEnd = simpleNameEnd(text_, at);
        const Index end = nameEnd == at ? 0 : underscoresEnd(nameEnd);
        if (end <= nameEnd) {
            plainNameEnd_ = nameEnd;
            return 0;
        }
        return add({namedReference(source_.place({at, end}), Range{at, nameEnd}.of(text_).toString(),
                                   end - nameEnd == 2)},
                   {at, end});
    }

    bool mayEndAt(Index end) const { return mayFollowMarkup(characterAt(text_, end)); }

    bool isQuoted(Range opener) const {
        return opener.begin > restart_ &&
               (opener.end == text_.size() ||
                isQuotingPair(characterBefore(text_, opener.begin), characterAt(text_, opener.end)));
    }

    // The end of ":role:" at `at`, or `at`.
    Index roleEnd(Index at) {
        if (characterAt(text_, at) != U':')
            return at;
        // "a-:b" cannot occur within a name, so one scan serves every colon of a long name.
        if (at + 1 < roleName_.begin || at + 1 >= roleName_.end)
            roleName_ = {at + 1, simpleNameEnd(text_, at + 1)};
        return !roleName_.isEmpty() && characterAt(text_, roleName_.end) == U':' ? roleName_.end + 1 : at;
    }

    // The end of the two, one or no underscores at `at` after which markup may end, or -1.
    Index underscoresEnd(Index at) const {
        for (const QStringView underscores : {u"__", u"_", u""}) {
            if (text_.sliced(at).startsWith(underscores) && mayEndAt(at + underscores.size()))
                return at + underscores.size();
        }
        return -1;
    }

    Index closerEnd(Closer closer, Index at, Index from) {
        if (at > from) {
            const QChar before = text_[at - 1];
            const bool escapedSpace = closer == InterpretedEnd && at >= 2 && text_[at - 2].isNull();
            if ((before.isSpace() && !escapedSpace) || (before.isNull() && closer != LiteralEnd))
                return -1;
        }
        const Index end = at + closerStrings[closer].size();
        if (const Index role = closer == InterpretedEnd ? roleEnd(end) : end;
            role > end && underscoresEnd(role) >= 0)
            return underscoresEnd(role);
        if (closer == InterpretedEnd || closer == SubstitutionEnd)
            return underscoresEnd(end);
        return mayEndAt(end) ? end : -1;
    }

    Range findCloser(Closer closer, Index from) {
        // Remembering a failed search keeps a run of unclosed markers linear.
        for (Index at = from; !exhausted_[closer] && (at = text_.indexOf(closerStrings[closer], at)) >= 0;
             ++at) {
            if (const Index end = closerEnd(closer, at, from); end >= 0)
                return {at, end};
        }
        exhausted_[closer] = true;
        return {};
    }

    Index addUnclosed(Range opener) {
        return addProblem(
            opener, Level::Warning,
            Tr::tr(
                "“%1” is never closed. The closing mark must follow the text directly, and needs a space after it if a letter, a Chinese character or an opening bracket comes next.")
                .arg(opener.of(text_)));
    }

    Index addProblem(Range span, Level level, const QString& message) {
        messages_.append(context_.report("inline-markup", level, source_.place(span), message));
        return add({{Kind::Problematic, source_.place(span), withBackslashes(span.of(text_))}}, span);
    }

    Index add(const Nodes& nodes, Range span) {
        addText(span.begin);
        for (const Node& node : nodes)
            pieces_.append({node, span});
        return textStart_ = span.end;
    }

    void addText(Index end) {
        const Index begin = textStart_;
        for (const StandaloneLink& link : findStandaloneLinks(Range{begin, end}.of(text_))) {
            const Range span{begin + link.range.begin, begin + link.range.end};
            addPlain(span.begin);
            Node node(Kind::Reference, source_.place(span), unescaped(span.of(text_)));
            node.set("refuri", (link.isEmail ? "mailto:" : "") + node.text);
            pieces_.append({node, span});
            textStart_ = span.end;
        }
        addPlain(end);
    }

    void addPlain(Index end) {
        reportTouchingMarkup(context_, source_, Range{textStart_, end}.of(text_), textStart_);
        reportTouchingRstMarkup(context_, source_, Range{textStart_, end}.of(text_), textStart_);
        if (const Range span{textStart_, end}; !span.isEmpty())
            pieces_.append({{Kind::Text, source_.place(span), unescaped(span.of(text_))}, span});
    }

    Context& context_;
    const Source& source_;
    Nodes& messages_;
    const QString marked_;
    const QStringView text_;
    QList<InlinePiece> pieces_;
    Index textStart_ = 0;
    /// Right after markup, more may start as at the beginning of the text.
    Index restart_ = 0;
    Index plainNameEnd_ = 0;
    Range roleName_;
    std::array<bool, CloserCount> exhausted_{};
};

} // namespace

QList<InlinePiece> readInlinePieces(Context& context, const Source& source, Nodes& messages) {
    return InlineParser(context, source, messages).run();
}

Node inlineElement(Kind kind, Context& context, const Lines& lines, Nodes& messages) {
    Node element(kind, placeOf(lines));
    QList<InlinePiece> pieces = readInlinePieces(context, joinLines(lines), messages);
    element.children.reserve(pieces.size());
    for (InlinePiece& piece : pieces)
        element.add(std::move(piece.node));
    context.noteMessage(element, lines);
    return element;
}

Node textNode(const Source& source, Range span) {
    return {Kind::Text, source.place(span), unescaped(withEscapesMarked(span.of(source.text())))};
}

} // namespace diglot::rst
