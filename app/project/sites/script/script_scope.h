#pragma once

#include "project/sites/script/script_tokens.h"

#include <QHash>
#include <QStringList>

namespace diglot::script {

struct Scope;

/// What a name stands for: an expression or another file, or a member of either.
struct Binding {
    const Scope* scope = nullptr;
    /// The expression's first token.
    Index at = 0;
    /// The file, as an import spells it.
    QString imported;
    QString member;
};

struct Module {
    const Token& operator[](Index at) const { return tokens[std::clamp<Index>(at, 0, tokens.size() - 1)]; }
    /// The token after the one at `at` and all that it encloses.
    Index after(Index at) const;
    /// The first token of each of the items that commas part within the bracket at `opener`.
    QList<Index> itemsIn(Index opener) const;

    QString path;
    QString text;
    QList<Token> tokens;
};

/// The names of a file or of one call of a function.
struct Scope {
    /// Notes what the statements from the token `begin` to `end` declare, import, export and return.
    void declare(Index begin, Index end);
    const Binding* find(const QString& name) const;

    const Module* module = nullptr;
    const Scope* outer = nullptr;
    /// Whether its literals may serve several calls with different arguments.
    bool hasArguments = false;
    QHash<QString, Binding> names;
    /// `module.exports` is the one named `default`.
    QHash<QString, Binding> exports;
    /// The files of `export * from`.
    QStringList passedOn;
    /// The expression of its only `return`, or 0.
    Index result = 0;
};

} // namespace diglot::script
