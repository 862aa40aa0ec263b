#pragma once

#include "drafting/guard/guard.h"
#include "drafting/page_work.h"
#include "project/workspace_edit.h"

namespace diglot {

// All that drafting does differently on a page of a catalogue.

/// A message that stands twice is listed once.
PageWork workInCatalogue(const Project& project, const PageReading& page, const QList<AlignedPart>& parts);
/// The page with its translation in the catalogue that it is about to get.
Page withNewCatalogue(const Project& project, Page page);
/// Its document is the message alone, read as Sphinx reads a translation.
Slot slotOfMessage(const Project& project, const PageReading& page, const PendingBlock& block);
/// The change of the catalogue that gives these passages of one document their texts.
FileChange withMessages(const PageReading& page, const DocumentId& document,
                        const QMap<Index, QString>& texts, bool areDrafts);
FileChange withMessagesConfirmed(const PageReading& page, const DocumentId& document,
                                 const QList<Index>& passages);

} // namespace diglot
