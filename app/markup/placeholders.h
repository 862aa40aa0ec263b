#pragma once

#include <QString>

namespace diglot {

/// The first part of a path or an address that a build fills in, such as `{NAME}`, `{{ name }}` or `$NAME`.
/// Empty if there is none.
QString placeholderIn(const QString& text);

} // namespace diglot
