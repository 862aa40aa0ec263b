#pragma once

#include <QString>

namespace diglot::markdown {

/// The characters for a short name such as `rocket`, which pages write between colons. Empty if it names
/// none.
QString emojiNamed(const QString& name);

} // namespace diglot::markdown
