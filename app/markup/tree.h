#pragma once

#include "markup/node.h"
#include "storage/data.h"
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
    /// The document that was read, then those that it draws on.
    QList<DocumentId> documents;
    QList<Problem> problems;
    /// Those of the first document only.
    QList<Mark> marks;
    /// The roles and directives that Diglot does not know.
    QSet<QString> unknownNames;
    /// Those that were reported as slips for a known name, and where.
    QHash<QString, QList<Place>> slips;
    /// That of a page of a Markdown site.
    Data frontMatter;
    /// What `documentNumber` remembers.
    QHash<DocumentId, int> numbers;

    /// Adds the document if it is new.
    int documentNumber(const DocumentId& id);
    void report(const QString& rule, Severity severity, Place place, const QString& message);
};

} // namespace diglot
