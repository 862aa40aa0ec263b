#pragma once

#include "project/project.h"

namespace diglot {

/// Those of the pages' files, docstrings' files, images and review files that differ from the last commit.
Result<QStringList> uncommittedFilesOf(const Project& project, const QList<Page>& pages);

/// Commits these files and no others, with git itself. The repository's hooks run only if the writer trusts
/// it. Gives what git printed.
Result<QString> commitFiles(const QString& root, const QStringList& paths, const QString& message,
                            const Progress& progress = {});

} // namespace diglot
