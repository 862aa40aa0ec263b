#include "drafting/block_facts.h"

#include "bilingual/block_content.h"
#include "review/review_log.h"
#include "text/hash.h"
#include "text/word_diff.h"

namespace diglot {

Index countWords(const QString& text) {
    return std::ranges::count_if(wordsOf(text),
                                 [](const QString& word) { return word.front().isLetterOrNumber(); });
}

QString blockKeyOf(Language language, const QString& source, const QString& present) {
    return hashOf(
        QStringList{languageCode(language), source.simplified(), present.simplified()}.join(u'\n').toUtf8());
}

const Block* soleCounterpart(const BlockAt& block) {
    const Link* link = block ? block.part->linkOf(block.language, block.block) : nullptr;
    if (!link || link->chinese.size() != 1 || link->english.size() != 1)
        return nullptr;
    const Language other = otherLanguage(block.language);
    return &block.part->blocks[other][(*link)[other].begin];
}

QSet<Index> draftedBlocks(const QList<MarkedDraft>& drafts, const DocumentId& document) {
    QSet<Index> numbers;
    for (const MarkedDraft& draft : drafts) {
        if (draft.document == document)
            numbers.insert(draft.number);
    }
    return numbers;
}

Staleness stalenessOf(const Project& project, const PageReading& page, const QList<AlignedPart>& parts) {
    if (parts.isEmpty())
        return {};
    return Staleness::of(project, parts,
                         PastTexts::of(project, page, ReviewLog::read(project, page.page).baseline()));
}

AlignedBlocks::AlignedBlocks(const QList<AlignedPart>& parts) {
    for (const AlignedPart& part : parts) {
        for (const Language language : bothLanguages) {
            for (Index number = 0; number < part.blocks[language].size(); ++number) {
                if (const Block& block = part.blocks[language][number]; block.isOwn())
                    blocks_.insert({part.documents[language], block.range.begin}, {&part, language, number});
            }
        }
    }
}

} // namespace diglot
