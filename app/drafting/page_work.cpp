#include "drafting/page_work.h"

#include "bilingual/block_content.h"
#include "bilingual/drafts/confirmations.h"
#include "bilingual/drafts/draft_marks.h"
#include "bilingual/drafts/records.h"
#include "bilingual/foreign_prose.h"
#include "checks/silencing.h"
#include "drafting/block_facts.h"
#include "drafting/catalogues/messages.h"
#include "drafting/foreign_pieces.h"
#include "drafting/guard/carried.h"
#include "drafting/guard/languages.h"
#include "review/translation_inputs.h"
#include "text/paths.h"

namespace diglot {
namespace {

Index wordsOfRun(const Blocks& blocks, Range run) {
    Index words = 0;
    for (Index number = run.begin; number < run.end; ++number)
        words += blocks[number].isProse() ? countWords(wordingOf(blocks[number])) : 0;
    return words;
}

// A docstring may open with the signature that its page is to show.
bool opensWithSignature(const AlignedPart& part, const Link& link) {
    return !part.entry.isEmpty() && link.english.begin == 0 && !link.english.isEmpty() &&
           wordingOf(part.blocks.english.first()).startsWith(part.entry.section(u'.', -1) + u'(');
}

Link linkOfOne(Language language, Index block) {
    Link link;
    link[language] = {block, block + 1};
    return link;
}

PageWork workWithoutFile(const Reading& source) {
    const Language language = otherLanguage(source.language);
    const ForeignPieces foreign(source, language);
    PageWork work{{}, wordsOfRun(source.blocks, {0, source.blocks.size()})};
    for (Index number = 0; number < source.blocks.size(); ++number) {
        const Block& block = source.blocks[number];
        if (!foreign.in(number).isEmpty())
            work.blocks.append(
                {PendingBlock::Missing,
                 language,
                 {},
                 {},
                 source.id,
                 block.range,
                 {},
                 countWords(wordingOf(block)),
                 true,
                 -1,
                 {},
                 -1,
                 blockKeyOf(language, block.range.of(source.text).toString(), wordingOf(block))});
    }
    return work;
}

/// Lists each block once, for the first reason that it has.
class WorkFinder {
public:
    WorkFinder(const Project& project, const PageReading& page, const QList<AlignedPart>& parts,
               const Staleness& staleness)
        : project_(project), page_(page), parts_(parts), aligned_(parts), lags_(staleness.lags),
          drafts_(DraftMarks::of(project, page).drafts) {}

    PageWork run() {
        for (const Reading* reading : page_.documents())
            addForeign(*reading);
        for (const MarkedDraft& draft : drafts_)
            addDraft(draft);
        for (const Lag& lag : lags_)
            addLag(lag);
        for (const AlignedPart& part : parts_) {
            for (const Language language : bothLanguages)
                addLoneBlocks(part, language);
        }
        PageWork work{withoutSilenced(blocks_)};
        std::ranges::stable_sort(work.blocks, {}, [](const PendingBlock& block) {
            const bool isChinese = block.language == Language::Chinese;
            return std::pair(isChinese ? block.range.begin : block.sourceRange.begin,
                             isChinese ? block.sourceRange.begin : block.range.begin);
        });
        const Language source = page_.page.original().value_or(Language::English);
        for (const AlignedPart& part : parts_) {
            for (const Link& link : part.links) {
                if (!listed_.contains({part.documents[source], part.rangeOf(source, link[source]).begin}))
                    work.words += wordsOfRun(part.blocks[source], link[source]);
            }
        }
        for (const PendingBlock& block : std::as_const(work.blocks))
            work.words += block.words;
        return work;
    }

private:
    bool isListed(const AlignedPart& part, const Link& link) const {
        return std::ranges::any_of(bothLanguages, [&](Language language) {
            return !link[language].isEmpty() &&
                   listed_.contains({part.documents[language], part.rangeOf(language, link[language]).begin});
        });
    }

    PendingBlock& add(PendingBlock::State state, Language language, const AlignedPart& part,
                      const Link& link) {
        const Language other = otherLanguage(language);
        PendingBlock& block = blocks_.emplace_back(PendingBlock{state, language, part.documents[language]});
        block.range = link[language].isEmpty() ? part.counterpartOf(other, link[other].begin)
                                               : part.rangeOf(language, link[language]);
        block.range.begin = link[language].isEmpty() ? block.range.end : block.range.begin;
        if (!link[other].isEmpty()) {
            block.sourceDocument = part.documents[other];
            block.sourceRange = part.rangeOf(other, link[other]);
        }
        const Language counted = link[other].isEmpty() ? language : other;
        block.words = wordsOfRun(part.blocks[counted], link[counted]);
        block.part = &part - parts_.constData();
        block.blocks = link;
        block.key = blockKeyOf(language, block.sourceRange.of(part.texts[other]).toString(),
                               wordingOfRun(part.blocks[language], link[language]));
        for (const Language each : bothLanguages) {
            for (Index number = link[each].begin; number < link[each].end; ++number)
                listed_.insert({part.documents[each], part.blocks[each][number].range.begin});
        }
        return block;
    }

