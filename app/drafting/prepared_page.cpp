#include "drafting/prepared_page.h"

#include "assist/copying/counterpart_place.h"
#include "assist/copying/counterpart_text.h"
#include "assist/rewrite.h"
#include "bilingual/block_content.h"
#include "checks/conflicts/merge_conflicts.h"
#include "checks/located_problem.h"
#include "drafting/block_facts.h"
#include "drafting/catalogues/messages.h"
#include "drafting/foreign_pieces.h"
#include "drafting/new_counterpart.h"
#include "drafting/revision_slots.h"
#include "project/unfinished_marks.h"
#include "text/word_diff.h"

namespace diglot {
namespace {

bool isAbsent(const PendingBlock& block) {
    return block.state == PendingBlock::Missing && block.range.isEmpty() && block.part >= 0;
}

// Bringing a list of parameters in line may also drop one, and a draft must cost no text.
bool keepsAllText(const Reading& before, const Reading& after) {
    QSet<QString> kept;
    for (const Block& block : after.blocks)
        kept.insert(wordingOf(block));
    return std::ranges::all_of(before.blocks,
                               [&kept](const Block& block) { return kept.contains(wordingOf(block)); });
}

} // namespace

Result<PreparedPage> PreparedPage::of(const Project& project, const Page& page) {
    if (const auto merged = requireNoConflict(project, page); !merged)
        return merged.failure();
    PreparedPage prepared(project, page);
    if (const auto language = page.sideWithoutFile();
        language && (page.kind == Page::OneLanguage || page.kind == Page::Catalogue)) {
        // Another page may have started the catalogue that both share.
        const QString path = newCounterpartPath(project, page);
        const auto started = page.kind == Page::Catalogue && project.files.isFile(path)
                                 ? WorkspaceEdit()
                                 : newCounterpart(project, page);
        if (!started)
            return started.failure();
        prepared.changed.apply(*started);
        if (page.kind == Page::Catalogue) {
            prepared.page = withNewCatalogue(project, page);
        } else {
            prepared.page.kind = Page::PairedFiles;
            prepared.page.files[*language] = path;
        }
    }
    prepared.read();
    prepared.first = prepared.reading;
    prepared.firstParts = prepared.parts_;
    const Project& now = prepared.changed.project;
    prepared.work =
        PageWork::of(now, prepared.first, prepared.parts_, stalenessOf(now, prepared.first, prepared.parts_));
    QHash<QString, Index> counts;
    for (const PendingBlock& block : std::as_const(prepared.work.blocks))
        prepared.occurrences_.append(counts[block.key]++);
    prepared.locate(project);
    return prepared;
}

void PreparedPage::read() {
    python::Library library = changed.project.library();
    reading = PageReading::of(changed.project, library, page);
    parts_ = alignPage(changed.project, reading);
}

void PreparedPage::locate(const Project& unchanged) {
    QList<Problem> places;
    for (Index pending = 0; pending < work.blocks.size(); ++pending) {
        const PendingBlock& block = work.blocks[pending];
        const bool isThere = !block.range.isEmpty() && unchanged.files.isFile(block.document.path);
        if (isThere || !block.sourceDocument.isEmpty())
            places.append({{},
                           Severity::Info,
                           isThere ? block.document : block.sourceDocument,
                           isThere ? block.range : block.sourceRange,
                           QString::number(pending)});
    }
    places_.fill(Failure{page.key()}, work.blocks.size());
    for (const LocatedProblem& located : locateProblems(unchanged, places))
        places_[located.problem.message.toLongLong()] = {located.path, {}, located.line};
}

Failure PreparedPage::failureAt(Index pending, const QString& cause) const {
    return {places_[pending].path, cause, places_[pending].line};
}

QList<Index> PreparedPage::withCompanions(const QSet<Index>& chosen) const {
    // The blocks that are absent, in the order of their source.
    const auto placeOf = [this](Index pending) {
        const PendingBlock& block = work.blocks[pending];
        return std::tuple(block.part, block.language, block.blocks[otherLanguage(block.language)].begin);
    };
    QList<Index> absent;
    for (Index pending = 0; pending < work.blocks.size(); ++pending) {
        if (isAbsent(work.blocks[pending]))
            absent.append(pending);
    }
    std::ranges::sort(absent, {}, placeOf);
    const auto follows = [&](Index at) {
        const auto [part, language, number] = placeOf(absent[at]);
        return at > 0 && placeOf(absent[at - 1]) == std::tuple(part, language, number - 1);
    };
    const auto isHeading = [&](Index at) {
        const auto [part, language, number] = placeOf(absent[at]);
        return firstParts[part].blocks[otherLanguage(language)][number].type == Block::Heading;
    };
    const auto needsDraft = [&](Index at) { return work.blocks[absent[at]].isDraftable; };
    QList<bool> isCopied(absent.size());
    for (Index at = 0; at < absent.size(); ++at)
        isCopied[at] = chosen.contains(absent[at]) ||
                       (!needsDraft(at) && !isHeading(at) && follows(at) && isCopied[at - 1]);
    bool lacksHeading = false;
    for (Index at = absent.size() - 1; at >= 0; --at) {
        const bool leadsCopy = at + 1 < absent.size() && follows(at + 1) && isCopied[at + 1];
        isCopied[at] = isCopied[at] || (isHeading(at) && lacksHeading) || (!needsDraft(at) && leadsCopy);
        lacksHeading = follows(at) && !isHeading(at) && (lacksHeading || isCopied[at]);
    }
    QList<Index> wanted;
    for (Index at = 0; at < absent.size(); ++at) {
        if (isCopied[at])
            wanted.append(absent[at]);
    }
    return wanted;
}

Index PreparedPage::offsetNow(const DocumentId& document, Index offset, Index sinceStep) const {
    for (const Step& step : steps_.sliced(sinceStep)) {
        if (step.document == document)
            offset += growthBefore(offset + 1, step.edits);
    }
    return offset;
}

// A copy may have moved a block, as when it put a list in order, so the block is known by its words too.
Index PreparedPage::blockNow(const DocumentId& document, Range range) const {
    const Blocks& before = first.find(document)->blocks;
    const Blocks& now = reading.find(document)->blocks;
    const auto old = std::ranges::find_if(
        before, [range](const Block& each) { return each.isOwn() && each.range.begin == range.begin; });
    if (old == before.end() || steps_.isEmpty())
        return old == before.end() ? -1 : old - before.begin();
    const QString wording = wordingOf(*old);
    const Index offset = offsetNow(document, range.begin);
    Index best = -1;
    for (Index number = 0; number < now.size(); ++number) {
        const bool isNearer =
            best < 0 || std::abs(now[number].range.begin - offset) < std::abs(now[best].range.begin - offset);
        if (isNearer && now[number].isOwn() && now[number].type == old->type &&
            wordingOf(now[number]) == wording)
            best = number;
    }
    return best;
}

Result<> PreparedPage::copy(Index pending) {
    const PendingBlock block = work.blocks[pending];
    const Reading source = *reading.find(block.sourceDocument);
    const Reading target = *reading.find(block.document);
    const Index number = blockNow(source.id, block.sourceRange);
    const BlockAt lone =
        number < 0 ? BlockAt() : AlignedBlocks(parts_).at(source.id, source.blocks[number].range.begin);
    if (!lone)
        return Failure{{}, Tr::tr("The file has changed meanwhile.")};
    const Block& own = source.blocks[number];
    const bool isListed = own.type == Block::Parameter && !own.name.isEmpty() &&
                          std::ranges::any_of(lone.part->blocks[block.language], [&own](const Block& each) {
                              return each.type == own.type && each.name == own.name && each.role == own.role;
                          });
    if (isListed)
        return {};
    const auto changes = insertedCounterpart(changed.project, reading, lone);
    if (!changes)
        return changes.failure();
    const QList<Edit> edits = inOrder(changes->value(target.id));
    if (own.type == Block::Parameter &&
        !keepsAllText(target, Reading::of(changed.project, target.edited(edits), target.language)))
        return Failure{
            {}, Tr::tr("The list of parameters does not match the signature. Bring it in line first.")};
    // The copy may be of a whole list or table, and so of other blocks too.
    const NodePath frame =
        own.type == Block::Parameter ? NodePath() : CounterpartPlace::of(source, target, lone).copied;
    const Range covered = frame.isEmpty() ? own.whole : frame.last()->place.range;
    if (const auto applied = changed.apply(*changes); !applied)
        return applied;
    for (Index other = 0; other < work.blocks.size(); ++other) {
        const PendingBlock& each = work.blocks[other];
        const bool isBeside =
            isAbsent(each) && each.sourceDocument == source.id && each.language == block.language;
        const Index end = isBeside ? each.sourceRange.end - block.sourceRange.begin + own.range.begin : -1;
        if (isBeside && covered.begin < end && end <= covered.end)
            copied.insert(other);
    }
    steps_.append({pending, target.id, edits});
    read();
    return {};
}

const std::shared_ptr<const Reading>& PreparedPage::shared(const DocumentId& document) {
    if (!shared_.contains(document)) {
        const auto own = std::make_shared<const Reading>(*reading.find(document));
        const QSet<Index> drafted = draftedBlocks(DraftMarks::of(changed.project, reading).drafts, document);
        shared_.insert(document, own);
        foreign_.insert(document, std::make_shared<const ForeignPieces>(
                                      ForeignPieces::of(changed.project, *own, drafted)));
    }
    return shared_[document];
}

Result<QList<Opening>> PreparedPage::openingsInPlace(Index pending) {
    const PendingBlock& block = work.blocks[pending];
    if (page.kind == Page::Catalogue)
        return QList<Opening>{Opening{slotOfMessage(changed.project, reading, block), pending}};
    const std::shared_ptr<const Reading> target = shared(block.document);
    const Index number = blockNow(block.document, block.range);
    if (number < 0)
        return Failure{{}, Tr::tr("The file has changed meanwhile.")};
    const Language other = otherLanguage(block.language);
    const Blocks theirs =
        block.part < 0
            ? Blocks()
            : firstParts[block.part].blocks[other].mid(block.blocks[other].begin, block.blocks[other].size());
    const Blocks ours = target->blocks.mid(number, std::max<Index>(block.blocks[block.language].size(), 1));
    const auto revisions = [&] {
        return revisionSlots(changed.project, *first.find(block.sourceDocument), theirs, target, ours,
                             block.before);
    };
    QList<Opening> openings;
    if (block.state == PendingBlock::Behind) {
        const auto found = revisions();
        if (!found)
            return found.failure();
        for (const Slot& slot : *found) {
            const auto holder = std::ranges::find_if(
                ours, [&slot](const Block& each) { return each.range.end >= slot.piece.range.end; });
            openings.append({slot, pending, number + (holder == ours.end() ? 0 : holder - ours.begin())});
        }
        return openings;
    }
    // A copy that was never translated may be of what its source said long ago.
    constexpr double leastLikeness = 0.5;
    const QString said = wordingOf(ours.first()).remove(untranslatedMark(block.language)).simplified();
    const QString says = theirs.size() == 1 && theirs.first().type == ours.first().type && block.part >= 0 &&
                                 firstParts[block.part].entry.isEmpty()
                             ? wordingOf(theirs.first())
                             : said;
    const auto newer = says != said && likeness(wordsOf(said), wordsOf(says)) > leastLikeness
                           ? revisions()
                           : Result(QList<Slot>());
    const ForeignPieces& foreign = *foreign_[block.document];
    for (const Piece& piece : foreign.in(number)) {
        Slot slot{target, piece, block.language, piece.text};
        for (const Slot& revision : newer ? *newer : QList<Slot>())
            slot.source = revision.piece.range == piece.range ? revision.source : slot.source;
        if (piece.isWritable)
            openings.append({slot, pending, number, foreign.hasWords(piece)});
    }
    return openings;
}

QList<Opening> PreparedPage::openingsOfCopies() {
    QList<Opening> openings;
    for (Index step = 0; step < steps_.size(); ++step) {
        const auto [pending, document, edits] = steps_[step];
        const std::shared_ptr<const Reading> target = shared(document);
        const ForeignPieces& foreign = *foreign_[document];
        Index growth = 0;
        for (const Edit& edit : edits) {
            const Index begin = edit.range.begin + std::exchange(growth, growth + edit.growth());
            const Range inserted{offsetNow(document, begin, step + 1),
                                 offsetNow(document, begin + edit.text.size() - 1, step + 1) + 1};
            for (Index number = 0; number < target->blocks.size(); ++number) {
                const Block& block = target->blocks[number];
                const bool meets = block.range.end > inserted.begin && block.range.begin < inserted.end;
                for (const Piece& piece : meets ? piecesOf(*target, block) : QList<Piece>()) {
                    const bool hasWords = foreign.hasWords(piece);
                    // Only the first cell of a row, or the first line of a verse, is marked.
                    const bool isNew = piece.isMarked ||
                                       (hasWords && piece.form != Piece::Paragraph && edit.range.isEmpty());
                    if (isNew && piece.isWritable && inserted.begin <= piece.range.begin &&
                        piece.range.begin < inserted.end)
                        openings.append(
                            {{target, piece, target->language, piece.text}, pending, number, hasWords});
                }
            }
        }
    }
    return openings;
}

QList<Opening> PreparedPage::open(const QSet<Index>& chosen) {
    for (const Index pending : page.kind == Page::Catalogue ? QList<Index>() : withCompanions(chosen)) {
        if (const auto made = copied.contains(pending) ? Result<>() : copy(pending); made)
            copied.insert(pending);
        else
            failures.append(failureAt(pending, made.failure().cause));
    }
    QList<Opening> openings;
    for (Index pending = 0; pending < work.blocks.size(); ++pending) {
        if (!chosen.contains(pending) || (page.kind != Page::Catalogue && isAbsent(work.blocks[pending])))
            continue;
        const auto own = openingsInPlace(pending);
        if (own && !own->isEmpty())
            openings += *own;
        else
            failures.append(failureAt(
                pending, own ? Tr::tr("What differs here is not prose, so a person has to see to it.")
                             : own.failure().cause));
    }
    // A later copy may lie within an earlier one, and belongs to its own block.
    const QList<Opening> ofCopies = openingsOfCopies();
    QSet<std::pair<DocumentId, Index>> taken;
    for (const Opening& opening : std::as_const(openings))
        taken.insert({opening.slot.document->id, opening.slot.piece.range.begin});
    for (auto opening = ofCopies.rbegin(); opening != ofCopies.rend(); ++opening) {
        const std::pair place(opening->slot.document->id, opening->slot.piece.range.begin);
        if (!taken.contains(place))
            openings.append(*opening);
        taken.insert(place);
    }
    std::ranges::stable_sort(openings, {}, [](const Opening& each) {
        return std::pair(each.pending, each.slot.piece.range.begin);
    });
    return openings;
}

} // namespace diglot
