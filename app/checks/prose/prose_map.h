#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

/// What a character of a document is known to be.
enum class Ground : quint8 {
    /// No node accounts for it.
    Unread,
    /// Code, a formula, an address, a template tag, the body of an unknown directive and the like. Not even
    /// the white space at its edge may change.
    Verbatim,
    /// Code, a formula, a link or a name whose ends the reader knows, so that what stands beside it may
    /// change.
    Element,
    /// Bullets, underlines, indentation, line ends and blank lines.
    Markup,
    /// Words that may well be prose, and may also be a name, a quotation or data.
    Doubtful,
    Prose,
};

/// A stretch of a document, and what it is.
struct Stretch {
    Range range;
    Ground ground;
};

/// The one place that decides what is prose. Nothing is until the tree shows it to be.
class ProseMap {
public:
    explicit ProseMap(const Reading& reading);
    /// Also knows how the Python source spells a docstring, which matters to whatever changes it.
    ProseMap(const Reading& reading, python::Library& library);

    /// The ends of the text count as line ends.
    Ground at(Index offset) const {
        return offset >= 0 && offset < grounds_.size() ? grounds_[offset] : Ground::Markup;
    }
    /// Whether the rules of wording read it.
    bool isWording(Index offset) const { return at(offset) >= Ground::Doubtful; }
    /// Whether it is plainly not prose, so that no rule of style speaks of it.
    bool isLeftAlone(Index offset) const {
        return at(offset) == Ground::Verbatim || at(offset) == Ground::Element;
    }

private:
    void paint(QList<Stretch> stretches);
    void paintLookalikes(const Reading& reading, const QList<Stretch>& bareLinks);
    void paintLineEnds(const QString& text);
    void paintEscapes(const Reading& reading, python::Library& library);

    QList<Ground> grounds_;
};

/// Whether the text directly in such a node is running text.
bool holdsProse(Kind kind);
/// False for a reST heading and a row of a drawn table, whose lines must keep their width.
bool mayChangeWidth(const Reading& reading, const Block& block);

} // namespace diglot
