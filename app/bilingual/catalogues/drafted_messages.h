#pragma once

#include "bilingual/drafts/draft_marks.h"

namespace diglot {

/// The messages of a catalogue's page that are a machine's drafts, each once.
QList<MarkedDraft> draftedMessages(const Reading& reading, const Translation& translation);
bool isDraftAt(const Translation& translation, Index offset);

} // namespace diglot
