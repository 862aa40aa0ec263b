#pragma once

#include "python/module.h"

namespace diglot::python {

bool isDottedName(Tokens tokens);
/// Whether a function's name says that it sets a docstring, as `add_docstr` does.
bool isTextSetter(QStringView function);
/// The range of one or more plain strings and nothing else, perhaps in parentheses.
std::optional<Range> docstringIn(Tokens tokens);

/// What the statements of one line share.
struct StatementLine {
    QString indent;
    Index end;
};

/// Reads a statement that is not a definition: an import, `__all__`, an assignment, or a call that sets a
/// docstring. `owner` is the number of the module or class that it stands in.
void readStatement(Module& module, Index owner, Tokens tokens, const StatementLine& line);

} // namespace diglot::python
