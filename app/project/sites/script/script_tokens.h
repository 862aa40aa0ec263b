#pragma once

#include "text/result.h"

#include <QList>

namespace diglot::script {

/// A word or sign of JavaScript or TypeScript.
struct Token {
    /// A template with substitutions is a `TemplateStart` and a `TemplatePiece` after each of them.
    enum Kind : quint8 { End, Name, Number, String, Regex, Sign, TemplateStart, TemplatePiece };

    /// Whether it is this name or sign. A string that says the same is not.
    bool is(QStringView word) const { return (kind == Name || kind == Sign) && text == word; }

    Kind kind = End;
    /// Without quotes and escapes.
    QString text;
    Range range;
    /// The token that closes a bracket, or the next piece of a template. Otherwise 0.
    Index partner = 0;
};

/// The last token is `End`. It fails where a string, a comment or a bracket is not closed.
Result<QList<Token>> tokensOf(const QString& text, const QString& path);

} // namespace diglot::script
