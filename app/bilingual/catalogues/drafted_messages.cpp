#include "bilingual/catalogues/drafted_messages.h"

#include "containers/catalogues/catalogues.h"

namespace diglot {

QList<MarkedDraft> draftedMessages(const Reading& reading, const Translation& translation) {
    QList<MarkedDraft> drafts;
    QSet<Index> entries;
    for (Index number = 0; number < translation.passages.size(); ++number) {
        const Passage& passage = translation.passages[number];
        if (!isMachineDraft(translation, number) || entries.contains(passage.entry))
            continue;
        entries.insert(passage.entry);
        drafts.append({reading.id, passage.range, number});
    }
    return drafts;
}

bool isDraftAt(const Translation& translation, Index offset) {
    const Index number = translation.passageAt(offset);
    return number >= 0 && isMachineDraft(translation, number);
}

} // namespace diglot
