#include "cli/json_writer.h"

#include "cli/command.h"

namespace diglot::cli {

QString jsonString(const QString& text) {
    QString json(u'"');
    json.reserve(text.size() + text.size() / 16 + 2);
    Index copied = 0;
    for (Index at = 0; at < text.size(); ++at) {
        const char16_t code = text[at].unicode();
        // A Python string may hold half a surrogate pair, which UTF-8 cannot.
        if (code >= 32 && code != u'"' && code != u'\\' && !QChar::isSurrogate(code))
            continue;
        json.append(Range{std::exchange(copied, at + 1), at}.of(text));
        json.append(code == u'\n'   ? u"\\n"_s
                    : code == u'"'  ? u"\\\""_s
                    : code == u'\\' ? u"\\\\"_s
                                    : u"\\u%1"_s.arg(int(code), 4, 16, QChar(u'0')));
    }
    return json.append(QStringView(text).sliced(copied)).append(u'"');
}

QString jsonStringOrNull(const QString& text) {
    return text.isEmpty() ? u"null"_s : jsonString(text);
}

QString jsonArray(const QStringList& texts) {
    QStringList items;
    std::ranges::transform(texts, std::back_inserter(items), jsonString);
    return u'[' + items.join(", ") + u']';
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
