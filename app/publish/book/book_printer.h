#pragma once

#include "publish/export_job.h"

namespace diglot {

/// The path of `diglot-pdf`.
Result<QString> findPrinter();
/// Has the printer make the PDF `name` from the file `html`, within the export's time limit. Each chapter
/// that is laid out is a step of the job. `images` are the project paths of those that the book shows.
Result<QByteArray> runPrinter(ExportJob& job, const QString& printer, const QString& html,
                              const QString& name, const std::set<QString>& images);

} // namespace diglot
