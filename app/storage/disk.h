#pragma once

#include "text/limits.h"
#include "text/result.h"

#include <QByteArray>

namespace diglot {

// `name` is how messages call the file.

Result<QByteArray> readBytes(const QString& file, const QString& name, qint64 limit = maxTextBytes);
/// Replaces the file in one step, creating its folder. It keeps its owner, mode, attributes and hard links,
/// and is written in place where only that can keep them. After a failure the old file is whole.
Result<> writeBytes(const QString& file, const QString& name, const QByteArray& bytes);

} // namespace diglot
