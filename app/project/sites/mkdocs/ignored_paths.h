#pragma once

#include <QRegularExpression>

namespace diglot::mkdocs {

/// Patterns as in `.gitignore`, one to a line, which is how `exclude_docs` and `draft_docs` are written.
class IgnoredPaths {
public:
    IgnoredPaths() = default;
    explicit IgnoredPaths(const QString& lines);

    bool has(const QString& path) const;

private:
    struct Pattern {
        QRegularExpression itself, content;
        bool isOnlyForFolders = false;
        bool isNegated = false;
    };

    QList<Pattern> patterns_;
};

} // namespace diglot::mkdocs
