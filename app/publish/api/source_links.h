#pragma once

#include "markup/tree.h"
#include "python/library.h"
#include "text/line_index.h"

#include <mutex>

namespace diglot {

/// Leads from an entry to its code, on the site of the host that the code's repository was cloned from.
/// It may be used from several threads.
class SourceLinks {
public:
    /// Gives `source` to the signature of each class and function that is in the current commit.
    void addTo(Node& root, python::Library& library);

private:
    struct Repository;
    struct File {
        /// Empty if the host is unknown, or the commit lacks the file.
        QString url;
        QString lineMark;
        /// Nothing if the file has changed since the commit.
        std::optional<LineIndex> lines;
    };

    QString urlOf(const python::Symbol& symbol, python::Library& library);
    File fileOf(const python::Module& module, python::Library& library);

    std::mutex mutex_;
    /// By the folder of a package.
    QHash<QString, std::shared_ptr<const Repository>> repositories_;
    QHash<QString, File> files_;
};

} // namespace diglot
