#pragma once

#include "text/range.h"

#include <QList>

#include <optional>

namespace diglot::python {

/// One UTF-16 unit of a string's value.
struct Unit {
    QChar value;
    /// How the literal spells it, with any line continuation before it. It begins at -1 for a new unit.
    Range spelling{-1, -1};
};

struct Quoting {
    QString prefix;
    QString quotes = QStringLiteral("\"\"\"");

    bool isRaw() const { return prefix.contains(u'r', Qt::CaseInsensitive); }
};

struct StringLiteral {
    /// Reads adjacent literals as one. Nothing unless `source` is exactly that, and valid Python.
    static std::optional<StringLiteral> read(QStringView source);

    Quoting quoting;
    QList<Unit> units;
};

/// The value of what `StringLiteral::read` accepts.
std::optional<QString> stringValue(QStringView source);

struct SpelledLiteral {
    QString source;
    QList<Index> offsets; ///< Of each unit in `source`, then of the closing quotes.
};

/// A valid literal whose value is `units`. It keeps the quoting, and the spellings that the units have
/// in `original`, wherever Python allows it.
SpelledLiteral spellLiteral(const QList<Unit>& units, const Quoting& quoting, QStringView original);

} // namespace diglot::python
