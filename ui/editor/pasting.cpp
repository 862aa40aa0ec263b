#include "editor/pasting.h"

#include "editor/document_editor.h"
#include "storage/disk.h"
#include "text/line_index.h"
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

Result<QString> savedBeside(const ProjectFiles& files, const QString& page, const QMimeData& data) {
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
    const auto written = bytes ? files.write(joinPath(folderOf(page), name), *bytes) : bytes.failure();
    return written ? Result(name) : written.failure();
}

} // namespace

bool holdsImage(const QMimeData& data) {
    // A spreadsheet offers a picture of its cells beside their text.
    return !imageFileIn(data).isEmpty() || (data.hasImage() && !data.hasText());
}

void pasteImage(DocumentEditor& editor, const QMimeData& data) {
    const auto name = savedBeside(editor.source().project().files, editor.source().address().path, data);
    if (!name) {
        QMessageBox box(QMessageBox::Warning, "Diglot", name.failure().message(), QMessageBox::Ok, &editor);
        box.setTextFormat(Qt::PlainText);
        box.exec();
        return;
    }
    const TextSite site = editor.site();
    const Range line = lineAt(site.text, site.selection.end);
    const QString words = line.of(site.text).toString();
    const QString gap = words.trimmed().isEmpty() ? QString() : u"\n\n"_s + leadingSpace(words);
    editor.rewrite(site.isMarkdown()
                       ? Rewrite::typing({site.selection.end, site.selection.end}, "![](" + *name + u')')
                       : Rewrite::typing({line.end, line.end}, gap + ".. image:: " + *name + u'\n'));
}

} // namespace diglot
