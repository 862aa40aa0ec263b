#pragma once

#include "python/tokenizer.h"

#include <span>

namespace diglot::python {

using Tokens = std::span<const Token>;

/// The bare `*` and `/` are kept as parameters with those names.
struct Parameter {
    QString name; ///< With its stars.
    QString annotation;
    QString defaultValue;

    QString bareName() const { return QString(name).remove(u'*'); }
    bool isMarker() const { return name == u"*" || name == u"/"; }
    bool operator==(const Parameter&) const = default;
};

struct Signature {
    QList<Parameter> parameters;
    QString returns;

    /// As documentation shows it: `(x, low=None)`.
    QString toString() const;
    Signature withoutAnnotations() const;
};

/// Reads from the first opening parenthesis in `tokens` that stands outside any bracket.
Signature readSignature(Tokens tokens);
/// Reads a signature as it is written in a page, such as `pkg.clip(x, low=None)`.
Signature readSignature(QStringView text);

/// The source text of the tokens, on one line.
QString sourceOf(Tokens tokens);
/// Divides tokens at each `separator` that lies at `depth`.
QList<Tokens> splitTokens(Tokens tokens, QStringView separator, int depth);

} // namespace diglot::python
