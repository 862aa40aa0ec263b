#pragma once

#include <QRegularExpression>
#include <QStringList>

namespace diglot {

/// Patterns as `pathPattern` takes them, which may also have choices such as `{md,mdx}`.
class PathGlobs {
public:
    PathGlobs(const QStringList& globs = {});

    /// Whether one matches the path or a folder above it.
    bool has(const QString& path) const;

private:
    QList<QRegularExpression> patterns_;
};

} // namespace diglot
