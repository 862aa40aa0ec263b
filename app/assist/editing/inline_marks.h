#pragma once

#include "assist/rewrite.h"

namespace diglot {

enum class InlineMark : quint8 { Bold, Italic, Code, Link };

/// Marks the selection, with the spaces that the markup needs beside its neighbours, or takes the mark away.
MaybeRewrite toggledMark(const TextSite& site, InlineMark mark);

} // namespace diglot
