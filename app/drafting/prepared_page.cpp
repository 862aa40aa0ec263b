#include "drafting/prepared_page.h"

#include "assist/copying/counterpart_batch.h"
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

#include <span>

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

bool isListedAlready(const BlockAt& lone) {
    const Block& own = lone.part->blocks[lone.language][lone.block];
    return own.type == Block::Parameter && !own.name.isEmpty() &&
           std::ranges::any_of(lone.part->blocks[otherLanguage(lone.language)], [&own](const Block& each) {
               return each.type == own.type && each.name == own.name && each.role == own.role;
           });
}

/// The pieces of a document with the numbers of their blocks, by where they begin.
using PlacedPieces = std::multimap<Index, std::pair<Piece, Index>>;

PlacedPieces placedPiecesOf(const Reading& reading) {
    PlacedPieces pieces;
    for (Index number = 0; number < reading.blocks.size(); ++number) {
        for (const Piece& piece : piecesOf(reading, reading.blocks[number]))
            pieces.emplace(piece.range.begin, std::pair(piece, number));
    }
    return pieces;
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
    prepared.firstNumbers_ = prepared.numbers_;
    const Project& now = prepared.changed.project;
    prepared.work =
        PageWork::of(now, prepared.first, prepared.parts_, stalenessOf(now, prepared.first, prepared.parts_));
    QHash<QString, Index> counts;
    for (const PendingBlock& block : std::as_const(prepared.work.blocks)) {
        if (isAbsent(block))
            prepared.absent_.insert(
                {{block.sourceDocument, block.sourceRange.end}, prepared.occurrences_.size()});
        prepared.occurrences_.append(counts[block.key]++);
    }
    prepared.locate(project);
    return prepared;
}

void PreparedPage::read() {
    python::Library library = changed.project.library();
    reading = PageReading::of(changed.project, library, page);
    parts_ = alignPage(changed.project, reading);
    numbers_.clear();
    for (const Reading* document : reading.documents()) {
        for (Index number = document->blocks.size() - 1; number >= 0; --number) {
            if (const Block& block = document->blocks[number]; block.isOwn())
                numbers_.insert({document->id, block.range.begin}, number);
        }
    }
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
    for (const auto& step : std::span(steps_).subspan(sinceStep)) {
        if (const auto shifts = step.constFind(document); shifts != step.cend())
            offset += shifts->growthBefore(offset + 1);
    }
    return offset;
}

