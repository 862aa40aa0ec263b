#pragma once

#include "project/file_changes.h"
#include "project/project.h"

namespace diglot {

/// Edits, and then files to move.
struct Renaming {
    FileChanges edits;
    /// The new path by the old.
    QMap<QString, QString> moves;
};

/// A page's file name without language mark or extension.
QString stemOf(const QString& path);
/// Whether it can be one: letters, digits, dots and dashes.
bool isPlainFileName(const QString& name);
/// `path` with another such name.
QString withStem(const QString& path, const QString& stem);

/// Gives the files of both languages a new stem, and mends all that leads to them. An empty title stays as it
/// is.
Result<Renaming> renamedPage(const Project& project, const Page& page, const QString& stem,
                             const PerLanguage<QString>& titles, const Progress& progress = {});
/// Gives an API object a new last name in all pages and docstrings. Where the page's file name, title and
/// label are made of that name, they follow. Python code is left alone.
Result<Renaming> renamedEntry(const Project& project, const Page& page, const Entry& entry,
                              const QString& name, const Progress& progress = {});

/// Writes the edits and moves the files. After a failure it puts back what it had done.
Result<> carryOut(const ProjectFiles& files, const Renaming& renaming);

} // namespace diglot
