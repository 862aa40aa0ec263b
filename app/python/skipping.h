#pragma once

#include "text/range.h"

#include <algorithm>
#include <array>

namespace diglot::python {

// How the tokenizer divides a text, for what passes over code without making tokens of it.

inline bool isNameCharacter(QChar character) {
    static constexpr auto inAscii = [] {
        std::array<bool, 128> table{};
        for (char code = '0'; code <= 'z'; ++code)
            table[code] = code <= '9' || (code >= 'A' && code <= 'Z') || code == '_' || code >= 'a';
        return table;
    }();
    return character.unicode() < inAscii.size() ? inAscii[character.unicode()] : !character.isSpace();
}

/// Moves past the literal at `at`. False if it is not closed.
bool skipString(QStringView text, Index& at, int nesting = 0);
/// Whether the line is a definition or an import, and so ends any bracket that is still open.
bool opensStatement(QStringView text, Index lineBegin);

/// In blocks of a fixed size, which the compiler compares at once.
inline Index countLineEnds(QStringView text) {
    constexpr Index blockSize = 32;
    const char16_t* const units = text.utf16();
    Index count = 0, at = 0;
    for (; at + blockSize <= text.size(); at += blockSize) {
        quint16 inBlock = 0;
        for (Index offset = 0; offset < blockSize; ++offset)
            inBlock += units[at + offset] == u'\n' ? 1 : 0;
        count += inBlock;
    }
    return count + std::count(units + at, units + text.size(), u'\n');
}

} // namespace diglot::python
