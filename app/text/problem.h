#pragma once

#include "text/changes.h"

namespace diglot {

enum class Severity : quint8 { Info, Warning, Error };

/// The word used in JSON and in settings.
inline QString severityKey(Severity severity) {
    return severity == Severity::Info ? "info" : severity == Severity::Warning ? "warning" : "error";
}

struct Fix {
    QString title;
    Changes changes;
    /// Whether it may be applied without being read: it keeps the meaning, and there is no other way.
    bool isSafe = false;

    bool operator==(const Fix&) const = default;
};

struct Problem {
    QString rule;
    Severity severity = Severity::Warning;
    DocumentId document;
    Range range;
    QString message;
    QString symbol; ///< The dotted name of the API object concerned, if any.
    QList<Fix> fixes;

    bool operator==(const Problem&) const = default;
};

} // namespace diglot
