#pragma once

#include <QMap>
#include <QString>

namespace diglot::test {

/// Gives a text to one reader. Returns the promise that the result breaks, or nothing.
using FuzzTarget = QString (*)(const QString& text);

/// By the names that `dev fuzz` takes, which are also those of the folders in `cases`.
const QMap<QString, FuzzTarget>& fuzzTargets();

/// The text that a reader would get from a file with these bytes.
QString fuzzedText(QByteArrayView bytes);

} // namespace diglot::test