    // One block that stands in the document, with whatever it faces.
    PendingBlock& addPresent(PendingBlock::State state, const Reading& reading, const Block& block) {
        if (const BlockAt at = aligned_.at(reading.id, block.range.begin)) {
            const Link* link = at.part->linkOf(at.language, at.block);
            Link blocks = link ? *link : Link();
            blocks[at.language] = {at.block, at.block + 1};
            return add(state, reading.language, *at.part, blocks);
        }
        listed_.insert({reading.id, block.range.begin});
        return blocks_.emplace_back(PendingBlock{state,
                                                 reading.language,
                                                 reading.id,
                                                 block.range,
                                                 {},
                                                 {},
                                                 {},
                                                 countWords(wordingOf(block)),
                                                 false,
                                                 -1,
                                                 {},
                                                 -1,
                                                 blockKeyOf(reading.language, {}, wordingOf(block))});
    }

    void addForeign(const Reading& reading) {
        const auto foreign = ForeignPieces::of(project_, reading, draftedBlocks(drafts_, reading.id));
        for (Index number = 0; number < reading.blocks.size(); ++number) {
            const QList<Piece> pieces = foreign.in(number);
            if (pieces.isEmpty())
                continue;
            PendingBlock& block = addPresent(PendingBlock::Missing, reading, reading.blocks[number]);
            block.isDraftable = std::ranges::any_of(
                pieces, [&foreign](const Piece& each) { return each.isWritable && foreign.hasWords(each); });
            if (block.part >= 0 && areConfirmed(project_, parts_[block.part], block.blocks))
                blocks_.removeLast();
        }
    }

    void addDraft(const MarkedDraft& draft) {
        if (listed_.contains({draft.document, draft.range.begin}))
            return;
        const Reading& reading = *page_.find(draft.document);
        const BlockAt at = aligned_.at(draft.document, draft.range.begin);
        PendingBlock& block = addPresent(PendingBlock::Drafted, reading, reading.blocks[draft.number]);
        // A draft falls behind like any translation, whether or not git has seen it.
        const Block* source = soleCounterpart(at);
        if (!source || draft.mark.source.isEmpty() || wordingOf(*source) == draft.mark.source)
            return;
        const Blocks& theirs = at.part->blocks[otherLanguage(at.language)];
        if (std::ranges::find(theirs, draft.mark.source, wordingOf) == theirs.end()) {
            block.state = PendingBlock::Behind;
            block.before = draft.mark.source;
            block.isDraftable = source->isProse() && source->isOwn();
        }
    }

    void addLag(const Lag& lag) {
        const AlignedPart& part = parts_[lag.part];
        const Language source = otherLanguage(lag.behind);
        const Range theirs = lag.blocks[source], ours = lag.blocks[lag.behind];
        if (isListed(part, lag.blocks) || (part.rangeOf(source, theirs).isEmpty() && !theirs.isEmpty()))
            return;
        if (ours.isEmpty())
            return addLone(part, source, theirs.begin);
        // A new paragraph may have been aligned together with the one beside it, which is as it was.
        for (Index kept = theirs.begin; ours.size() == 1 && theirs.size() > 1 && kept < theirs.end; ++kept) {
            if (wordingOf(part.blocks[source][kept]) != lag.before)
                continue;
            for (Index number = theirs.begin; number < theirs.end; ++number) {
                if (number != kept)
                    addLone(part, source, number);
            }
            return;
        }
        if (part.rangeOf(lag.behind, ours).isEmpty())
            return;
        PendingBlock& block = add(PendingBlock::Behind, lag.behind, part, lag.blocks);
        block.before = lag.before;
        block.isDraftable = !theirs.isEmpty() && part.blocks[source][theirs.begin].isProse() &&
                            part.blocks[lag.behind][ours.begin].isProse() &&
                            !opensWithSignature(part, lag.blocks);
    }

    // A parameter that the code does not take is a mistake on its side, and nothing that the other lacks.
    bool isUnknownParameter(const AlignedPart& part, const Block& block) const {
        if (block.type != Block::Parameter || (block.role != u"parameters" && block.role != u"keywords"))
            return false;
        const auto entry = std::ranges::find(page_.entries, part.entry,
                                             [](const EntryReading& each) { return each.entry.name; });
        return entry != page_.entries.end() && entry->code &&
               std::ranges::none_of(entry->code->parameters, [&block](const python::Parameter& each) {
                   return each.name.startsWith(u"**") || QString(each.name).remove(u'*') == block.name;
               });
    }

