#pragma once

#include <QByteArrayList>
#include <QStringList>
#include <QVarLengthArray>

namespace diglot::cli {

/// For output too large to be built as a QJsonDocument first.
class JsonWriter {
public:
    /// Punctuation, keys and the like, as they are to stand.
    JsonWriter& raw(QByteArrayView json);
    JsonWriter& number(qsizetype value) { return raw(QByteArray::number(value)); }
    JsonWriter& string(QStringView text);
    JsonWriter& stringOrNull(QStringView text) { return text.isEmpty() ? raw("null") : string(text); }
    JsonWriter& array(const QStringList& texts);
    QByteArray bytes() const { return {buffer_.constData(), buffer_.size()}; }

private:
    QVarLengthArray<char, 4096> buffer_;
};

/// One item to a line.
void printJsonArray(const QByteArrayList& items);

} // namespace diglot::cli
