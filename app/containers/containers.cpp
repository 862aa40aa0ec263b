#include "containers/containers.h"

#include "containers/catalogues/catalogues.h"
#include "containers/docstrings/docstrings.h"
#include "containers/notebooks/notebooks.h"
#include "containers/plain_file/plain_file.h"
#include "text/changes.h"
#include "text/tr.h"

namespace diglot {
namespace {

/// By the ending of a file's name. Any other file is a plain one.
const std::pair<QLatin1StringView, const Container&> containers[] = {
    {".py"_L1, docstrings},
    {".pyi"_L1, docstrings},
    {".po"_L1, catalogues},
    {".ipynb"_L1, notebooks},
};

const Container& containerOf(const QString& path) {
    for (const auto& [ending, container] : containers) {
        if (path.endsWith(ending))
            return container;
    }
    return plainFile;
}

} // namespace

DocumentId documentNamed(const QString& spelling) {
    for (const auto& [ending, container] : containers) {
        if (const Index at = spelling.lastIndexOf(QString(ending + "::"_L1));
            at >= 0 && !container.presentsFile)
            return {spelling.left(at + ending.size()), spelling.mid(at + ending.size() + 2)};
    }
    return spelling;
}

QList<DocumentId> documentsInside(const QString& path, const QString& fileText) {
    QList<DocumentId> documents;
    for (const QString& part : containerOf(path).partsOf(path, fileText))
        documents.emplace_back(path, part);
    return documents;
}

bool isContained(const DocumentId& id) {
    return id.part || containerOf(id.path).presentsFile;
}

Result<std::unique_ptr<ContainedText>> openContained(const DocumentId& id, const QString& fileText,
                                                     const Surroundings& surroundings) {
    return (isContained(id) ? containerOf(id.path) : plainFile).open(id, fileText, surroundings);
}

Result<QString> containedText(const DocumentId& id, const Result<QString>& fileText,
                              const Surroundings& surroundings) {
    if (!fileText || !isContained(id))
        return fileText;
    const auto contained = openContained(id, *fileText, surroundings);
    return contained ? Result((*contained)->text()) : contained.failure();
}

Result<QList<Edit>> editsOfFile(const QString& fileText, const Changes& changes,
                                const Surroundings& surroundings) {
    QList<Edit> all;
    for (const auto& [id, edits] : changes.asKeyValueRange()) {
        const auto contained = openContained(id, fileText, surroundings);
        if (!contained || std::ranges::any_of(edits, [&contained](const Edit& edit) {
                return edit.range.end > (*contained)->text().size();
            }))
            return Failure{id.path, Tr::tr("The file has changed meanwhile. Try again.")};
        if (!isContained(id)) {
            all += edits;
            continue;
        }
        const auto edit = (*contained)->replaceAll(inOrder(edits), fileText);
        if (!edit)
            return Failure{id.spelling(), edit.failure().cause};
        all.append(*edit);
    }
    return all;
}

} // namespace diglot
