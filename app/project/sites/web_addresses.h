#pragma once

#include "text/range.h"

#include <QStringList>

#include <optional>

// An address is spelled as `Site::addressesOf` spells it: with no slash at its ends.

namespace diglot {

/// The parts in a row, with `.` and `..` worked out as a browser does.
QString addressOf(const QStringList& parts);
/// What a link's path means on a page that is served from the address `folder`.
QString addressFrom(const QString& folder, const QString& written);
/// What follows `prefix` in `address`. Nothing if it does not begin so.
std::optional<QString> addressBelow(const QString& prefix, const QString& address);
/// The path from the address `folder` to `address`: absolute or not, and with `./` and a last slash or not,
/// as `written` is.
QString spelledLike(const QString& written, const QString& folder, const QString& address);

} // namespace diglot
