#pragma once

#include "storage/data.h"

namespace diglot {
class ProjectFiles;
}

namespace diglot::script {

/// What a file of JavaScript or TypeScript exports by default, or what a file of JSON holds.
struct Exported {
    /// Runs nothing. It follows constants, functions that only return, and relative imports. All else is
    /// `Computed`; a computed spread leaves such an item, with the key `...` in a map.
    static Result<Exported> of(const ProjectFiles& files, const QString& path);

    /// A value's `tag` is the file of its range, if it is computed or can be edited there.
    Data data;
    /// All that were read.
    QStringList files;
    /// Of imported files, whose values count as computed.
    QList<Failure> failures;
};

/// What the file exports now. Nothing if `path` is empty or the file cannot be read.
Data exportOf(const ProjectFiles& files, const QString& path);

/// What one more file of a configuration exports. Adds the files that it took to `read`, and to `failures`
/// those that are not there yet.
Data readFurtherExport(const ProjectFiles& files, const QString& path, QStringList& read,
                       QList<Failure>& failures);

/// The script that an import of `path` means. Empty if there is none.
QString fileImportedAs(const ProjectFiles& files, const QString& path);
/// The member `key`, or the computed value that may hold it.
const Data& memberOf(const Data& map, QAnyStringView key);
/// The value itself or the first within it that is computed. Null if there is none.
const Data* firstComputed(const Data& data);

} // namespace diglot::script
