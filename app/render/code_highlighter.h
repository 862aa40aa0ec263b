#pragma once

#include "text/range.h"

#include <QList>

namespace diglot {

struct CodeSpan {
    Range range;
    int style; ///< A `KSyntaxHighlighting::Theme::TextStyle`.
};

/// The coloured stretches of `code`, in order. `language` is a name as Sphinx or GitHub would take it;
/// with none, the code is taken for Python, as in Sphinx.
QList<CodeSpan> highlightCode(const QString& code, const QString& language);
/// The CSS class of a style.
QString styleClass(int style);

} // namespace diglot
