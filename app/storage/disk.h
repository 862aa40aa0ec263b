#pragma once

#include "text/result.h"

#include <QByteArray>

namespace diglot {

/// The largest text file that Diglot reads.
inline constexpr qint64 maxTextBytes = 16 << 20;
/// The largest image or download that Diglot shows or exports.
inline constexpr qint64 maxAssetBytes = 256 << 20;

// `name` is how messages call the file.

Result<QByteArray> readBytes(const QString& file, const QString& name, qint64 limit = maxTextBytes);
/// Replaces the file in one step, creating its folder. After a failure the old file is whole.
Result<> writeBytes(const QString& file, const QString& name, const QByteArray& bytes);

} // namespace diglot