    void addLone(const AlignedPart& part, Language language, Index number) {
        const Block& block = part.blocks[language][number];
        const Link link = linkOfOne(language, number);
        const QString wording = wordingOf(block);
        if (isListed(part, link) || (block.isProse() && isLanguageSwitch(wording)) ||
            isUnknownParameter(part, block) || opensWithSignature(part, link) ||
            areConfirmed(project_, part, link))
            return;
        const QList<Piece> pieces = piecesOf(*page_.find(part.documents[language]), block);
        const bool hasWords = std::ranges::any_of(pieces, [&](const Piece& each) {
            return hasForeignWords(
                Carried::of(*page_.find(part.documents[language]), each.holder, each.range).prose,
                otherLanguage(language));
        });
        add(PendingBlock::Missing, otherLanguage(language), part, link).isDraftable = hasWords;
    }

    // Where both languages have blocks left over in one place, those may be written too freely to match.
    void addLoneBlocks(const AlignedPart& part, Language language) {
        const Language other = otherLanguage(language);
        const auto isLone = [&part](Language side, Index number) {
            return part.blocks.english.isEmpty() && part.entry.isEmpty()
                       ? part.blocks[side][number].isOwn()
                       : part.lacksCounterpart(side, number);
        };
        const auto loneAmong = [&](Language side, Index first, bool isProse) {
            Index count = 0;
            for (Index number = first; number < part.blocks[side].size() && !part.linkOf(side, number);
                 ++number)
                count += isLone(side, number) && part.blocks[side][number].isProse() == isProse ? 1 : 0;
            return count;
        };
        for (Index number = 0; number < part.blocks[language].size();) {
            if (part.linkOf(language, number)) {
                ++number;
                continue;
            }
            const Link* above = part.linkOf(language, number - 1);
            const auto isFaced = [&, first = number](bool isProse) {
                return 3 * loneAmong(other, above ? (*above)[other].end : 0, isProse) >
                       loneAmong(language, first, isProse);
            };
            const std::array faced{isFaced(false), isFaced(true)};
            for (; number < part.blocks[language].size() && !part.linkOf(language, number); ++number) {
                if (isLone(language, number) && !faced[part.blocks[language][number].isProse() ? 1 : 0])
                    addLone(part, language, number);
            }
        }
    }

    // A comment that silences the rule about a block says that it is meant to be so.
    QList<PendingBlock> withoutSilenced(const QList<PendingBlock>& blocks) const {
        QList<Problem> problems;
        for (Index number = 0; number < blocks.size(); ++number) {
            const PendingBlock& block = blocks[number];
            const bool isAbsent = block.range.isEmpty();
            problems.append({isAbsent                               ? "parity-blocks"
                             : block.state == PendingBlock::Missing ? "untranslated"
                                                                    : "stale-translation",
                             Severity::Info, isAbsent ? block.sourceDocument : block.document,
                             isAbsent ? block.sourceRange : block.range, QString::number(number)});
            // A draft cannot be silenced.
            if (block.state == PendingBlock::Drafted)
                problems.last().document.path.clear();
        }
        dropSilenced(problems, page_);
        QList<PendingBlock> kept;
        for (const Problem& problem : std::as_const(problems))
            kept.append(blocks[problem.message.toLongLong()]);
        return kept;
    }

    const Project& project_;
    const PageReading& page_;
    const QList<AlignedPart>& parts_;
    const AlignedBlocks aligned_;
    const QList<Lag>& lags_;
    const QList<MarkedDraft> drafts_;
    QList<PendingBlock> blocks_;
    /// The blocks of both sides of all that is listed, by where they begin.
    QSet<std::pair<DocumentId, Index>> listed_;
};

} // namespace

PageWork PageWork::of(const Project& project, const Page& page) {
    python::Library library = project.library();
    const PageReading reading = PageReading::of(project, library, page);
    const QList<AlignedPart> parts = alignPage(project, reading);
    return of(project, reading, parts, stalenessOf(project, reading, parts));
}

PageWork PageWork::of(const Project& project, const PageReading& page, const QList<AlignedPart>& parts,
                      const Staleness& staleness) {
    if (page.page.kind == Page::Catalogue)
        return workInCatalogue(project, page, parts);
    if (page.page.kind == Page::OneLanguage)
        return workWithoutFile(page.files[page.page.keyLanguage()]);
    return page.page.kind == Page::PythonSource ? PageWork()
                                                : WorkFinder(project, page, parts, staleness).run();
}

size_t workInputsOf(const Project& project, const Page& page) {
    size_t hash = translationInputsOf(project, page);
    for (const QString& holder : recordHoldersOf(project.pages, page))
        hash = qHashMulti(hash, recordsIn(project.files, draftFolderOf(holder)),
                          recordsIn(project.files, folderOf(draftFolderOf(holder))));
    return hash;
}

Index PageWork::wordsIn(PendingBlock::State state) const {
    Index count = 0;
    for (const PendingBlock& block : blocks)
        count += block.state == state ? block.words : 0;
    return count;
}

} // namespace diglot
