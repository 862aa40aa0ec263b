#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

/// A parameter, exception or attribute, as far as the code and the other language know it.
struct ApiItem {
    QString name;
    QString type;
    QString defaultValue;
    /// The other language's description.
    QString description;
    bool isKeyword = false;
};

/// The object that a snippet describes, and the style to describe it in.
struct SnippetSubject {
    /// For the entry's Chinese description or its docstring.
    static SnippetSubject of(const Project& project, const EntryReading& entry, Language language);
    /// For a page that is about no object, or not in a dialect's form.
    void adaptToPage(const Project& project, const DocumentId& id, const QString& text,
                     const QString& lineIndent);

    /// From the most particular table that has the key.
    QString pattern(const QString& key) const;

    QMap<QString, QString> snippets;
    QStringList tables;
    /// Those that do not come from the object.
    QHash<QString, QString> variables;
    Language language = Language::English;
    QString name;
    QList<ApiItem> parameters, exceptions, attributes;
    QString returns;
    bool returnsValue = false;
    bool yields = false;
    bool hasExamplesInBlocks = false;
    bool hasPrompts = true;
    /// The indentation that a snippet's lines all get, that of the entry's body, and one level of it.
    QString indent, bodyIndent;
    QString step = QStringLiteral("    ");
};

} // namespace diglot
