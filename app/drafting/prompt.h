#pragma once

#include "bilingual/translation_memory.h"
#include "drafting/guard/guard.h"
#include "drafting/service/chat.h"

namespace diglot {

/// What stands around a block, in the language of its source.
struct BlockContext {
    QString title, heading, above, below;
};

/// All that a model is told besides the block itself.
struct Briefing {
    const Habits& habits;
    const Glossary& glossary;
    BlockContext context;
    QList<TranslationMemory::Match> matches;
    /// What the source said when its earlier translation was made, if that is known.
    QString before;
};

/// The user's message is the block and nothing else.
Conversation promptFor(const Slot& slot, const Briefing& briefing);
/// Asks once more, with the reason why the reply was refused.
Conversation repeatedPrompt(Conversation conversation, const QString& reply, const QString& reason);

} // namespace diglot
