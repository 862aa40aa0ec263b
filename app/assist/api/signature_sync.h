#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

/// Brings an existing list of parameters in line with the signature. It adds, removes and reorders items,
/// keeps what was written, and lets a renamed parameter keep its description.
Changes syncedList(const Project& project, const EntryReading& entry, Language language);
/// A whole list, for a description that has none.
Changes addedList(const Project& project, const EntryReading& entry, Language language);
/// Rewrites the page's signature from the code, with or without annotations as the project writes them.
Changes syncedSignature(const ProjectSettings& settings, const EntryReading& entry);
/// Both lists and the signature.
Changes syncedEntry(const Project& project, const EntryReading& entry);
Changes syncedPages(const Project& project, const QList<Page>& pages);

} // namespace diglot
