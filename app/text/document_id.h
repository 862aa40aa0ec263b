#pragma once

#include "text/range.h"

#include <QHashFunctions>

#include <optional>

namespace diglot {

/// Names a document: a whole file, or one part of a file that holds several, such as a docstring.
struct DocumentId {
    DocumentId() = default;
    /// `path` is taken as it is. To read `FILE::PART`, see `documentNamed`.
    DocumentId(QString path, std::optional<QString> part = {})
        : path(std::move(path)), part(std::move(part)) {}
    DocumentId(const char* path) : path(path) {}

    bool isEmpty() const { return path.isEmpty(); }
    /// `FILE` or `FILE::PART`, for the command line, messages, links and stored settings.
    QString spelling() const { return part ? path + "::" + *part : path; }

    bool operator==(const DocumentId&) const = default;
    bool operator<(const DocumentId& other) const {
        return path != other.path ? path < other.path : part < other.part;
    }

    QString path;
    /// Its name within the file. That of a module's own docstring is empty.
    std::optional<QString> part;
};

inline size_t qHash(const DocumentId& id, size_t seed = 0) {
    return qHash(id.path, id.part ? qHash(*id.part, seed + 1) : seed);
}

} // namespace diglot
