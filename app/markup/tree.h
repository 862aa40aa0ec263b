#pragma once

#include "markup/node.h"
#include "text/problem.h"

#include <QSet>
#include <QStringList>

namespace diglot {

/// Syntax that no node stands for, such as a bullet or a directive's name.
struct Mark {
    enum Role : quint8 { Punctuation, Keyword, Argument, Option };

    Range range;
    Role role;
};

struct Tree {
    Node root{Kind::Document, {}};
    /// The address of the document that was read, then of those that it draws on.
    QStringList documents;
    QList<Problem> problems;
    /// Those of the first document only.
    QList<Mark> marks;
    /// The roles and directives that Diglot does not know.
    QSet<QString> unknownNames;
    /// What `documentNumber` remembers.
    QHash<QString, int> numbers;

    /// Adds the document if it is new.
    int documentNumber(const QString& address);
    void report(const QString& rule, Severity severity, Place place, const QString& message);
};

} // namespace diglot
