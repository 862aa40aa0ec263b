#include "drafting/applying.h"

#include "bilingual/block_content.h"
#include "checks/check.h"
#include "drafting/block_facts.h"
#include "drafting/catalogues/messages.h"
#include "drafting/guard/placing.h"
#include "drafting/heading_links.h"
#include "drafting/prepared_page.h"

#include <QRegularExpression>

namespace diglot {
namespace {

/// An opening, and the words for it.
struct Filling {
    Opening opening;
    Draft draft;
};

// A link of a copy leads to its own language once that page has been started, which may have happened since.
QString withoutAddresses(QString source) {
    static const QRegularExpression address(R"((?<=\]\()[^)]*|(?<=href=")[^"]*)");
    return source.remove(address);
}

class DraftWriter {
public:
    DraftWriter(PreparedPage prepared, AppliedDrafts::Author author)
        : prepared_(std::move(prepared)), author_(author) {}

    Result<AppliedDrafts> run(const QList<Draft>& drafts) {
        QMap<DocumentId, QList<Filling>> byDocument;
        for (const Filling& filling : fillingsFor(drafts))
            byDocument[filling.opening.slot.document->id].append(filling);
        const DraftMarks earlier = DraftMarks::of(prepared_.changed.project, prepared_.reading);
        for (const auto& [document, fillings] : byDocument.asKeyValueRange()) {
            if (prepared_.page.kind == Page::Catalogue)
                writeMessages(document, fillings);
            else if (const auto written = writePieces(fillings); !written)
                return written.failure();
        }
        if (applied_.count == 0)
            return applied_;
        if (prepared_.page.kind != Page::Catalogue)
            writeMarks(earlier);
        applied_.edit = prepared_.changed.total();
        return applied_;
    }

private:
    QList<Filling> fillingsFor(const QList<Draft>& drafts) {
        QHash<std::pair<QString, Index>, Index> numbers;
        for (Index pending = 0; pending < prepared_.work.blocks.size(); ++pending) {
            if (prepared_.work.blocks[pending].state != PendingBlock::Drafted)
                numbers.insert({prepared_.work.blocks[pending].key, prepared_.occurrenceOf(pending)},
                               pending);
        }
        QMap<Index, QList<Draft>> waiting;
        for (const Draft& draft : drafts)
            waiting[numbers.value({draft.blockKey, draft.occurrence}, -1)].append(draft);
        QList<Filling> fillings;
        for (const Opening& opening : prepared_.open(QSet<Index>(waiting.keyBegin(), waiting.keyEnd()))) {
            QList<Draft>& own = waiting[opening.pending];
            const auto draft =
                std::ranges::find(own, withoutAddresses(opening.slot.source),
                                  [](const Draft& each) { return withoutAddresses(each.source); });
            if (draft != own.end())
                fillings.append({opening, own.takeAt(draft - own.begin())});
            else if (!opening.hasWords)
                fillings.append({opening, {{}, 0, opening.slot.source, opening.slot.piece.text}});
        }
        for (const QList<Draft>& rest : std::as_const(waiting)) {
            for (const Draft& draft : rest)
                applied_.leftOut.append(
                    {prepared_.page.key(),
                     Tr::tr("“%1” was edited while it was being drafted, so its draft is left out.")
                         .arg(excerpt(draft.source))});
        }
        return fillings;
    }

    void writeMessages(const DocumentId& document, const QList<Filling>& fillings) {
        QMap<Index, QString> texts;
        for (const auto& [opening, draft] : fillings)
            texts.insert(prepared_.work.blocks[opening.pending].passage,
                         spelledIn(*opening.slot.document, opening.slot.piece, draft.text));
        prepared_.changed.apply(WorkspaceEdit{
            withMessages(prepared_.reading, document, texts, author_ == AppliedDrafts::Machine)});
        applied_.count += fillings.size();
    }

    // Nearly always all fit together. Otherwise each is tried with those before it, and then on one line.
    Result<Placed> placedIn(const ParsedDocument& document, QList<Filling>& fillings) {
        const auto laidOut = [&document](const Filling& each) {
            return Placement{each.opening.slot.piece, laidOutIn(document, each.opening.slot.piece,
                                                                each.draft.text, each.opening.slot.language)};
        };
        QList<Placement> placements;
        std::ranges::transform(fillings, std::back_inserter(placements), laidOut);
        if (auto all = Placed::of(document, placements))
            return all;
        placements.clear();
        QList<Filling> fitting;
        for (const Filling& filling : std::as_const(fillings)) {
            const Piece& piece = filling.opening.slot.piece;
            placements.append(laidOut(filling));
            if (!Placed::of(document, placements))
                placements.last().written = spelledIn(document, piece, filling.draft.text);
            if (const auto placed = Placed::of(document, placements)) {
                fitting.append(filling);
            } else {
                placements.removeLast();
                applied_.leftOut.append(prepared_.failureAt(filling.opening.pending, placed.failure().cause));
            }
        }
        fillings = fitting;
        return Placed::of(document, placements);
    }

