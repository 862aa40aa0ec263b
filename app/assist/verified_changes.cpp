#include "assist/verified_changes.h"

#include "bilingual/page_reading.h"
#include "markup/structure.h"
#include "resolve/resolve.h"

namespace diglot {

VerifiedChanges VerifiedChanges::of(const Project& project, const Changes& changes) {
    VerifiedChanges verified;
    for (const auto& [id, edits] : changes.asKeyValueRange()) {
        const auto text = documentText(project, id);
        const ParsedDocument before = parseInProject(project, id, text ? *text : QString());
        if (const auto kept = text ? requireRestKept(before, before.edited(edits), edits) : text.failure())
            verified.kept.insert(id, edits);
        else
            verified.refusals.append(kept.failure());
    }
    return verified;
}

Result<WorkspaceEdit> verifiedEditOf(const Project& project, const Changes& changes) {
    const VerifiedChanges verified = VerifiedChanges::of(project, changes);
    return verified.refusals.isEmpty() ? workspaceEditOf(project, changes) : verified.refusals.first();
}

} // namespace diglot
