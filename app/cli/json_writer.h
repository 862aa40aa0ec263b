#pragma once

#include <QByteArrayList>
#include <QStringList>

namespace diglot::cli {

// For output too large to be built as a QJsonDocument first.
QString jsonString(const QString& text);
QString jsonStringOrNull(const QString& text);
QString jsonArray(const QStringList& texts);
/// One item to a line.
void printJsonArray(const QByteArrayList& items);

} // namespace diglot::cli
