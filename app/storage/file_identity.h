#pragma once

#include <QString>

namespace diglot {

/// Gives the open file `descriptor` the owner, group, mode and extended attributes of `file`, so that it can
/// take that file's place unnoticed. False if it cannot: the system refuses one of them, or `file` has other
/// names that would keep the old content.
bool takeIdentity(int descriptor, const QString& file);

} // namespace diglot
