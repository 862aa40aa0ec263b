// Emphasis and the other marks that stand around text. Unlike in CommonMark, a mark pairs with the next of
// its kind, and punctuation beside it makes no difference.
#include "markup/python_markdown/inline_text.h"

#include <QRegularExpression>

namespace diglot::python_markdown {
namespace {

struct Pair {
    QStringView mark;
    Kind kind;
    /// For an element that has no kind of its own.
    const char* tag = nullptr;
    /// Whether it counts only outside words.
    bool isSmart = false;
    /// Whether its content neither begins nor ends with white space.
    bool isTight = false;
    bool isOneWord = false;
};

// Reads the single and the double form of one mark, from left to right.
class PairReader {
public:
    PairReader(InlineText& text, Range range, QChar sign) : text_(text), range_(range), sign_(sign) {}

    void run(const QList<Pair>& pairs) {
        if (text_.find({&sign_, 1}, range_.begin, range_) < 0)
            return;
        hideLoneMarks();
        QList<Positions> closers;
        for (const Pair& pair : pairs)
            closers.append({text_, pair.mark, range_, [&](Index at) { return mayClose(pair, at); }});
        const Positions signs(text_, {&sign_, 1}, range_), doubles(text_, QString(2, sign_), range_),
            triples(text_, QString(3, sign_), range_);
        const Positions spaces(text_, u" ", range_), lineEnds(text_, u"\n", range_);
        const auto isAfter = [](Index found, Index end) { return found < 0 || found > end; };
        for (const Index open : signs) {
            if (text_.shown[open] != sign_ ||
                (pairs.size() == 2 && readBoth(pairs, open, signs, doubles, triples)))
                continue;
            for (Index number = 0; number < pairs.size(); ++number) {
                const Pair& pair = pairs[number];
                const Index begin = open + pair.mark.size();
                const Index close = mayOpen(pair, open) ? closers[number].next(begin + 1) : -1;
                const bool isSingle = pair.mark.size() == 1 && !pair.isSmart;
                if (close < 0 || (isSingle && signs.next(begin) != close) ||
                    (pair.isOneWord &&
                     !(isAfter(spaces.next(begin), close) && isAfter(lineEnds.next(begin), close))))
                    continue;
                take(pair, {open, close + pair.mark.size()});
                break;
            }
        }
    }

private:
    bool isBlankAt(Index at) const { return text_.at(at, range_).isNull() || text_.at(at, range_).isSpace(); }

    void hideLoneMarks() {
        for (Index at = range_.begin; at < range_.end; ++at) {
            const Index begin = at;
            while (text_.at(at, range_) == sign_)
                ++at;
            if (at > begin && at - begin <= 3 && isBlankAt(begin - 1) && isBlankAt(at))
                text_.take({begin, at}, Kind::Text, QString(at - begin, sign_));
        }
    }

    bool isInWord(const Pair& pair, Index outside, Index inside) const {
        const QChar outer = text_.at(outside, range_);
        return pair.isSmart &&
               (outer.isLetterOrNumber() || outer == sign_ || text_.at(inside, range_) == sign_);
    }
    bool mayOpen(const Pair& pair, Index at) const {
        const Index after = at + pair.mark.size();
        return text_.has(pair.mark, at, range_) && !isInWord(pair, at - 1, after) &&
               !(pair.isTight && isBlankAt(after));
    }
    bool mayClose(const Pair& pair, Index at) const {
        return !isInWord(pair, at + pair.mark.size(), at - 1) && !(pair.isTight && isBlankAt(at - 1));
    }

    void take(const Pair& pair, Range whole) {
        Node& node = text_.takeAround(whole, pair.kind,
                                      {whole.begin + pair.mark.size(), whole.end - pair.mark.size()});
        if (pair.tag)
            node.set("tag", pair.tag);
    }