// A copy may have moved a block, as when it put a list in order, so the block is known by its words too.
Index PreparedPage::blockNow(const DocumentId& document, Range range) const {
    const Index oldNumber = firstNumbers_.value({document, range.begin}, -1);
    if (oldNumber < 0 || steps_.isEmpty())
        return oldNumber;
    const Block* old = &first.find(document)->blocks[oldNumber];
    const Blocks& now = reading.find(document)->blocks;
    const QString wording = wordingOf(*old);
    const Index offset = offsetNow(document, range.begin);
    if (const Index there = numbers_.value({document, offset}, -1);
        there >= 0 && now[there].type == old->type && wordingOf(now[there]) == wording)
        return there;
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

// After each copy the blocks around it may be aligned better, so the page is read again for each where that
// is cheap. Else as many as can be are copied at once, and a batch that fails is halved until the block at
// fault is alone.
void PreparedPage::copyAll(QList<Index> waiting) {
    constexpr Index mostBlocksRead = 20'000;
    const Index largestBatch = waiting.size() * numbers_.size() <= mostBlocksRead ? 1 : waiting.size();
    for (Index most = largestBatch; !waiting.isEmpty();) {
        CounterpartBatch batch(changed.project, reading);
        const QList<Index> pendings = gather(batch, waiting, most);
        const Result<> made = pendings.isEmpty() ? Result<>() : apply(batch, pendings);
        if (!made && pendings.size() == 1) {
            failures.append(failureAt(pendings.first(), made.failure().cause));
            waiting.removeOne(pendings.first());
        }
        waiting.removeIf([this](Index pending) { return copied.contains(pending); });
        most = made ? std::min(2 * most, largestBatch) : std::max<Index>(pendings.size() / 2, 1);
    }
}

// Gives the blocks that it added. Those that need no copy or can have none are taken out of `waiting`.
QList<Index> PreparedPage::gather(CounterpartBatch& batch, QList<Index>& waiting, Index most) {
    const AlignedBlocks aligned(parts_);
    QList<Index> pendings;
    QSet<Index> settled;
    for (auto pending = waiting.cbegin(); pending != waiting.cend() && pendings.size() < most; ++pending) {
        const PendingBlock& block = work.blocks.at(*pending);
        const Index number = blockNow(block.sourceDocument, block.sourceRange);
        const Range range = number < 0 ? Range() : reading.find(block.sourceDocument)->blocks[number].range;
        if (!pendings.isEmpty() && work.blocks.at(pendings.last()).sourceDocument == block.sourceDocument) {
            if (const Range covered = batch.copies().last().insertion.copied;
                covered.begin < range.end && range.end <= covered.end)
                continue;
        }
        const BlockAt lone = number < 0 ? BlockAt() : aligned.at(block.sourceDocument, range.begin);
        if (lone && isListedAlready(lone)) {
            copied.insert(*pending);
            continue;
        }
        const auto outcome = lone ? batch.add(lone) : Failure{{}, Tr::tr("The file has changed meanwhile.")};
        if (!outcome) {
            failures.append(failureAt(*pending, outcome.failure().cause));
            settled.insert(*pending);
        } else if (*outcome == CounterpartBatch::Outcome::Added) {
            pendings.append(*pending);
        }
    }
    waiting.removeIf([&settled](Index pending) { return settled.contains(pending); });
    return pendings;
}

Result<> PreparedPage::apply(const CounterpartBatch& batch, const QList<Index>& pendings) {
    const auto changes = batch.changes();
    if (!changes)
        return changes.failure();
    const auto sourceOf = [this](Index pending) -> const Block& {
        const PendingBlock& block = work.blocks.at(pending);
        return reading.find(block.sourceDocument)->blocks[blockNow(block.sourceDocument, block.sourceRange)];
    };
    QSet<DocumentId> withParameters;
    for (Index at = 0; at < pendings.size(); ++at) {
        if (sourceOf(pendings[at]).type == Block::Parameter)
            withParameters.insert(batch.copies()[at].document);
    }
    for (const DocumentId& document : std::as_const(withParameters)) {
        const Reading& target = *reading.find(document);
        if (!keepsAllText(target, Reading::of(changed.project, target.edited(changes->value(document)),
                                              target.language)))
            return Failure{
                {}, Tr::tr("The list of parameters does not match the signature. Bring it in line first.")};
    }
    if (const auto applied = changed.apply(*changes); !applied)
        return applied;
    QMap<DocumentId, EditShifts> step;
    for (const auto& [document, edits] : changes->asKeyValueRange())
        step.insert(document, EditShifts(edits));
    // How much earlier copies have put in at a place.
    QHash<std::pair<DocumentId, Index>, Index> filled;
    for (Index at = 0; at < pendings.size(); ++at) {
        const auto& [document, insertion] = batch.copies()[at];
        for (const Edit& edit : inOrder(insertion.edits)) {
            Index& below = filled[{document, edit.range.begin}];
            const Index begin =
                edit.range.begin + step.find(document)->growthBefore(edit.range.begin) + below;
            written_.append({pendings[at],
                             document,
                             {begin, begin + edit.text.size()},
                             steps_.size(),
                             edit.range.isEmpty()});
            below += edit.growth();
        }
        const Index moved =
            sourceOf(pendings[at]).range.begin - work.blocks.at(pendings[at]).sourceRange.begin;
        noteCovered(pendings[at], {insertion.copied.begin - moved, insertion.copied.end - moved});
    }
    steps_.append(step);
    read();
    return {};
}

// `covered` is in the source as it first was.
void PreparedPage::noteCovered(Index pending, Range covered) {
    const DocumentId& source = work.blocks.at(pending).sourceDocument;
    copied.insert(pending);
    const auto end = absent_.upper_bound({source, std::max(covered.begin, covered.end)});
    for (auto other = absent_.upper_bound({source, covered.begin}); other != end; ++other)
        copied.insert(other->second);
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
    QHash<DocumentId, PlacedPieces> pieces;
    for (const auto& [pending, document, range, step, replacedNothing] : std::as_const(written_)) {
        const std::shared_ptr<const Reading> target = shared(document);
        const ForeignPieces& foreign = *foreign_[document];
        if (!pieces.contains(document))
            pieces.insert(document, placedPiecesOf(*target));
        const PlacedPieces& placed = pieces[document];
        const Range inserted{offsetNow(document, range.begin, step + 1),
                             offsetNow(document, range.end - 1, step + 1) + 1};
        for (auto each = placed.lower_bound(inserted.begin);
             each != placed.end() && each->first < inserted.end; ++each) {
            const auto& [piece, number] = each->second;
            const bool hasWords = foreign.hasWords(piece);
            // Only the first cell of a row, or the first line of a verse, is marked.
            const bool isNew =
                piece.isMarked || (hasWords && piece.form != Piece::Paragraph && replacedNothing);
            if (isNew && piece.isWritable)
                openings.append({{target, piece, target->language, piece.text}, pending, number, hasWords});
        }
    }
    return openings;
}

QList<Opening> PreparedPage::open(const QSet<Index>& chosen) {
    if (page.kind != Page::Catalogue)
        copyAll(withCompanions(chosen));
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
