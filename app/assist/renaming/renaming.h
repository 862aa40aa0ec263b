#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

/// A page's file name without language mark or extension.
QString stemOf(const QString& path);
/// Whether it can be one: letters, digits, dots and dashes.
bool isPlainFileName(const QString& name);
/// `path` with another such name.
QString withStem(const QString& path, const QString& stem);

// Each of these fails if a document would then be read differently in any other way.

/// Gives a label a new name where it is defined and referred to, in both languages.
Result<WorkspaceEdit> renamedLabel(const Project& project, const QString& label, const QString& name,
                                   const Progress& progress = {});
/// Gives the files of both languages a new stem, and mends all that leads to them. An empty title stays as it
/// is.
Result<WorkspaceEdit> renamedPage(const Project& project, const Page& page, const QString& stem,
                                  const PerLanguage<QString>& titles, const Progress& progress = {});
/// Gives an API object a new last name in all pages and docstrings. Where the page's file name, title and
/// label are made of that name, they follow. Python code is left alone.
Result<WorkspaceEdit> renamedEntry(const Project& project, const Page& page, const Entry& entry,
                                   const QString& name, const Progress& progress = {});

} // namespace diglot
