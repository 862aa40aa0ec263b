#pragma once

#include "text/range.h"

namespace diglot::rst {

/// Stands where a backslash escapes the next character. Decoded text never contains it.
inline constexpr QChar escapeMark = QChar::Null;

/// Replaces each escaping backslash with the mark, so that positions stay the same.
QString withEscapesMarked(QStringView text);
/// The text that marked text means: marks vanish, and take an escaped space with them.
QString unescaped(QStringView marked);
QString withBackslashes(QStringView marked);
/// A URI wrapped over lines: whitespace is dropped unless it is escaped.
QString joinedUri(QStringView marked);

} // namespace diglot::rst
