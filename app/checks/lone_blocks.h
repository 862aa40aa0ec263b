#pragma once

#include "bilingual/block_content.h"
#include "checks/check.h"

namespace diglot {

// What the rules on parity share.

/// The language whose file has only a small part of the other's blocks. That is one finding, and not one for
/// each.
std::optional<Language> sketchedLanguage(const AlignedPart& part);
/// The blocks that lack a counterpart.
QList<BlockAt> loneBlocks(Check& check);
/// Whether the whole section around the block is missing from the other language, which is reported once.
bool liesInLoneSection(const BlockAt& lone);
/// Whether the other language has all the lines of this code somewhere: moved, or in a larger block or a
/// table.
bool standsInOtherText(const BlockAt& code);
/// With the fix that copies the block to the other language.
Problem& reportLone(Check& check, const BlockAt& lone, const QString& message);
Problem& reportLinked(Check& check, const AlignedPart& part, const Link& link, Language language,
                      const QString& message);

/// Whether a link is so well held by those around it that a detail which differs is a mistake in the text.
bool areSurelyCounterparts(const AlignedPart& part, const Link& link);

struct IngredientDifference {
    const AlignedPart* part;
    Link link;
    /// What each side has and the other lacks, in the link itself and in the blocks beside it.
    PerLanguage<QStringList> only;
};
QList<IngredientDifference> ingredientDifferences(Check& check,
                                                  const std::function<QStringList(const Ingredients&)>& pick);

} // namespace diglot
