#pragma once

#include "text/range.h"

#include <QList>

namespace diglot::python {

struct Token {
    enum Type : quint8 { Name, Number, String, BrokenString, Operator };

    Type type;
    QStringView text;
    Index begin;
    /// How many brackets are open around it. A bracket is outside itself.
    int depth;

    Index end() const { return begin + text.size(); }
    bool is(QStringView word) const { return text == word; }
};

/// Yields logical lines. It never fails: in half-typed code a definition ends any open bracket.
class Tokenizer {
public:
    explicit Tokenizer(QStringView text) : text_(text) {}

    /// False at the end of the text.
    bool nextLine(QList<Token>& tokens);

private:
    Token nextToken(int depth);
    bool statementFollows() const;

    QStringView text_;
    Index at_ = 0;
};

/// The size of the prefix, such as `rb`, if a string literal starts at `at`; otherwise -1.
Index stringPrefixSize(QStringView text, Index at);

} // namespace diglot::python
