#pragma once

#include "markup/rst/context.h"

namespace diglot::rst {

enum class Titles : bool { Forbidden, Allowed };

/// Reads `lines` as body elements and appends them to `parent`. Returns the styles of the titles, by level.
QStringList readBlocks(Context& context, Lines lines, Node& parent, Titles titles = Titles::Forbidden);

/// A cursor over the lines of one block. Each construct has a function that either consumes lines
/// and returns true, or leaves the cursor where it was.
class BlockParser {
public:
    BlockParser(Context& context, Lines lines, Node& parent, Titles titles);
    void run();

    bool atEnd(Index ahead = 0) const { return position_ + ahead >= lines_.size(); }
    /// Past the end, a blank line.
    Line line(Index ahead = 0) const;
    Lines take(Index count);
    void skipBlankLines();
    /// Puts lines, such as those of an included file, ahead of the cursor.
    void insert(const Lines& lines);

    /// The indented and blank lines at the cursor, dedented.
    Lines takeIndented();
    /// The rest of this line after `markerSize`, and the indented lines below it, dedented.
    Lines takeHanging(Index markerSize);
    /// Like `takeHanging`, where the text after the marker fixes the indentation.
    Lines takeAligned(Index markerSize);

    void add(Node node);
    void add(const Nodes& nodes);
    void report(const char* rule, Level level, Place place, const QString& message);
    /// The same for a mistake that leaves `unread` out of the tree. The page shows those lines as they are.
    void refuse(const Lines& unread, const char* rule, Level level, Place place, const QString& message);
    /// Warns when the construct that was just read runs into the next line.
    void requireBlankLine();

    bool allowsTitles() const { return titles_ == Titles::Allowed; }
    /// Opens a section whose title is adorned in `style`. False if that skips a level.
    bool openSection(const QString& style, Node section);
    /// How many of the open sections a title in `style` would close.
    Index sectionsClosedBy(const QString& style) const;
    const QStringList& titleStyles() const { return titleStyles_; }

    Context& context;

private:
    void readConstruct();
    void closeSections(Index level);

    Lines lines_;
    Index position_ = 0;
    Node& parent_;
    Titles titles_;
    QStringList titleStyles_;
    Nodes openSections_;
};

} // namespace diglot::rst
