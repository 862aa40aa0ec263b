#include "text/characters.h"

#include <unicode/uchar.h>

namespace diglot {

char32_t characterAt(QStringView text, Index at) {
    if (at < 0 || at >= text.size())
        return 0;
    if (text[at].isHighSurrogate() && at + 1 < text.size() && text[at + 1].isLowSurrogate())
        return QChar::surrogateToUcs4(text[at], text[at + 1]);
    return text[at].unicode();
}

char32_t characterBefore(QStringView text, Index at) {
    const bool isPair =
        at >= 2 && at <= text.size() && text[at - 1].isLowSurrogate() && text[at - 2].isHighSurrogate();
    return characterAt(text, at - (isPair ? 2 : 1));
}

bool isHan(char32_t character) {
    const bool isInMainBlock = character >= 0x4E00 && character <= 0x9FFF;
    return isInMainBlock || (character >= 0x2E80 && QChar::script(character) == QChar::Script_Han);
}

bool isWide(char32_t character) {
    if (character < 0x1100)
        return false;
    const int width = u_getIntPropertyValue(UChar32(character), UCHAR_EAST_ASIAN_WIDTH);
    return width == U_EA_WIDE || width == U_EA_FULLWIDTH;
}

int displayWidth(char32_t character) {
    if (character < 0x300)
        return 1;
    return (isWide(character) ? 2 : 1) - (QChar::combiningClass(character) != 0 ? 1 : 0);
}

Index displayWidth(QStringView text) {
    Index width = 0;
    for (Index at = 0; at < text.size(); ++at) {
        if (!text[at].isLowSurrogate())
            width += displayWidth(characterAt(text, at));
    }
    return width;
}

} // namespace diglot
