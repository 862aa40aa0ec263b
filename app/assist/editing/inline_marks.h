#pragma once

#include "assist/rewrite.h"

namespace diglot {

enum class InlineMark : quint8 { Bold, Italic, Code, Link };

/// Marks the selection, with the spaces that the markup needs beside its neighbours, or takes the mark away.
MaybeRewrite toggledMark(const TextSite& site, InlineMark mark);
/// Makes the selected words a link, if what is pasted over them is a web address.
MaybeRewrite pastedLink(const TextSite& site, const QString& pasted);

} // namespace diglot
