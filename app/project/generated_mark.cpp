#include "project/generated_mark.h"

#include "text/hash.h"
#include "text/range.h"

namespace diglot {
namespace {

constexpr QStringView markStart = u".. diglot-generated ";
constexpr int formatVersion = 1;

} // namespace

QString withGeneratedMark(const QString& text) {
    return markStart + QString::number(formatVersion) + u' ' + hashOf(text.trimmed().toUtf8()).left(12) +
           " (once edited, this page is left alone)\n\n" + text;
}

std::optional<Generated> generatedStateOf(const QString& text) {
    if (!text.startsWith(markStart))
        return {};
    return withGeneratedMark(text.section("\n\n", 1)) == text ? Generated::Untouched : Generated::Edited;
}

} // namespace diglot
