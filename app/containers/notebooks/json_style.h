#pragma once

#include "containers/notebooks/json_value.h"

#include <QHash>
#include <QStringList>

namespace diglot::notebook {

/// How one file spells its JSON, so that what is added looks like the rest. The default is Jupyter's.
/// A depth counts the brackets around a value, so the file's own object has 0.
struct JsonStyle {
    static JsonStyle of(JsonValue file);
    /// Takes up the escapes that these strings use by choice.
    void learnEscapes(JsonValue strings);

    /// What follows an opening bracket, or stands before a closing one.
    QString margin(int depth) const;
    /// What stands between two values.
    QString separator(int depth) const;
    /// The inside of a string.
    QString escaped(QStringView text) const;
    QString quoted(QStringView text) const { return u'"' + escaped(text) + u'"'; }

    /// Sets a member, and leaves the others as they are spelled. A new one goes where the alphabet has it.
    QString withMember(QStringView object, int depth, const QString& name, const QString& value) const;

    /// Nothing if the file is written on one line.
    std::optional<QString> indent = u" "_s;
    QString colon = u": "_s;
    bool escapesNonAscii = false;
    bool hasUpperCaseEscapes = false;
    bool hasUnescapedNonAscii = false;
    QHash<QChar, QString> asciiEscapes;
};

QString withoutMember(QStringView object, QStringView name);

} // namespace diglot::notebook
