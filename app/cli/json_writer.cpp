#include "cli/json_writer.h"

#include "cli/command.h"

#include <cstdio>

namespace diglot::cli {
namespace {

constexpr Index blockSize = 16;

// Copies a block as if it were ASCII that needs no escape, and says whether it is. With no branch, the
// compiler does all its units at once.
bool copyPlainBlock(const char16_t* __restrict units, char* __restrict out) {
    quint16 special = 0;
    for (Index at = 0; at < blockSize; ++at) {
        const char16_t code = units[at];
        special |= quint16(quint16(code - 32) >= 96) | quint16(code == u'"') | quint16(code == u'\\');
        out[at] = char(code);
    }
    return special == 0;
}

} // namespace

JsonWriter& JsonWriter::raw(QByteArrayView json) {
    buffer_.append(json.constData(), json.size());
    return *this;
}

JsonWriter& JsonWriter::string(QStringView text) {
    constexpr Index longestEscape = 6;
    const Index start = buffer_.size();
    const Index most = start + longestEscape * text.size() + 2;
    if (most > buffer_.capacity())
        buffer_.reserve(std::max(most, 2 * buffer_.capacity()));
    buffer_.resize(most);
    char* out = buffer_.data() + start;
    *out++ = '"';
    for (Index at = 0, blockEnd = 0; at < text.size(); ++at) {
        if (at >= blockEnd) {
            for (; at + blockSize < text.size() && copyPlainBlock(text.utf16() + at, out); at += blockSize)
                out += blockSize;
            blockEnd = at + blockSize;
        }
        const QChar character = text[at];
        const char16_t code = character.unicode();
        if (code == u'"' || code == u'\\' || code == u'\n') {
            *out++ = '\\';
            *out++ = code == u'\n' ? 'n' : char(code);
        } else if (code < 32 || character.isSurrogate()) {
            // A Python string may hold half a surrogate pair, which UTF-8 cannot.
            out += std::snprintf(out, longestEscape + 1, "\\u%04x", unsigned(code));
        } else if (code < 0x80) {
            *out++ = char(code);
        } else {
            if (code >= 0x800)
                *out++ = char(0xE0 | code >> 12);
            *out++ = char(code >= 0x800 ? 0x80 | (code >> 6 & 0x3F) : 0xC0 | code >> 6);
            *out++ = char(0x80 | (code & 0x3F));
        }
    }
    *out++ = '"';
    buffer_.resize(out - buffer_.data());
    return *this;
}

JsonWriter& JsonWriter::array(const QStringList& texts) {
    raw("[");
    for (Index at = 0; at < texts.size(); ++at)
        raw(at == 0 ? "" : ", ").string(texts[at]);
    return raw("]");
}

void printJsonArray(const QByteArrayList& items) {
    print("[");
    for (Index at = 0; at < items.size(); ++at) {
        print(at == 0 ? "\n" : ",\n");
        print(items[at]);
    }
    print("\n]\n");
}

} // namespace diglot::cli
