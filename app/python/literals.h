#pragma once

#include "text/range.h"

#include <QSet>
#include <QVariantMap>

namespace diglot::python {

/// The values that a file gives to its top-level names, found without running it.
struct Literals {
    static Literals read(const QString& text);

    /// Strings, booleans, lists and dictionaries. Whatever would have to be computed is an invalid variant.
    QVariantMap values;
    /// Every short string in the file, wherever it stands.
    QSet<QString> strings;
};

} // namespace diglot::python
