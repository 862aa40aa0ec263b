#pragma once

#include "python/signature.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace diglot::python {

struct Definition {
    enum Kind : quint8 { Module, Class, Function, Method, Property };

    Kind kind = Module;
    QString name;        ///< Within its module, as `Class.method`.
    Range extent;        ///< From its keyword to the end of its body.
    Signature signature; ///< Without `self` or `cls`.
    QStringList bases;

    /// The literal. Without a docstring it is empty, and lies where one would go.
    Range docstring;
    QString bodyIndent;
    bool hasBodyOnHeaderLine = false;
    Index decoratorsBegin = 0; ///< That of the extent, if it has none.
};

/// A name that a module takes from elsewhere.
struct Import {
    QString module; ///< With the leading dots of a relative import.
    QString name;   ///< Empty when the module itself is bound.
};

/// What Diglot needs of a Python file: definitions, imports and the exact places of docstrings.
struct Module {
    static Module scan(const QString& path, const QString& text);

    /// The empty name gives the module itself.
    const Definition* find(const QString& name) const;
    /// The innermost definition around `offset`.
    const Definition& definitionAt(Index offset) const;
    /// For a class, that of its own constructor if it has one.
    std::optional<Signature> signatureOf(const Definition& definition) const;

    QString path;
    QString text;
    QList<Definition> definitions; ///< In source order, the module first.
    QHash<QString, Index> definitionNumbers;
    /// The latest first, since `try` and `if` may bind one name in several ways.
    QMultiHash<QString, Import> imports;
    QStringList starImports;
    /// Plain assignments of one dotted name to another.
    QHash<QString, QString> aliases;
    /// `__all__`, where it is made of literals alone.
    std::optional<QStringList> exported;
};

} // namespace diglot::python
