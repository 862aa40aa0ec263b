#pragma once

#include <QString>

namespace diglot {

/// How Chinese characters are said, in pinyin without tones. A typing slip mostly keeps that the same.
QString soundOf(const QString& han);

} // namespace diglot