    Result<> writePieces(QList<Filling> fillings) {
        const std::shared_ptr<const ParsedDocument> document = fillings.first().opening.slot.document;
        const Project project = prepared_.changed.project;
        const auto placed = placedIn(*document, fillings);
        if (!placed)
            return placed.failure();
        QSet<QString> linked;
        for (const auto& [opening, draft] : std::as_const(fillings)) {
            if (draft.isLinked)
                linked.insert(anchorOfTitle(project, *document, opening.slot.piece.holder));
            if (!opening.hasWords)
                continue;
            ++applied_.count;
            drafted_.insert({document->id, opening.block}, opening.slot.isRevision);
        }
        // A container keeps the spelling of what an edit does not touch, so each is made as small as it can
        // be.
        QList<Edit> edits;
        for (const Edit& edit : placed->edits) {
            if (const Edit least = difference(edit.range.of(document->text), edit.text); !least.isEmpty())
                edits.append(least.shifted(edit.range.begin));
        }
        for (const QList<Edit>& step : {edits, headingLinksKept(project, *document, placed->after, linked)}) {
            if (const auto made =
                    step.isEmpty() ? Result<>() : prepared_.changed.apply(Changes{{document->id, step}});
                !made)
                return made;
        }
        return {};
    }

    // All the page's marks are filed anew, since a new draft may have the words of an older one.
    void writeMarks(const DraftMarks& earlier) {
        const Project project = prepared_.changed.project;
        python::Library library = project.library();
        const PageReading after = PageReading::of(project, library, prepared_.page);
        const QList<AlignedPart> parts = alignPage(project, after);
        const AlignedBlocks aligned(parts);
        QList<MarkedDraft> marks = earlier.drafts;
        marks.removeIf(
            [this](const MarkedDraft& each) { return drafted_.contains({each.document, each.number}); });
        for (auto each = drafted_.cbegin(); author_ == AppliedDrafts::Machine && each != drafted_.cend();
             ++each) {
            const auto& [document, number] = each.key();
            const Reading& reading = *after.find(document);
            const Block block = reading.blocks.value(number);
            const Block* source = soleCounterpart(aligned.at(document, block.range.begin));
            const QString replaced =
                *each ? wordingOf(prepared_.reading.find(document)->blocks[number]) : QString();
            marks.append(
                {document,
                 block.range,
                 number,
                 {},
                 {reading.language, wordingOf(block), 0, source ? wordingOf(*source) : QString(), replaced}});
        }
        fileMarks(after, marks);
        QStringList old = earlier.spent;
        for (const MarkedDraft& draft : earlier.drafts)
            old.append(draft.path);
        WorkspaceEdit edit;
        for (const MarkedDraft& draft : std::as_const(marks)) {
            if (!old.removeOne(draft.path) && !project.files.isFile(draft.path))
                edit.append({draft.path, {}, draft.mark.fileText()});
        }
        for (const QString& path : std::as_const(old)) {
            if (const auto text = project.files.text(path))
                edit.append({path, *text, {}});
        }
        prepared_.changed.apply(edit);
    }

    PreparedPage prepared_;
    const AppliedDrafts::Author author_;
    AppliedDrafts applied_;
    /// The blocks that were given new words, and whether those revise a translation.
    QMap<std::pair<DocumentId, Index>, bool> drafted_;
};

} // namespace

Result<AppliedDrafts> AppliedDrafts::of(const Project& project, const Page& page, const QList<Draft>& drafts,
                                        Author author) {
    if (drafts.isEmpty())
        return AppliedDrafts();
    // The page may have been given its other language since it was planned.
    const Page* now = project.pages.of(page.id());
    auto prepared = PreparedPage::of(project, now ? *now : page);
    if (!prepared)
        return prepared.failure();
    return DraftWriter(std::move(*prepared), author).run(drafts);
}

} // namespace diglot
