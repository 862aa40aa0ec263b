#include "drafting/confirming.h"

#include "assist/editing/reshaping.h"
#include "bilingual/drafts/confirmations.h"
#include "drafting/block_facts.h"
#include "drafting/catalogues/messages.h"
#include "drafting/foreign_pieces.h"
#include "project/unfinished_marks.h"

namespace diglot {
namespace {

Result<WorkspaceEdit> withRemoved(const Project& project, WorkspaceEdit edit, const QStringList& paths) {
    for (const QString& path : paths) {
        const auto text = project.files.text(path);
        if (!text)
            return text.failure();
        edit.append({path, *text, {}});
    }
    return edit;
}

// A draft that changed no word, or only punctuation, leaves its block behind as far as history can tell.
WorkspaceEdit confirmationsOfLags(const Project& project, const PageReading& page,
                                  const QList<AlignedPart>& parts,
                                  const std::function<bool(const DocumentId&, Range)>& isConfirmed) {
    WorkspaceEdit edit;
    for (const Lag& lag : stalenessOf(project, page, parts).lags) {
        const AlignedPart& part = parts[lag.part];
        const Range range = part.rangeOf(lag.behind, lag.blocks[lag.behind]);
        const FileChange change = confirmationOf(part, lag.blocks);
        if (!range.isEmpty() && isConfirmed(part.documents[lag.behind], range) &&
            std::ranges::find(edit, change.path, &FileChange::path) == edit.end())
            edit.append(change);
    }
    return edit;
}

// Words that a person has translated, or that both languages share, only need their mark taken off.
Result<WorkspaceEdit> confirmedAsItStands(const Project& project, const PageReading& page,
                                          const QList<AlignedPart>& parts, const PendingBlock& block) {
    const Failure untranslated{block.document.spelling(), Tr::tr("There is no translation to confirm yet.")};
    const Reading& reading = *page.find(block.document);
    const auto own = std::ranges::find(reading.blocks, block.range, &Block::range);
    if (own == reading.blocks.end())
        return Failure{block.document.spelling(), Tr::tr("The file has changed meanwhile.")};
    const ForeignPieces foreign(reading, block.language);
    QList<Edit> edits;
    for (const Piece& piece : piecesOf(reading, *own)) {
        if (piece.isMarked && foreign.hasWords(piece))
            return untranslated;
        const Index end = piece.range.begin + untranslatedMark(block.language).size();
        if (piece.isMarked)
            edits.append(Edit{{piece.range.begin, end + (reading.text.mid(end, 1) == u" " ? 1 : 0)}, {}});
    }
    if (!edits.isEmpty())
        return workspaceEditOf(project, {{reading.id, keptInShape(reading, edits)}});
    if (block.part < 0 || block.part >= parts.size())
        return untranslated;
    return WorkspaceEdit{confirmationOf(parts[block.part], block.blocks)};
}

} // namespace

Result<WorkspaceEdit> confirmedBlock(const Project& project, const Page& page, const PendingBlock& block) {
    if (block.document.isEmpty())
        return Failure{page.key(), Tr::tr("There is no translation to confirm yet.")};
    python::Library library = project.library();
    const PageReading reading = PageReading::of(project, library, page);
    const QList<AlignedPart> parts = alignPage(project, reading);
    // What a person confirms is what they have read, so the block must still be as it was.
    const QList<PendingBlock> pending =
        PageWork::of(project, reading, parts, stalenessOf(project, reading, parts)).blocks;
    const auto now = std::ranges::find_if(pending, [&block](const PendingBlock& each) {
        return each.key == block.key && each.document == block.document && each.range == block.range &&
               each.sourceRange == block.sourceRange;
    });
    if (now == pending.end())
        return Failure{block.document.spelling(), Tr::tr("The file has changed meanwhile.")};
    if (page.kind == Page::Catalogue)
        return WorkspaceEdit{withMessagesConfirmed(reading, now->document, {now->passage})};
    if (now->range.isEmpty())
        return WorkspaceEdit{confirmationOf(parts[now->part], now->blocks)};
    const auto isOwn = [&now](const DocumentId& document, Range range) {
        return document == now->document && (now->range.contains(range) || range.contains(now->range));
    };
    const DraftMarks marks = DraftMarks::of(project, reading);
    QStringList paths = marks.spent;
    for (const MarkedDraft& draft : marks.drafts) {
        if (isOwn(draft.document, draft.range))
            paths.append(draft.path);
    }
    const auto edit = now->state == PendingBlock::Missing
                          ? confirmedAsItStands(project, reading, parts, *now)
                          : Result(confirmationsOfLags(project, reading, parts, isOwn));
    return edit ? withRemoved(project, *edit, paths) : edit;
}

Result<WorkspaceEdit> withoutSpentMarks(const Project& project, const PageReading& page) {
    return withRemoved(project, {}, DraftMarks::of(project, page).spent);
}

Result<WorkspaceEdit> confirmedDrafts(const Project& project, const Page& page) {
    python::Library library = project.library();
    const PageReading reading = PageReading::of(project, library, page);
    const DraftMarks marks = DraftMarks::of(project, reading);
    if (!marks.failures.isEmpty())
        return marks.failures.first();
    QStringList paths = marks.spent;
    QMap<DocumentId, QList<Index>> passages;
    for (const MarkedDraft& draft : marks.drafts) {
        if (draft.path.isEmpty())
            passages[draft.document].append(draft.number);
        else
            paths.append(draft.path);
    }
    WorkspaceEdit edit;
    for (const auto& [document, numbers] : passages.asKeyValueRange())
        edit.append(withMessagesConfirmed(reading, document, numbers));
    if (page.kind == Page::Catalogue || marks.drafts.isEmpty())
        return withRemoved(project, edit, paths);
    // Reading a draft says nothing of a change that its source has had since.
    const QList<AlignedPart> parts = alignPage(project, reading);
    const QList<PendingBlock> pending = PageWork::of(project, reading, parts, {}).blocks;
    const auto isDrafted = [&pending](const DocumentId& document, Range range) {
        return std::ranges::any_of(pending, [&](const PendingBlock& each) {
            return each.state == PendingBlock::Drafted && each.document == document &&
                   range.contains(each.range);
        });
    };
    return withRemoved(project, confirmationsOfLags(project, reading, parts, isDrafted), paths);
}

} // namespace diglot
