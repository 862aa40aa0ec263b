#include "containers/notebooks/notebooks.h"

#include "containers/notebooks/notebook_text.h"

namespace diglot {
namespace {

Result<std::unique_ptr<ContainedText>> openNotebook(const DocumentId& id, const QString& fileText,
                                                    const Surroundings& /*surroundings*/) {
    const auto file = notebook::NotebookFile::of(id.path, fileText);
    if (!file)
        return file.failure();
    return {std::make_unique<notebook::NotebookText>(*file)};
}

} // namespace

const Container notebooks{[](const QString&, const QString&) { return QStringList(); }, openNotebook, true};

QString newNotebook(const QString& path, const QString& cellText) {
    QString file =
        u"{\n \"cells\": [],\n \"metadata\": {},\n \"nbformat\": 4,\n \"nbformat_minor\": 5\n}\n"_s;
    notebook::NotebookText(*notebook::NotebookFile::of(path, file)).replace({{}, cellText}).applyTo(file);
    return file;
}

} // namespace diglot
