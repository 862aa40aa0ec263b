#pragma once

#include "python/signature.h"

#include <QVariantMap>

namespace diglot::python {

/// Works out the expressions that settings are written in, and runs nothing. Its values are strings, whole
/// numbers, booleans, null for `None`, lists and maps. What would have to be computed is an invalid variant.
/// A path is a string, and `/` is the project's folder.
class Evaluator {
public:
    /// `spent` counts what has been copied, across all the files that are read together.
    Evaluator(const QVariantMap& names, QString workingFolder, Index& spent)
        : names_(names), workingFolder_(std::move(workingFolder)), spent_(spent) {}

    QVariant valueOf(Tokens tokens);
    /// The known part of a list is kept, and an invalid item stands for the rest.
    QVariant sum(const QVariant& left, const QVariant& right);
    /// Invalid once too much has been copied.
    QVariant copyOf(const QVariant& value);

private:
    struct Arguments {
        QVariantList positional;
        QVariantMap named;
    };

    QVariant valueOfOperand(Tokens tokens);
    QVariant valueOfBrackets(Tokens tokens);
    QVariant valueOfStrings(Tokens tokens);
    QVariant callFunction(const QString& name, const Arguments& arguments) const;
    QVariant callMethod(const QVariant& owner, QStringView name, const Arguments& arguments);
    QString filledIn(const QString& pattern,
                     const std::function<QVariant(const QString& field)>& valueOfField);

    const QVariantMap& names_;
    const QString workingFolder_;
    Index& spent_;
    int depth_ = 0;
};

} // namespace diglot::python
