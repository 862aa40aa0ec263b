#include "resolve/documents.h"

#include "resolve/originals.h"

namespace diglot {

Surroundings surroundingsOf(const Project& project) {
    return {
        [&project](const DocumentId& id) -> Result<std::shared_ptr<const OriginalPage>> {
            const QString original = id.original.isEmpty() ? project.completed(id).original : id.original;
            if (original.isEmpty())
                return Failure{
                    id.path,
                    Tr::tr("No page “%1” is translated by this catalogue.").arg(id.part.value_or(QString()))};
            return originalOf(project, original);
        },
        [&project](const QString& path, const QString& text) { return catalogueOf(project, path, text); }};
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
