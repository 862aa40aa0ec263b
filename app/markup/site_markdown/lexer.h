#pragma once

#include "markup/site_markdown/call.h"

#include <QMap>

#include <optional>

namespace diglot::site_markdown {

/// Finds where the constructs of one text end. Each looks no further than `limit`, and gives -1 or nothing if
/// there is none. Once the looks add up to many times the text, they are kept short, so that a page of
/// unclosed brackets takes linear time.
class Lexer {
public:
    explicit Lexer(QStringView text);

    /// Past the next `closer`.
    Index endOf(QStringView closer, Index at, Index limit);
    /// Past the brace that closes the JavaScript which `at` opens with one.
    Index endOfExpression(Index at, Index limit);
    /// Of an `import` or `export`: before the first blank line outside brackets.
    Index endOfStatements(Index at, Index limit);
    std::optional<Call> tagAt(Index at, Index limit);
    /// By where they begin. Hugo finds them before it reads any Markdown, and so in code too.
    QMap<Index, Call> shortcodes(Index from);

private:
    struct Look;

    std::optional<Call> shortcodeAt(Index at);

    QStringView text_;
    Index allowance_;
};

} // namespace diglot::site_markdown
