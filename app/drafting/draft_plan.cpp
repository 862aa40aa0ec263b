#include "drafting/draft_plan.h"

#include "bilingual/block_content.h"
#include "drafting/block_facts.h"
#include "drafting/heading_links.h"
#include "drafting/new_counterpart.h"
#include "drafting/prepared_page.h"
#include "drafting/prompt.h"

#include <QtConcurrentMap>

namespace diglot {
namespace {

constexpr Index longestDraftedBlock = 20'000;

BlockContext contextOf(const PreparedPage& prepared, const PendingBlock& block) {
    if (block.part < 0)
        return {};
    const AlignedPart& part = prepared.firstParts[block.part];
    const Language other = otherLanguage(block.language);
    const Blocks& blocks = part.blocks[other];
    const Range run = block.blocks[other];
    const auto proseAt = [&](Index number) {
        const bool isProse = !run.isEmpty() && number >= 0 && number < blocks.size() &&
                             blocks[number].isProse() && blocks[number].type != Block::Heading;
        return isProse ? wordingOf(blocks[number]) : QString();
    };
    const auto isHeading = [](const Block& each) { return each.type == Block::Heading; };
    const auto above = blocks.begin() + run.begin;
    const auto title = std::find_if(blocks.begin(), above, isHeading);
    const auto heading = std::find_if(std::reverse_iterator(above),
                                      std::reverse_iterator(title == above ? title : title + 1), isHeading);
    const bool hasHeading = title != above && heading.base() != title + 1;
    return {!part.entry.isEmpty() ? part.entry
            : title == above      ? QString()
                                  : wordingOf(*title),
            hasHeading ? wordingOf(*heading) : QString(), proseAt(run.begin - 1), proseAt(run.end)};
}

QSet<Index> blocksInScope(const PageWork& work, const DraftScope& scope) {
    QSet<Index> numbers;
    Index nearest = -1;
    const auto distanceOf = [&](Index number) {
        return std::abs(work.blocks[number].sourceRange.begin - scope.block->sourceRange.begin);
    };
    for (Index number = 0; number < work.blocks.size(); ++number) {
        const PendingBlock& block = work.blocks[number];
        if (block.state == PendingBlock::Drafted || scope.language.value_or(block.language) != block.language)
            continue;
        if (!scope.block)
            numbers.insert(number);
        else if (block.key == scope.block->key && (nearest < 0 || distanceOf(number) < distanceOf(nearest)))
            nearest = number;
    }
    return nearest < 0 ? numbers : QSet{nearest};
}

class Planner {
public:
    Planner(const Project& project, const DraftScope& scope, const TranslationMemory* memory)
        : project_(project), scope_(scope), memory_(memory), linked_(linkedAnchors(project)) {
        const auto glossary = Glossary::of(project);
        if (glossary)
            glossary_ = *glossary;
        typographer_ = std::make_shared<const Typographer>(project, glossary_);
    }

    DraftPlan planOf(const Page& page) const {
        // A file is not started, and no failure to start it reported, for a page that has nothing to
        // translate.
        if (!page.isEditable() || (page.sideWithoutFile() && page.kind != Page::ApiEntries &&
                                   blocksInScope(PageWork::of(project_, page), scope_).isEmpty()))
            return {};
        auto prepared = PreparedPage::of(project_, page);
        if (!prepared)
            return {{}, {prepared.failure()}};
        const QSet<Index> wanted = blocksInScope(prepared->work, scope_);
        QSet<Index> chosen = wanted;
        chosen.removeIf([&prepared](Index number) { return !prepared->work.blocks[number].isDraftable; });
        DraftPlan::OfPage own{page};
        for (const Opening& opening : prepared->open(chosen)) {
            if (opening.slot.source.size() > longestDraftedBlock)
                prepared->failures.append(prepared->failureAt(
                    opening.pending,
                    Tr::tr("A block of more than %1 characters is not sent.").arg(longestDraftedBlock)));
            else if (opening.hasWords)
                own.requests.append(requestFor(*prepared, opening));
        }
        for (const Index number : wanted - chosen - prepared->copied)
            prepared->failures.append(prepared->failureAt(
                number, prepared->work.blocks[number].sourceDocument.isEmpty() &&
                                prepared->work.blocks[number].state == PendingBlock::Behind
                            ? Tr::tr("The counterpart of this text was removed, and a draft removes nothing.")
                            : Tr::tr("What differs here is not prose, so a person has to see to it.")));
        std::ranges::stable_sort(prepared->failures, {},
                                 [](const Failure& each) { return std::pair(each.path, each.line); });
        return {own.requests.isEmpty() ? QList<DraftPlan::OfPage>() : QList{own}, prepared->failures};
    }

private:
    DraftRequest requestFor(const PreparedPage& prepared, const Opening& opening) const {
        const Slot& slot = opening.slot;
        const PendingBlock& block = prepared.work.blocks[opening.pending];
        const Briefing briefing{
            project_.settings.habits, glossary_, contextOf(prepared, block),
            memory_ ? memory_->find(otherLanguage(slot.language), slot.source, slot.piece.text)
                    : QList<TranslationMemory::Match>(),
            block.before};
        const bool isLinked = slot.piece.form == Piece::Title &&
                              linked_.contains(anchorOfTitle(project_, *slot.document, slot.piece.holder));
        return {slot.language,
                {block.key, prepared.occurrenceOf(opening.pending), slot.source, {}, isLinked},
                prepared.failureAt(opening.pending, {}),
                promptFor(slot, briefing),
                [slot, typographer = typographer_](const QString& reply) {
                    return guardedReply(slot, reply, *typographer);
                }};
    }

    const Project& project_;
    const DraftScope& scope_;
    const TranslationMemory* const memory_;
    const QSet<QString> linked_;
    Glossary glossary_;
    std::shared_ptr<const Typographer> typographer_;
};

} // namespace

DraftPlan DraftPlan::of(const Project& project, const QList<Page>& pages, const DraftScope& scope,
                        const TranslationMemory* memory, const Progress& progress) {
    const Planner planner(project, scope, memory);
    std::atomic<Index> done = 0;
    const QList<DraftPlan> parts =
        QtConcurrent::blockingMapped<QList<DraftPlan>>(pages, [&](const Page& page) {
            return !progress || progress(++done, pages.size()) ? planner.planOf(page) : DraftPlan();
        });
    DraftPlan plan;
    // Pages that share a catalogue share its messages, and each is asked for once.
    QSet<std::pair<QString, QString>> messages;
    for (const DraftPlan& part : parts) {
        plan.leftAlone += part.leftAlone;
        for (OfPage page : part.pages) {
            page.requests.removeIf([&](const DraftRequest& request) {
                if (page.page.kind != Page::Catalogue)
                    return false;
                const QString catalogue = page.page.published(request.language).path;
                const std::pair message(catalogue.isEmpty() ? newCounterpartPath(project, page.page)
                                                            : catalogue,
                                        request.draft.source);
                return messages.contains(message) || (messages.insert(message), false);
            });
            if (!page.requests.isEmpty())
                plan.pages.append(page);
        }
    }
    return plan;
}

Estimate DraftPlan::estimate() const {
    QList<Conversation> conversations;
    for (const OfPage& page : pages) {
        for (const DraftRequest& request : page.requests)
            conversations.append(request.conversation);
    }
    return estimateOf(conversations);
}

} // namespace diglot
