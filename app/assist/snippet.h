#pragma once

#include "text/range.h"

#include <QHash>
#include <QList>

namespace diglot {

/// Text to insert, and the fields in it that Tab visits in order.
struct Snippet {
    /// In `pattern`, `[[text]]` is a field and `{{name}}` a variable. A variable may hold fields of its own.
    static Snippet expand(QStringView pattern, const QHash<QString, Snippet>& variables);

    void append(const Snippet& other);
    /// With `indent` before each line that is not empty.
    Snippet indented(const QString& indent) const;

    QString text;
    QList<Range> fields;
};

} // namespace diglot
