#include "containers/containers.h"

#include "containers/docstrings/docstrings.h"
#include "containers/plain_file/plain_file.h"
#include "text/changes.h"
#include "text/tr.h"

namespace diglot {
namespace {

/// By the ending of a file's name. Any other file is a plain one.
const std::pair<QLatin1StringView, const Container&> containers[] = {
    {".py"_L1, docstrings},
    {".pyi"_L1, docstrings},
};

const Container& containerOf(const QString& path) {
    for (const auto& [ending, container] : containers) {
        if (path.endsWith(ending))
            return container;
    }
    return plainFile;
}

// A part is respelled as a whole, since one of its edits may change how another is written.
Edit editOfPart(ContainedText& part, const QList<Edit>& ordered, const QString& fileText) {
    const Range place = part.rangeInFile();
    QString source = place.of(fileText).toString();
    for (auto edit = ordered.rbegin(); edit != ordered.rend(); ++edit)
        part.replace(*edit).shifted(-place.begin).applyTo(source);
    return {place, source};
}

} // namespace

DocumentId documentNamed(const QString& spelling) {
    for (const auto& [ending, container] : containers) {
        if (const Index at = spelling.lastIndexOf(QString(ending + "::"_L1)); at >= 0)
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

Result<std::unique_ptr<ContainedText>> openContained(const DocumentId& id, const QString& fileText) {
    return (id.part ? containerOf(id.path) : plainFile).open(id, fileText);
}

Result<QList<Edit>> editsOfFile(const QString& fileText, const Changes& changes) {
    QList<Edit> all;
    for (const auto& [id, edits] : changes.asKeyValueRange()) {
        const auto contained = openContained(id, fileText);
        if (!contained || std::ranges::any_of(edits, [&contained](const Edit& edit) {
                return edit.range.end > (*contained)->text().size();
            }))
            return Failure{id.path, Tr::tr("The file has changed meanwhile. Try again.")};
        all += id.part ? QList{editOfPart(**contained, inOrder(edits), fileText)} : edits;
    }
    return all;
}

} // namespace diglot
