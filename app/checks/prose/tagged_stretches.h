#pragma once

#include "checks/prose/prose_map.h"

namespace diglot {

/// What lies between two tags or fences that the readers do not pair, such as `<code>`, `{% raw %}` or
/// `::: mermaid`. In `text` all that the reader has found not to be prose is hidden.
/// No HTML parser serves here, since a fix needs the ranges of tags in text that is not HTML.
QList<Stretch> taggedStretchesIn(const QString& text, const Reading& reading);

} // namespace diglot
