#include "resolve/documents.h"

namespace diglot {

Surroundings surroundingsOf(const Project& /*project*/) {
    return {};
}

Result<QString> documentText(const Project& project, const DocumentId& id) {
    return containedText(id, project.textOf(id.path), surroundingsOf(project));
}

Result<WorkspaceEdit> workspaceEditOf(const Project& project, const Changes& changes) {
    QMap<QString, Changes> byFile;
    for (const auto& [id, edits] : changes.asKeyValueRange())
        byFile[id.path].insert(id, edits);
    WorkspaceEdit result;
    for (const auto& [path, documents] : byFile.asKeyValueRange()) {
        const auto text = project.files.text(path);
        if (!text)
            return text.failure();
        const auto edits = editsOfFile(*text, documents, surroundingsOf(project));
        if (!edits)
            return edits.failure();
        if (const QString after = withEdits(*text, *edits); after != *text)
            result.append({path, *text, after});
    }
    return result;
}

} // namespace diglot
