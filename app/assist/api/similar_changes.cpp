#include "assist/api/similar_changes.h"

#include "assist/renaming/name_uses.h"
#include "text/line_diff.h"
#include "text/line_index.h"
#include "text/merge.h"
#include "text/word_diff.h"

namespace diglot {
namespace {

QString reindented(QStringView passage, QStringView from, QStringView to) {
    QStringList lines;
    for (const QStringView line : passage.split(u'\n'))
        lines.append(line.trimmed().isEmpty()
                         ? QString()
                         : to.toString() +
                               line.mid(std::min(from.size(), leadingSpace(line).size())).toString());
    return lines.join(u'\n');
}

// With each word on a line of its own, a merge of lines is a merge of words.
std::optional<QString> mergedByWords(const QString& base, const QString& ours, const QString& theirs) {
    static const QRegularExpression piece(R"([A-Za-z0-9_]+| +|\X)");
    const auto spread = [](const QString& text) {
        QString lines;
        for (const auto& match : piece.globalMatch(text))
            lines += (match.capturedView() == u"\n" ? QString() : match.captured()) + u'\n';
        return lines;
    };
    const auto merged = mergedText(spread(base), spread(ours), spread(theirs));
    if (!merged)
        return {};
    QString text;
    for (const QStringView line : QStringView(*merged).left(merged->size() - 1).split(u'\n'))
        text += line.isEmpty() ? QStringView(u"\n") : line;
    return text;
}

// The lines of each of a document's own blocks. Blocks that share a line count as one.
QList<Range> blockLinesOf(const Reading& reading, const LineIndex& lines) {
    QList<Range> found;
    for (const Block& block : reading.blocks) {
        const Range range = block.type == Block::Heading ? block.whole : block.range;
        const Range own{lines.lineOf(range.begin), lines.lineOf(std::max(range.begin, range.end - 1)) + 1};
        if (block.isOwn() && !found.isEmpty() && own.begin < found.last().end)
            found.last().end = std::max(found.last().end, own.end);
        else if (block.isOwn())
            found.append(own);
    }
    return found;
}

Range extentOf(const LineIndex& index, Range lines) {
    return lines.isEmpty() ? Range() : Range{index.line(lines.begin).begin, index.line(lines.end - 1).end};
}

} // namespace

std::optional<BlockChange> BlockChange::at(const Reading& before, const QString& after, Index cursor) {
    const LineIndex oldLines(before.text);
    const LineIndex newLines(after);
    const QList<Hunk> hunks = diffLines(before.text, after);
    const QList<Range> blocks = blockLinesOf(before, oldLines);
    const Index line = newLines.lineOf(cursor);
    for (const Hunk& hunk : hunks) {
        // From the block that holds the first changed line, or else comes before it, to the one with the
        // last.
        const auto pastFirst = std::ranges::upper_bound(
            blocks, hunk.before.begin - (hunk.before.isEmpty() ? 1 : 0), {}, &Range::begin);
        const auto pastLast =
            std::max(pastFirst, std::ranges::lower_bound(blocks, hunk.before.end, {}, &Range::begin));
        if (pastFirst == blocks.begin())
            continue;
        const Range old{(pastFirst - 1)->begin, (pastLast - 1)->end};
        Range now = old;
        for (const Hunk& other : hunks) {
            const Index growth = other.after.size() - other.before.size();
            const bool isEarlier = other.before.end <= old.begin;
            now.begin += isEarlier ? growth : 0;
            now.end += isEarlier || other.before.begin < old.end || &other == &hunk ? growth : 0;
        }
        // Blank lines may lie between the block and what was added after it.
        now.end = std::max(now.end, hunk.after.end);
        while (now.end > now.begin && newLines.line(now.end - 1).of(after).trimmed().isEmpty())
            --now.end;
        if (line < now.begin || line > now.end)
            continue;
        const QStringView oldText = extentOf(oldLines, old).of(before.text);
        const QStringView indent = leadingSpace(oldText);
        return BlockChange{before.id, before.language, pastLast - pastFirst + 1,
                           reindented(oldText, indent, {}),
                           reindented(extentOf(newLines, now).of(after), indent, {})};
    }
    return {};
}

QList<SimilarChange> similarChanges(const Project& project, const BlockChange& change,
                                    const Progress& progress) {
    constexpr double leastLikeness = 0.6;
    const QStringList words = wordsOf(change.before);
    const QStringList changedWords = wordsOf(change.after);
    QList<SimilarChange> found;
    const auto search = [&](const Reading& reading) {
        const LineIndex lines(reading.text);
        const QList<Range> blocks =
            reading.language == change.language ? blockLinesOf(reading, lines) : QList<Range>();
        for (Index first = 0; first + change.blocks <= blocks.size(); ++first) {
            const Range range = extentOf(lines, {blocks[first].begin, blocks[first + change.blocks - 1].end});
            const QStringView indent = leadingSpace(range.of(reading.text));
            const QString text = reindented(range.of(reading.text), indent, {});
            if (text.size() > 2 * change.before.size() || change.before.size() > 2 * text.size())
                continue;
            const QStringList theirs = wordsOf(text);
            const double alike = theirs == words ? 1 : std::min(likeness(words, theirs), 0.99);
            const auto made = alike == 1              ? std::optional(change.after)
                              : alike < leastLikeness ? std::nullopt
                                                      : mergedByWords(change.before, change.after, text);
            // A place that has the change already, as the edited one does, must not get it twice.
            const QStringList present =
                made ? wordsOf(
                           QStringView(reading.text).mid(range.begin, 2 * (indent.size() + 1) * made->size()))
                     : QStringList();
            if (!made || *made == text ||
                (changedWords.size() > words.size() &&
                 present.mid(0, wordsOf(*made).size()) == wordsOf(*made)))
                continue;
            const bool isRemoval = made->isEmpty() && range.end < reading.text.size();
            found.append({reading.id,
                          text,
                          alike,
                          {{range.begin, range.end + (isRemoval ? 1 : 0)}, reindented(*made, {}, indent)}});
            first += change.blocks - 1;
        }
    };
    forEachDocument(project, project.pages.all, search, progress);
    std::ranges::stable_sort(found, std::greater(), &SimilarChange::likeness);
    return found;
}

} // namespace diglot
