#include "containers/catalogues/original_page.h"

#include "markup/messages/message_nodes.h"
#include "markup/parsed_document.h"
#include "text/line_index.h"

namespace diglot {
namespace {

constexpr int noDocument = -1;
constexpr Index indentStep = 4;

/// A run of one document's text, or of text that is made up here.
struct Segment {
    int document;
    QString source;
    Range extent;
    Index indent = 0;
    /// The offset of the page's own text that it comes before.
    Index anchor = -1;
    /// The numbers of its messages. Until the text is laid out, their ranges are in `source`.
    QList<Index> messages;
    /// What made-up segments stand in for, and whether this is one of those.
    QList<Range> cuts;
    bool standsIn = false;
    /// From offsets of `source` to those of the whole text.
    QList<std::pair<Range, Range>> pieces;

    Index laidOut(Index offset, bool isEnd) const {
        const auto after = std::ranges::partition_point(pieces, [&](const auto& piece) {
            return piece.first.begin < offset || (!isEnd && piece.first.begin == offset);
        });
        if (after == pieces.begin())
            return pieces.value(0).second.begin;
        const auto& [from, to] = *std::prev(after);
        return offset >= from.end ? to.end : std::min(to.begin + offset - from.begin, to.end);
    }
};

/// First gives each node a segment, whose number stands for its document, and then joins the segments.
class Layout {
public:
    Layout(OriginalPage& page, const QStringList& additionalTargets,
           const std::function<QString(int, Index)>& locate)
        : page_(page), additionalTargets_(additionalTargets), locate_(locate) {
        const QString own = page.sources.value(0);
        segments_.append({0, own, {0, own.size()}});
    }

    void run() {
        for (Node& child : page_.tree.root.children)
            assign(child, 0);
        join();
        QList<Index> numbers(found_.size());
        for (const Index number : std::as_const(order_)) {
            numbers[number] = page_.messages.size();
            page_.messages.append(found_[number]);
        }
        page_.tree.root.place.range = {0, segments_.first().source.size()};
        settle(page_.tree.root, numbers);
        page_.tree.root.place.range = {0, page_.text.size()};
        for (Mark& mark : page_.tree.marks)
            mark.range = laidOut({mark.range, 0});
    }

private:
    Range laidOut(Place place) const {
        const Segment& segment = segments_[place.document];
        const Index begin = segment.laidOut(place.range.begin, false);
        return {begin, std::max(begin, segment.laidOut(place.range.end, true))};
    }

    // The segment for a node of a real document. Only the page's own goes on after another has come between.
    int segmentFor(const Node& node, Index indent) {
        const auto& [range, document] = node.place;
        if (document == 0) {
            const Index line = lineAt(segments_.first().source, range.begin).begin;
            for (; range.begin > latestOwn_ && firstWaiting_ < segments_.size(); ++firstWaiting_)
                segments_[firstWaiting_].anchor = line;
            latestOwn_ = std::max(latestOwn_, range.begin);
            return 0;
        }
        const QString source = page_.sources.value(document);
        const Range first = lineAt(source, std::min(range.begin, source.size()));
        const Segment& last = segments_.last();
        if (last.document != document || first.begin < last.extent.begin ||
            firstWaiting_ == segments_.size()) {
            // A run that goes on after a made-up line starts where it left off.
            const Index begin =
                resumed_.first == document && resumed_.second <= first.begin ? resumed_.second : first.begin;
            segments_.append({document, source, {begin, begin}, indent});
        }
        Segment& segment = segments_.last();
        const bool isWhole = node.children.isEmpty() || node.has("msgid") || node.kind == Kind::Table;
        segment.extent.end = std::max(
            segment.extent.end, isWhole ? lineAt(source, std::min(range.end, source.size())).end : first.end);
        resumed_ = {document, std::min(segment.extent.end + 1, source.size())};
        return int(segments_.size() - 1);
    }

    int madeUp(const QString& text, Index indent) {
        segments_.append({noDocument, text, {0, text.size()}, indent});
        return int(segments_.size() - 1);
    }

    QString locationOf(Place written) {
        if (!lines_.contains(written.document))
            lines_.emplace(written.document, page_.sources.value(written.document));
        return locate_(written.document, lines_.at(written.document).lineOf(written.range.begin) + 1);
    }

    void note(Node& node, const MessageSource& source, Place written, Place place) {
        node.set(source.attribute, QString::number(found_.size()));
        segments_[place.document].messages.append(found_.size());
        found_.append({source.id, source.form, place.range, locationOf(written), source.isForeignTo});
    }

