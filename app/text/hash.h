#pragma once

#include <QCryptographicHash>
#include <QString>

namespace diglot {

/// SHA-256, in hexadecimal. Reviews, baselines and generated pages store it, so it can never change.
inline QString hashOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex());
}

} // namespace diglot
