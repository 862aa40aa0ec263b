#pragma once

#include "markup/python_markdown/reading.h"

#include <map>

namespace diglot::python_markdown {

/// The text of one paragraph while its inline markup is read. Python-Markdown looks for one construct after
/// another, each through the whole text, and what one has taken is hidden from the next.
class InlineText {
public:
    static constexpr QChar hidden = u'\x02';

    InlineText(Reading& reading, const rst::Source& source)
        : reading(reading), extensions(reading.extensions), text(source.text()), shown(text),
          source_(source) {}

    /// Looks for all constructs within `range`, and gives its nodes.
    Nodes read(Range range);
    /// Hides `range`, which then stands for `node`.
    Node& take(Range range, Node node);
    Node& take(Range range, Kind kind, const QString& content = {}) {
        return take(range, {kind, placeOf(range), content});
    }
    /// The same for an element around the markup in `content`.
    Node& takeAround(Range range, Kind kind, Range content);
    /// As written, but without the backslashes of escapes.
    QString unescaped(Range range) const;
    Place placeOf(Range range) const { return source_.place(range); }
    /// What is shown at an offset, or a null character outside `range`.
    QChar at(Index offset, Range range) const {
        return offset >= range.begin && offset < range.end ? shown[offset] : QChar();
    }
    /// The next place of `needle` within `range`, or -1.
    Index find(QStringView needle, Index from, Range range) const {
        return QStringView(shown).first(range.end).indexOf(needle, from);
    }
    bool has(QStringView needle, Index offset, Range range) const {
        return QStringView(shown).first(range.end).mid(offset).startsWith(needle);
    }

    Reading& reading;
    const Extensions& extensions;
    const QString& text;
    QString shown;
    bool isInLink = false;

private:
    struct Taken {
        Index end;
        Node node;
    };
    Nodes collect(Range range);

    const rst::Source& source_;
    std::map<Index, Taken> taken_;
    int depth_ = 0;
};

/// The places of something in a text, in order. Looking one up takes no second pass through the text.
struct Positions : QList<Index> {
    template <typename Predicate>
    Positions(const InlineText& text, QStringView needle, Range range, const Predicate& counts) {
        for (Index at = text.find(needle, range.begin, range); at >= 0;
             at = text.find(needle, at + 1, range)) {
            if (counts(at))
                append(at);
        }
    }
    Positions(const InlineText& text, QStringView needle, Range range)
        : Positions(text, needle, range, [](Index) { return true; }) {}

    /// The first at `from` or later. -1 if there is none, or if `from` is negative.
    Index next(Index from) const {
        const auto found = std::lower_bound(begin(), end(), from);
        return from < 0 || found == end() ? -1 : *found;
    }
};

inline bool isWordCharacter(QChar character) {
    return character.isLetterOrNumber() || character == u'_';
}

// The constructs, in their order.

// literal_inlines.cpp
void takeMacros(InlineText& text, Range range);
void takeCode(InlineText& text, Range range);
void takeFormulas(InlineText& text, Range range);
void takeKeys(InlineText& text, Range range);
void takeEscapes(InlineText& text, Range range);
// links.cpp
void takeBrackets(InlineText& text, Range range);
void takeTags(InlineText& text, Range range);
void takeBareAddresses(InlineText& text, Range range);
// literal_inlines.cpp
void takeLineBreaks(InlineText& text, Range range);
void takeEntities(InlineText& text, Range range);
void takeIcons(InlineText& text, Range range);
// paired_marks.cpp
/// Code is published with what such marks enclose.
QString withoutCriticMarks(const Extensions& extensions, QString code);
void takeCriticMarks(InlineText& text, Range range);
void takePairedMarks(InlineText& text, Range range);

} // namespace diglot::python_markdown
