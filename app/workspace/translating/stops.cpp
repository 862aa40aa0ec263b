#include "workspace/translating/stops.h"

#include "bilingual/translation_memory.h"
#include "project/unfinished_marks.h"

namespace diglot {
namespace {

bool holdsCaret(const DocumentId& document, Range range, const Caret& caret) {
    return document == caret.document && !range.isEmpty() && range.touches(caret.selection.begin);
}

bool holdsCaret(const PendingBlock& block, const Caret& caret) {
    return holdsCaret(block.document, block.range, caret) ||
           holdsCaret(block.sourceDocument, block.sourceRange, caret);
}

// A bullet or the end of the line belongs to a block too. A catalogue's messages are all that it has.
bool isBlockAt(const PendingBlock& block, const QList<AlignedPart>& parts, const BlockAt& at) {
    return at && at.part == parts.constData() + std::max<Index>(block.part, 0) && block.part >= 0 &&
           at.part->translated != at.language && block.blocks[at.language].contains({at.block, at.block + 1});
}

void addStopsAtMarks(const Reading& reading, const PageWork& work, QList<Stop>& stops) {
    for (const QString& mark : unfinishedMarks()) {
        for (const Range place : placesOfMark(reading.text, mark)) {
            const Caret caret{reading.id, place};
            const auto isWritten = [&caret](const PendingBlock& block) {
                return holdsCaret(block.document, block.range, caret);
            };
            if (std::ranges::any_of(work.blocks, isWritten))
                continue;
            stops.insert(std::ranges::find_if(std::as_const(stops),
                                              [&](const Stop& each) {
                                                  return each.document == reading.id &&
                                                         each.selection.begin > place.begin;
                                              }),
                         Stop{reading.id, caret.selection});
        }
    }
}

bool liesAhead(const Stop& stop, const QList<AlignedPart>& parts, const Caret& caret, const BlockAt& here) {
    const Index offset = caret.selection.begin;
    if (stop.document == caret.document)
        return stop.selection.begin > offset ||
               (stop.selection.begin == offset && !stop.selection.isEmpty() && caret.selection.isEmpty());
    if (!stop.block)
        return !here || caret.document < stop.document;
    const PendingBlock& block = *stop.block;
    // What is absent belongs at the end of the block before it, where the caret may be too.
    if (block.document == caret.document)
        return here ? block.range.begin > here.part->blocks[here.language][here.block].range.begin
                    : block.range.begin >= offset;
    if (block.sourceDocument == caret.document)
        return block.sourceRange.begin > offset;
    if (!here || block.part < 0)
        return true;
    if (here.part != &parts[block.part])
        return here.part < &parts[block.part];
    return here.part->counterpartOf(block.language, block.blocks[block.language].begin).begin >= offset;
}

} // namespace

const PendingBlock* pendingAt(const PageWork& work, const QList<AlignedPart>& parts, const Caret& caret) {
    auto found = std::ranges::find_if(work.blocks,
                                      [&caret](const PendingBlock& each) { return holdsCaret(each, caret); });
    if (found == work.blocks.end()) {
        const BlockAt at = blockAt(parts, caret.document, caret.selection.begin, caret.beside);
        found = std::ranges::find_if(work.blocks,
                                     [&](const PendingBlock& each) { return isBlockAt(each, parts, at); });
    }
    return found == work.blocks.end() ? nullptr : &*found;
}

Stop stopOf(const PendingBlock& block, const QList<AlignedPart>& parts) {
    if (block.document.isEmpty() || (block.range.isEmpty() && block.passage < 0))
        return {block.sourceDocument, {block.sourceRange.begin, block.sourceRange.begin}, block};
    Range words = block.range;
    bool isTypedOver = block.state == PendingBlock::Missing;
    if (const Range run = block.blocks[block.language];
        block.passage < 0 && block.part >= 0 && !run.isEmpty()) {
        const Block& first = parts[block.part].blocks[block.language][run.begin];
        words = wordingRange(parts[block.part], block.language, run);
        // Typing over a row would take its borders too.
        isTypedOver = isTypedOver && run.size() == 1 && first.isProse() && first.type != Block::Row;
    }
    return {block.document, {words.begin, isTypedOver ? words.end : words.begin}, block};
}

QList<Stop> stopsOf(const PageReading& page, const QList<AlignedPart>& parts, const PageWork& work) {
    QList<Stop> stops;
    for (const PendingBlock& block : work.blocks) {
        if (!block.document.isEmpty() || stops.isEmpty())
            stops.append(stopOf(block, parts));
    }
    for (const Reading* reading : page.documents())
        addStopsAtMarks(*reading, work, stops);
    return stops;
}

std::optional<Stop> stopAfter(const QList<Stop>& stops, const QList<AlignedPart>& parts, const Caret& caret) {
    const BlockAt here = blockAt(parts, caret.document, caret.selection.begin, caret.beside);
    auto next = std::ranges::find_if(stops, [&](const Stop& each) {
        return holdsCaret(each.document, each.selection, caret) ||
               (each.block && holdsCaret(*each.block, caret));
    });
    if (next == stops.end())
        next = std::ranges::find_if(stops,
                                    [&](const Stop& each) { return liesAhead(each, parts, caret, here); });
    else if (next->document == caret.document && !liesAhead(*next, parts, caret, here))
        ++next;
    return next == stops.end() ? std::nullopt : std::optional(*next);
}

} // namespace diglot
