#include "publish/earlier_export.h"

#include "publish/output_folder.h"
#include "storage/disk.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace diglot {

std::optional<EarlierExport> EarlierExport::in(const QString& folder) {
    const auto files = OutputFolder(folder).earlierFiles();
    if (!files || files->isEmpty())
        return {};
    // An export does not record its format, but each has files that the others lack.
    const auto has = [&files](const char* name) { return files->contains(QLatin1StringView(name)); };
    const ExportFormat format = has("_static/search-index.js") ? ExportFormat::Site
                                : has("book.pdf") || has("book-zh.pdf") || has("book-en.pdf")
                                    ? ExportFormat::Pdf
                                    : ExportFormat::Sources;
    const auto manifest = readBytes(joinPath(folder, "manifest.json"), {}, maxAssetBytes);
    const QJsonDocument json = QJsonDocument::fromJson(manifest ? *manifest : QByteArray());
    return EarlierExport{format, *files, json["pages"].toArray().size(),
                         QFileInfo(joinPath(folder, files->first())).lastModified()};
}

QString EarlierExport::warning() const {
    const std::array kinds{Tr::tr("a site"), Tr::tr("a PDF (%1)").arg(files.filter(".pdf").join(", ")),
                           Tr::tr("source files")};
    return Tr::tr(
               "This folder holds %1, exported on %2. Pages: %3. Files: %4. A new export deletes all of it.")
        .arg(kinds[int(format)], time.toString(u"yyyy-MM-dd HH:mm"), QString::number(pageCount),
             QString::number(files.size()));
}

} // namespace diglot
