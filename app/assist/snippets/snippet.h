#pragma once

#include "text/range.h"

#include <QHash>
#include <QStringList>

namespace diglot {

struct SnippetField {
    Range range;
    /// Fields of one name mirror each other, and Tab visits only the first.
    QString name;
    QStringList choices;
};

/// Text to insert, and the fields in it that Tab visits in order.
struct Snippet {
    /// In `pattern`, `[[text]]` is a field, `[[?one|two]]` one with choices, `[[$name:text]]` one that
    /// `[[$name]]` mirrors, and `{{name}}` a variable. A variable may hold fields of its own.
    static Snippet expand(QStringView pattern, const QHash<QString, Snippet>& variables);

    void append(const Snippet& other);
    /// With `indent` before each line that is not empty, and `step` for every four spaces that begin one.
    Snippet indented(const QString& indent, const QString& step = QStringLiteral("    ")) const;

    QString text;
    QList<SnippetField> fields;
};

} // namespace diglot
