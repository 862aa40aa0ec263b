#include "cli/json_writer.h"

#include "cli/command.h"

#include <cstdio>

namespace diglot::cli {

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
    for (const QChar character : text) {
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
