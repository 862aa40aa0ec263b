#pragma once

#include "python/signature.h"

#include <QHash>
#include <QStringList>

#include <optional>

namespace diglot::python {

struct Definition {
    /// `AssignedText` is a literal that becomes the docstring of something else, and is named `NAME.__doc__`.
    enum Kind : quint8 { Module, Class, Function, Method, Property, Variable, AssignedText };

    /// Whether it begins with `def` or `class`.
    bool hasKeyword() const { return kind >= Class && kind <= Property; }
    bool isCalled() const { return kind != Module && kind != Property && kind != Variable; }
    /// By its last name, whatever module and arguments it has.
    bool hasDecorator(QStringView wanted) const;

    Kind kind = Module;
    QString name;        ///< Within its module, as `Class.method`.
    Range extent;        ///< From its keyword to the end of its body.
    Signature signature; ///< Without `self` or `cls`. A variable's annotation stands as its return type.
    QStringList bases;
    /// The literal. Without a docstring it is empty, and lies where one would go.
    Range docstring;
    QString bodyIndent;
    bool hasBodyOnHeaderLine = false;
    Index decoratorsBegin = 0; ///< That of the extent, if it has none.
    QStringList decorators;
    Range value; ///< Of a variable.
    /// The numbers of the definitions directly within it.
    QList<Index> members;
    /// The `#:` comments that document a variable, from the first `#` to the end of the last.
    Range comment;
    /// Whether it is a variable that a constructor sets, as `self.size`. Only documented ones are kept.
    bool isInstanceAttribute = false;
    /// For a documented variable, the number of the undocumented one whose name it took over.
    Index replaced = -1;
};

/// A name that a module takes from elsewhere.
struct Import {
    QString module; ///< With the leading dots of a relative import.
    QString name;   ///< Empty when the module itself is bound.
};

/// A statement that sets a docstring. With neither a lender nor a literal, the text is computed.
struct TextAssignment {
    QString target;
    /// The target is given in quotes, so it is not a name of this module.
    bool isTargetQuoted = false;
    QString lender;
    Index literal = -1; ///< The number of its `AssignedText`.
};

/// What a module's `__all__` is made of.
struct Exports {
    QStringList names;
    /// The modules whose own `__all__` it takes in.
    QStringList modules;
    /// Part of it cannot be known without running the file.
    bool isComputed = false;
};

/// What Diglot needs of a Python file: definitions, imports and the exact places of docstrings.
struct Module {
    static Module scan(const QString& path, const QString& text);

    /// The empty name gives the module itself. Of several definitions, the one that is in effect.
    const Definition* find(const QString& name) const;
    /// The innermost definition around `offset`.
    const Definition& definitionAt(Index offset) const;
    bool isPackage() const;

    QString path;
    QString text;
    QList<Definition> definitions; ///< In source order, the module first.
    QHash<QString, Index> definitionNumbers;
    /// The latest first, since `try` and `if` may bind one name in several ways.
    QMultiHash<QString, Import> imports;
    QStringList starImports;
    /// Plain assignments of one dotted name to another. In a class the key is `Class.name`.
    QHash<QString, QString> aliases;
    std::optional<Exports> exports;
    /// By the last name of their target, the latest first.
    QMultiHash<QString, TextAssignment> textAssignments;
};

} // namespace diglot::python