    // Where three marks open or close two elements at once. The double form is the first of `pairs`.
    bool readBoth(const QList<Pair>& pairs, Index open, const Positions& signs, const Positions& doubles,
                  const Positions& triples) {
        const auto nest = [&](Index outer, Range whole, Range inner) {
            take(pairs[1 - outer], inner);
            take(pairs[outer], whole);
            return true;
        };
        if (triples.next(open) == open) {
            if (const Index single = signs.next(open + 4), pair = single < 0 ? -1 : doubles.next(single + 1);
                pair >= 0)
                return nest(0, {open, pair + 2}, {open + 2, single + 1});
            if (const Index pair = doubles.next(open + 4), single = pair < 0 ? -1 : signs.next(pair + 2);
                single >= 0)
                return nest(1, {open, single + 1}, {open + 1, pair + 2});
        } else if (doubles.next(open) == open && sign_ == u'*') {
            const Index single = signs.next(open + 2);
            if (const Index end =
                    single < 0 || doubles.next(single) == single ? -1 : triples.next(single + 2);
                end >= 0)
                return nest(0, {open, end + 3}, {single, end + 1});
        }
        return false;
    }

    InlineText& text_;
    const Range range_;
    const QChar sign_;
};

} // namespace

void takePairedMarks(InlineText& text, Range range) {
    const Extensions& extensions = text.extensions;
    const auto read = [&](const QList<Pair>& pairs) {
        if (!pairs.isEmpty())
            PairReader(text, range, pairs.first().mark[0]).run(pairs);
    };
    const auto chosen = [&extensions](const QString& extension, const QString& twice, Pair two,
                                      const QString& once, Pair one) {
        two.isSmart = extensions.isOn(extension, "smart_" + twice, true);
        two.isTight = one.isOneWord = true;
        return (extensions.isOn(extension, twice, true) ? QList{two} : QList<Pair>()) +
               (extensions.isOn(extension, once, true) ? QList{one} : QList<Pair>());
    };
    if (extensions.has("pymdownx.mark"))
        read({{u"==", Kind::Inline, "mark", extensions.isOn("pymdownx.mark", "smart_mark", true), true}});
    if (extensions.has("pymdownx.caret"))
        read(chosen("pymdownx.caret", "insert", {u"^^", Kind::Inline, "ins"}, "superscript",
                    {u"^", Kind::Superscript}));
    if (extensions.has("pymdownx.tilde"))
        read(chosen("pymdownx.tilde", "delete", {u"~~", Kind::Strikethrough}, "subscript",
                    {u"~", Kind::Subscript}));
    const bool isTight = extensions.has("pymdownx.betterem");
    const bool isSmart = extensions.option("pymdownx.betterem", "smart_enable").toString() == u"all";
    read({{u"**", Kind::Strong, nullptr, isSmart, isTight},
          {u"*", Kind::Emphasis, nullptr, isSmart, isTight}});
    read({{u"__", Kind::Strong, nullptr, true, isTight}, {u"_", Kind::Emphasis, nullptr, true, isTight}});
}

QString withoutCriticMarks(const Extensions& extensions, QString code) {
    static const QRegularExpression marked(
        R"((?s)\{(?|\+\+(.{0,1000}?)\+\+|--(.{0,1000}?)--|==(.{0,1000}?)==)\})");
    return extensions.has("pymdownx.critic") ? code.replace(marked, "\\1") : code;
}

void takeCriticMarks(InlineText& text, Range range) {
    if (!text.extensions.has("pymdownx.critic") || text.find(u"{", range.begin, range) < 0)
        return;
    const Positions arrows(text, u"~>", range);
    for (const auto& [opener, closer] : {std::pair{u"{++", u"++}"},
                                         {u"{--", u"--}"},
                                         {u"{==", u"==}"},
                                         {u"{>>", u"<<}"},
                                         {u"{~~", u"~~}"}}) {
        const Positions closers(text, closer, range);
        for (const Index open : Positions(text, opener, range)) {
            const Index close = closers.next(open + 3);
            const QChar sign = opener[1];
            const Index arrow = arrows.next(open + 3);
            if (close < 0 || text.shown[open] != u'{' ||
                (sign == u'~' && (arrow < 0 || arrow + 2 > close || text.shown[arrow] != u'~')))
                continue;
            if (sign == u'~') {
                text.takeAround({open, arrow + 2}, Kind::Strikethrough, {open + 3, arrow});
                text.takeAround({arrow + 2, close + 3}, Kind::Inline, {arrow + 2, close}).set("tag", "ins");
            } else if (Node& node = text.takeAround({open, close + 3},
                                                    sign == u'-' ? Kind::Strikethrough : Kind::Inline,
                                                    {open + 3, close});
                       sign == u'+' || sign == u'=') {
                node.set("tag", sign == u'+' ? "ins" : "mark");
            }
        }
    }
}

} // namespace diglot::python_markdown
