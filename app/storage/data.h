#pragma once

#include "text/result.h"

#include <QVariant>

namespace diglot {

/// A value of a generator's configuration or of a page's front matter, and where it is written.
struct Data {
    /// `Computed` is what only running the configuration would tell.
    enum Type : quint8 { Missing, Scalar, List, Map, Computed };

    /// Also reads JSON. An alias is a copy of its anchor's value, and `<<` merges.
    static Result<Data> ofYaml(const QString& text, const QString& name);
    static Result<Data> ofToml(const QString& text, const QString& name);

    explicit operator bool() const { return type != Missing; }
    /// The member of a map, or a missing value. Of a key that stands twice, the last counts.
    const Data& operator[](const QString& name) const;
    QString textOr(const QString& fallback) const { return type == Scalar ? text : fallback; }
    /// Those of a list, or a scalar's own.
    QStringList texts() const;
    bool truthOr(bool fallback) const;
    /// Strings, lists and maps.
    QVariant toVariant() const;

    Type type = Missing;
    /// A scalar as it is spelled, without quotes and escapes.
    QString text;
    /// YAML's, such as `!ENV`.
    QString tag;
    /// Set for a member of a map.
    QString key;
    /// A scalar's includes its quotes.
    Range range;
    Range keyRange;
    /// The items of a list or the members of a map, in their order.
    QList<Data> items;
};

} // namespace diglot
