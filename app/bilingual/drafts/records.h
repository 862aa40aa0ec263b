#pragma once

#include "project/pages.h"
#include "storage/project_files.h"

namespace diglot {

// What is known of single blocks lies among a page's reviews, and so follows the page when it is renamed.
// Each record is a file that is never edited, so that branches merge without conflict.

QString draftFolderOf(const QString& document);
QString confirmationFolderOf(const QString& document);
/// The files under whose names a page may have records.
QStringList recordHoldersOf(const Pages& pages, const Page& page);
/// Their paths, sorted.
QStringList recordsIn(const ProjectFiles& files, const QString& folder);
/// The path in `folder` of the record that `identity` tells from all others.
QString recordPath(const QString& folder, const QString& identity);

} // namespace diglot
