#pragma once

#include "text/range.h"

class QRegularExpression;

namespace diglot {

// Paths here use slashes and never touch the disk. The project's own folder is the empty path.

QString folderOf(const QString& path);
QString fileNameOf(const QString& path);
/// In lower case, without the dot.
QString extensionOf(const QString& path);
QString withoutExtension(const QString& path);
QString joinPath(const QString& folder, const QString& path);
bool isWithin(const QString& folder, const QString& path);
QString relativePath(const QString& fromFolder, const QString& path);
/// Matches whole paths. `*`, `?` and sets such as `[0-9]` stay within one name, and `**` crosses folders.
QRegularExpression pathPattern(const QString& pattern);

} // namespace diglot