    // A message has the place of its source, if that is one run of text which no other message lies in.
    void noteMessages(Node& node, Place written, Index indent) {
        for (const MessageSource& source : messageSourcesOf(node, additionalTargets_)) {
            const QString& text = segments_[node.place.document].source;
            const Index at = source.isExact ? 0 : node.place.range.of(text).indexOf(source.id);
            const Range range = source.isExact ? node.place.range
                                               : Range{node.place.range.begin + at,
                                                       node.place.range.begin + at + source.id.size()};
            if (at >= 0 && !node.has("unwritten") && !range.isEmpty() && range.end <= text.size() &&
                take(node.place.document, range)) {
                note(node, source, written, {range, node.place.document});
                continue;
            }
            // Hardly any formula is translated, and a second copy of each would only be in the way.
            if (node.kind == Kind::MathBlock) {
                page_.labels.append({source.id, source.form, {}, locationOf(written)});
                continue;
            }
            const Place place{{0, source.id.size()}, madeUp(source.id, indent + indentStep)};
            note(node, source, written, place);
            if (source.isExact)
                node.place = place;
        }
    }

    bool take(int segment, Range range) {
        std::map<Index, Index>& taken = taken_[segment];
        const auto after = taken.lower_bound(range.end);
        return (after == taken.begin() || std::prev(after)->second <= range.begin) &&
               taken.emplace(range.begin, range.end).second;
    }

    // The cells of a drawn table share their lines, so one that has several is given a line for each row.
    static bool hasBrokenCells(const Node& table) {
        bool found = false;
        visit(table, [&found](const Node& row) {
            Index end = 0;
            for (const Node& cell : row.kind == Kind::Row ? row.children : Nodes()) {
                for (const Node& block : cell.children) {
                    found |= block.place.range.begin < end && block.has("msgid") && !block.has("unwritten");
                    end = block.place.range.end;
                }
            }
        });
        return found;
    }

    void redraw(Node& node, int segment) {
        const Place written = node.place;
        const auto text = [&]() -> QString& { return segments_[segment].source; };
        text() += node.kind == Kind::Cell ? "|" : "";
        const Index begin = text().size() + (node.has("msgid") ? 1 : 0);
        for (const MessageSource& source : messageSourcesOf(node, additionalTargets_)) {
            text() += u' ' + source.id;
            note(node, source, written, {{text().size() - source.id.size(), text().size()}, segment});
        }
        if (!node.has("msgid")) {
            text() += node.text.isEmpty() ? QString() : u' ' + node.text.simplified();
            for (Node& child : node.children)
                redraw(child, segment);
        }
        node.place = {{begin, text().size()}, segment};
        text() += node.kind == Kind::Cell ? " " : node.kind == Kind::Row ? "|\n" : "";
        segments_[segment].extent.end = text().size() - (text().endsWith(u'\n') ? 1 : 0);
    }

    void assign(Node& node, Index indent) {
        const Place written = node.place;
        if (written.document != 0)
            node.set("written-in", QString::number(written.document));
        if (node.kind == Kind::Signature && node.has("generated")) {
            node.place = {{0, node.text.size()}, madeUp(node.text, indent)};
            resumed_ = {noDocument, 0};
            return;
        }
        node.place.document = segmentFor(node, indent);
        if (node.kind == Kind::TableGroup && node.place.document == 0 && hasBrokenCells(node) &&
            take(0, node.place.range)) {
            const Range first = lineAt(segments_.first().source, written.range.begin);
            const int segment = madeUp({}, leadingSpace(first.of(segments_.first().source)).size());
            segments_.first().cuts.append({first.begin, written.range.end});
            segments_.last().standsIn = true;
            segments_.last().anchor = first.begin;
            firstWaiting_ = segments_.size();
            node.place = written;
            return redraw(node, segment);
        }
        noteMessages(node, written, indent);
        const bool isGenerated = node.kind == Kind::ObjectBody && node.has("generated");
        for (Node& child : node.children) {
            if (!node.has("msgid"))
                assign(child, indent + (isGenerated ? indentStep : 0));
            else
                assignWithinMessage(child, node.place, written, indent);
        }
    }

    void assignWithinMessage(Node& node, Place around, Place written, Index indent) {
        node.place = {{around.range.begin, around.range.begin}, around.document};
        if (written.document != 0)
            node.set("written-in", QString::number(written.document));
        if (node.kind == Kind::Image)
            noteMessages(node, written, indent);
        for (Node& child : node.children)
            assignWithinMessage(child, around, written, indent);
    }

    void append(Segment& segment, Range from, QStringView text) {
        const Index at = page_.text.size();
        segment.pieces.append({from, {at, at + text.size()}});
        page_.stretches.append({at, segment.document, from.begin});
        page_.text += text;
    }

