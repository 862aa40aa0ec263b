#include "markup/rst/inlines/boundaries.h"

#include <string_view>

namespace diglot::rst {
namespace {

bool isAmong(char32_t character, std::u32string_view characters) {
    return characters.find(character) != std::u32string_view::npos;
}

// Quotation marks open in one language and close in another, so they count on both sides.
bool isBoundary(char32_t character, QChar::Category bracket) {
    const QChar::Category category = QChar::category(character);
    // Low quotation marks are classed as opening, but close a quotation in some languages.
    return category == bracket || category == QChar::Punctuation_InitialQuote ||
           category == QChar::Punctuation_FinalQuote || category == QChar::Punctuation_Dash ||
           category == QChar::Punctuation_Other || isAmong(character, U"‚„");
}

} // namespace

bool mayPrecedeMarkup(char32_t character) {
    // The commonest letters are answered without a look at Unicode's tables.
    if ((character >= U'a' && character <= U'z') || (character >= U'一' && character <= U'龥'))
        return false;
    if (character == 0 || QChar::isSpace(character))
        return true;
    return character < 128 ? isAmong(character, U"-:/'\"<([{")
                           : isBoundary(character, QChar::Punctuation_Open);
}

bool mayFollowMarkup(char32_t character) {
    if (character == 0 || QChar::isSpace(character))
        return true;
    return character < 128 ? isAmong(character, U"-.,:;!?\\/'\")]}>")
                           : isBoundary(character, QChar::Punctuation_Close);
}

bool isQuotingPair(char32_t before, char32_t after) {
    if (before == U'"' || before == U'\'')
        return after == before;
    for (const std::u32string_view family : {U"‘’‚‛", U"“”„‟", U"«»", U"‹›", U"〝〞〟"}) {
        if (isAmong(before, family))
            return isAmong(after, family);
    }
    return before != 0 && QChar::hasMirrored(before) && QChar::mirroredChar(before) == after;
}

} // namespace diglot::rst
