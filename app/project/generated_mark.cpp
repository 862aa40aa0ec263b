#include "project/generated_mark.h"

#include "text/range.h"

#include <QCryptographicHash>

namespace diglot {
namespace {

constexpr QStringView markStart = u".. diglot-generated ";
constexpr int formatVersion = 1;

} // namespace

QString withGeneratedMark(const QString& text) {
    const QByteArray digest =
        QCryptographicHash::hash(text.trimmed().toUtf8(), QCryptographicHash::Sha256).toHex().left(12);
    return markStart + QString::number(formatVersion) + u' ' + QString::fromLatin1(digest) +
           " (once edited, this page is left alone)\n\n" + text;
}

std::optional<Generated> generatedStateOf(const QString& text) {
    if (!text.startsWith(markStart))
        return {};
    return withGeneratedMark(text.section("\n\n", 1)) == text ? Generated::Untouched : Generated::Edited;
}

} // namespace diglot
