#pragma once

#include "drafting/guard/typography.h"
#include "drafting/pieces.h"

namespace diglot {

/// A piece of a document, and what it is to say.
struct Slot {
    std::shared_ptr<const ParsedDocument> document;
    Piece piece;
    Language language = Language::Chinese;
    /// The words to translate, in the document's markup and with the addresses that they need there.
    QString source;
    /// Whether the piece holds an earlier translation, and not the source.
    bool isRevision = false;
};

/// Puts the reply in the slot, reads the document, and compares that with what the source gives in the same
/// place. It returns the words with their typography fixed, or the first thing that is wrong with them.
Result<QString> guardedReply(const Slot& slot, const QString& reply, const Typographer& typographer);

} // namespace diglot
