#include "publish/export_job.h"
#include "resolve/resolve.h"
#include "storage/disk.h"
#include "text/document_id.h"
#include "text/tr.h"

namespace diglot {

QString writeSources(ExportJob& job) {
    std::set<QString> paths;
    for (const ExportedPage& each : std::as_const(job.pages)) {
        for (const Language language : bothLanguages) {
            const auto resolved = each.has[language] && !job.isStopped()
                                      ? std::optional(resolvePage(job.project, *each.page, language))
                                      : std::nullopt;
            if (resolved && !*resolved)
                job.stop(resolved->failure());
            if (!resolved || !*resolved)
                continue;
            QList<DocumentId> documents = (*resolved)->tree.documents;
            // A Python file holds code, and the docstrings of pages that may not be approved.
            if (documents.removeIf([](const DocumentId& document) {
                    return isPython(formatOf(document)) && document.part;
                }) > 0)
                job.note({each.page->key(),
                          Tr::tr("Its docstrings stay in the Python sources, which are not exported.")});
            QStringList files = (*resolved)->assets;
            std::ranges::transform(documents, std::back_inserter(files), &DocumentId::path);
            std::ranges::copy_if(files, std::inserter(paths, paths.end()),
                                 [&job](const QString& path) { return job.project.files.isFile(path); });
        }
        job.advance();
    }
    for (const QString& path : paths) {
        if (job.isStopped())
            break;
        if (const auto bytes = job.project.files.bytes(path, maxAssetBytes))
            job.write(confinedPath(path), *bytes);
        else
            job.stop(bytes.failure());
    }
    return {};
}

} // namespace diglot
