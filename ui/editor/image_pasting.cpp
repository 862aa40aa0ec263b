#include "editor/image_pasting.h"

#include "assist/editing/image_insertion.h"
#include "editor/document_editor.h"
#include "storage/disk.h"
#include "text/paths.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QMessageBox>
#include <QMimeData>

namespace diglot {
namespace {

QString imageFileIn(const QMimeData& data) {
    const QString file = data.urls().value(0).toLocalFile();
    return QStringList{"png", "jpg", "jpeg", "gif", "svg", "webp"}.contains(extensionOf(file)) ? file
                                                                                               : QString();
}

Result<FileChange> imageBeside(const ProjectFiles& files, const QString& page, const QMimeData& data) {
    static const QRegularExpression unsafe(R"([\s()<>#?%]+)");
    const QString file = imageFileIn(data);
    QBuffer encoded;
    if (file.isEmpty())
        qvariant_cast<QImage>(data.imageData()).save(&encoded, "PNG");
    const auto bytes = file.isEmpty() ? encoded.data() : readBytes(file, file, maxAssetBytes);
    const QString stem = withoutExtension(fileNameOf(file.isEmpty() ? page : file)).replace(unsafe, "-");
    const QString extension = file.isEmpty() ? u"png"_s : extensionOf(file);
    QString name = stem + u'.' + extension;
    for (int number = 2; QFileInfo::exists(files.absolute(joinPath(folderOf(page), name))); ++number)
        name = stem + u'-' + QString::number(number) + u'.' + extension;
    return bytes ? Result(FileChange::ofAsset(joinPath(folderOf(page), name), *bytes)) : bytes.failure();
}

} // namespace

bool holdsImage(const QMimeData& data) {
    // A spreadsheet offers a picture of its cells beside their text.
    return !imageFileIn(data).isEmpty() || (data.hasImage() && !data.hasText());
}

void pasteImage(DocumentEditor& editor, const QMimeData& data) {
    const ProjectFiles files = editor.source().project().files;
    if (const QString file = imageFileIn(data); !file.isEmpty() && files.locate(file) &&
                                                !files.relative(file).startsWith(u"../") &&
                                                !files.relative(file).contains(u' ')) {
        editor.rewrite(insertedImage(
            editor.site(), relativePath(folderOf(editor.source().id().path), files.relative(file))));
        return;
    }
    const auto image = imageBeside(files, editor.source().id().path, data);
    const Rewrite rewrite = insertedImage(editor.site(), image ? fileNameOf(image->path) : QString());
    const auto pasted =
        image ? editor.source().replaceAndCreate(rewrite.edits.first(), *image) : image.failure();
    if (pasted)
        return editor.select(rewrite.selection);
    QMessageBox box(QMessageBox::Warning, "Diglot", pasted.failure().message(), QMessageBox::Ok, &editor);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

} // namespace diglot
