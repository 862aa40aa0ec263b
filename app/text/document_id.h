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

    /// The file whose markup it has, and which its relative paths start from.
    const QString& home() const { return original.isEmpty() ? path : original; }

    bool operator==(const DocumentId& other) const { return path == other.path && part == other.part; }
    bool operator<(const DocumentId& other) const {
        return path != other.path ? path < other.path : part < other.part;
    }

    QString path;
    /// Its name within the file. That of a module's own docstring is empty.
    std::optional<QString> part;
    /// For a translation in a catalogue, the file of the page that it translates. That follows from the path
    /// and the part, so it is not compared. A `Page` gives it, and a spelling does not.
    QString original;
};

inline size_t qHash(const DocumentId& id, size_t seed = 0) {
    return qHash(id.path, id.part ? qHash(*id.part, seed + 1) : seed);
}

} // namespace diglot
