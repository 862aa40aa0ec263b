#pragma once

#include "text/result.h"

#include <QVariantMap>

namespace diglot {

/// A parsed TOML file that carries a format version.
struct TomlDocument {
    /// Fails on bad syntax, and on a `version` newer than `newestVersion`.
    static Result<TomlDocument> parse(const QString& text, const QString& name, int newestVersion);

    /// A failure on the line of a top-level key.
    Failure failure(const QString& key, const QString& cause) const {
        return {name, cause, lines.value(key)};
    }

    QString name;
    QVariantMap values;
    QHash<QString, Index> lines;
    /// Where the value of each top-level key is written.
    QHash<QString, Range> valueRanges;
};

QString tomlString(const QString& text);
QString tomlArray(const QStringList& texts);

} // namespace diglot
