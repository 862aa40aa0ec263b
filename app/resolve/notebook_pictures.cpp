#include "resolve/notebook_pictures.h"

#include "containers/notebooks/notebook_file.h"
#include "markup/read.h"
#include "text/limits.h"
#include "text/paths.h"

namespace diglot {
namespace {

using notebook::NotebookFile;

std::optional<QByteArray> pictureIn(const NotebookFile& file, const QString& name) {
    for (Index cell = 0; cell < file.cells.size(); ++cell) {
        const notebook::CellDisplay& display = file.displayOf(cell);
        for (const notebook::Output& output : display.outputs + display.attachments.values()) {
            if (output.form == notebook::Output::Picture && output.fileName() == name)
                return output.picture;
        }
    }
    return {};
}

} // namespace

QString picturePath(const QString& notebook, const notebook::Output& picture) {
    return notebook + u'/' + picture.fileName();
}

Result<QByteArray> assetBytes(const ProjectFiles& files, const QString& path) {
    const QString holder = folderOf(path);
    if (!isNotebook(holder) || !files.isFile(holder))
        return files.bytes(path, maxAssetBytes);
    // A picture is named by its content, so any version that has it will do, and saves reading the file.
    for (const auto& file : NotebookFile::remembered(holder)) {
        if (const auto picture = pictureIn(*file, fileNameOf(path)))
            return *picture;
    }
    const auto text = files.text(holder);
    const auto file = text ? NotebookFile::of(holder, *text) : text.failure();
    if (!file)
        return file.failure();
    const auto picture = pictureIn(**file, fileNameOf(path));
    return picture ? Result(*picture) : files.bytes(path, maxAssetBytes);
}

} // namespace diglot
