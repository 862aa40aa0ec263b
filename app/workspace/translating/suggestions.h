#pragma once

#include "bilingual/glossary.h"
#include "bilingual/translation_memory.h"
#include "drafting/applying.h"

namespace diglot {

struct BlockInHand;

/// The best first. If the block has the words of one already, those after it come first, so that taking the
/// first again and again goes through them all.
QList<TranslationMemory::Match> matchesFor(const TranslationMemory& memory, const BlockInHand& block);
/// Those that a text in `language` uses. One that is only part of a longer term does not count.
QList<Term> termsUsedIn(const Glossary& glossary, Language language, const QString& text);

struct WordUse {
    TranslationMemory::Pair pair;
    Language language = Language::English;
    /// In that language's text.
    QList<Range> places;
};
/// The pairs that have these words, the shortest first, since those show best what the words became.
QList<WordUse> usesOfWords(const TranslationMemory& memory, const QString& words);

/// Gives each block that is missing or behind the one translation that the memory has for just its source,
/// if that passes the guard of drafts.
Result<AppliedDrafts> filledFromMemory(const Project& project, const Page& page,
                                       const TranslationMemory& memory);
/// Writes a block that is absent, in a person's words.
Result<AppliedDrafts> filledWith(const Project& project, const Page& page, const PendingBlock& block,
                                 const QString& words);

} // namespace diglot