    void copy(Segment& segment, Range range) {
        while (!range.isEmpty()) {
            const Index end = segment.indent == 0
                                  ? range.end
                                  : std::min(lineAt(segment.source, range.begin).end + 1, range.end);
            const Range run{std::exchange(range.begin, end), end};
            if (run.of(segment.source) != u"\n")
                indentLine(segment);
            append(segment, run, run.of(segment.source));
        }
    }

    void indentLine(const Segment& segment) {
        if (page_.text.isEmpty() || page_.text.endsWith(u'\n'))
            page_.text += QString(segment.indent, u' ');
    }

    void emitUpTo(Segment& segment, Index& copied, Index& next, Index end) {
        for (; next < segment.messages.size() && found_[segment.messages[next]].range.begin < end; ++next) {
            Message& message = found_[segment.messages[next]];
            copyUncut(segment, {copied, message.range.begin});
            indentLine(segment);
            append(segment, message.range, message.id);
            copied = std::exchange(message.range, segment.pieces.last().second).end;
            order_.append(segment.messages[next]);
        }
        copyUncut(segment, {copied, end});
        copied = std::max(copied, end);
    }

    void copyUncut(Segment& segment, Range range) {
        while (!segment.cuts.isEmpty() && segment.cuts.first().begin < range.end) {
            const Range cut = segment.cuts.takeFirst();
            copy(segment, {range.begin, cut.begin});
            range.begin = std::max(range.begin, cut.end);
        }
        copy(segment, range);
    }

    void join() {
        for (Segment& segment : segments_)
            std::ranges::sort(segment.messages, {},
                              [this](Index number) { return found_[number].range.begin; });
        Segment& own = segments_.first();
        Index copied = 0;
        Index next = 0;
        for (Index number = 1; number < segments_.size(); ++number) {
            Segment& segment = segments_[number];
            emitUpTo(own, copied, next, segment.anchor < 0 ? own.source.size() : segment.anchor);
            if (!segment.extent.isEmpty() && !page_.text.isEmpty() && !page_.text.endsWith(u'\n'))
                page_.text += u'\n';
            Index from = segment.extent.begin;
            Index first = 0;
            append(segment, {from, from}, {});
            emitUpTo(segment, from, first, segment.extent.end);
            const bool isFollowed = number + 1 < segments_.size() &&
                                    segments_[number + 1].anchor == segment.anchor &&
                                    segments_[number + 1].indent > segment.indent;
            if (!segment.extent.isEmpty() && !segment.standsIn)
                page_.text += isFollowed ? "\n" : "\n\n";
        }
        emitUpTo(own, copied, next, own.source.size());
    }

    void settle(Node& node, const QList<Index>& numbers) {
        node.place = {laidOut(node.place), 0};
        for (const char* attribute : {"message", "caption-message"}) {
            if (node.has(attribute))
                node.set(attribute, QString::number(numbers[node.get(attribute).toLongLong()]));
        }
        if (node.has("msgid") && node.has("message"))
            node.place.range = page_.messages[node.get("message").toLongLong()].range;
        // All members of an object have the place of one directive, and go by what they hold.
        bool isFirst = node.has("generated");
        for (Node& child : node.children) {
            settle(child, numbers);
            if (std::exchange(isFirst, false))
                node.place = child.place;
            else if (!node.has("msgid") && !(child.has("generated") && child.children.isEmpty()))
                node.place.range = {std::min(node.place.range.begin, child.place.range.begin),
                                    std::max(node.place.range.end, child.place.range.end)};
        }
    }

    OriginalPage& page_;
    const QStringList& additionalTargets_;
    const std::function<QString(int, Index)>& locate_;
    QList<Segment> segments_;
    /// The messages as they were met, and their numbers in the order of the text.
    QList<Message> found_;
    QList<Index> order_;
    QHash<int, std::map<Index, Index>> taken_;
    std::map<int, LineIndex> lines_;
    /// The segments from this one on have no anchor yet.
    Index firstWaiting_ = 1;
    Index latestOwn_ = -1;
    std::pair<int, Index> resumed_{noDocument, 0};
};

} // namespace

OriginalPage OriginalPage::of(Tree tree, const QHash<int, QString>& texts,
                              const QStringList& additionalTargets,
                              const std::function<QString(int, Index)>& locate) {
    OriginalPage page;
    page.tree = std::move(tree);
    page.sources = texts;
    // They are the original's own, and are reported there.
    page.tree.problems.clear();
    page.tree.slips.clear();
    Layout(page, additionalTargets, locate).run();
    return page;
}

Place OriginalPage::originOf(Index offset) const {
    const auto after = std::ranges::upper_bound(stretches, offset, {}, &Stretch::at);
    if (after == stretches.begin())
        return {};
    const Stretch& stretch = *std::prev(after);
    const Index source = stretch.source + offset - stretch.at;
    return {{source, source}, stretch.document};
}

} // namespace diglot
