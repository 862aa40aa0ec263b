#include "containers/notebooks/json_value.h"

namespace diglot::notebook {
namespace {

Index endOfString(QStringView text, Index opening) {
    for (Index quote = text.indexOf(u'"', opening + 1);; quote = text.indexOf(u'"', quote + 1)) {
        Index escapes = quote;
        while (text[escapes - 1] == u'\\')
            --escapes;
        if ((quote - escapes) % 2 == 0)
            return quote + 1;
    }
}

/// Visits what stands between the commas and colons of a list or an object.
template <typename Visitor>
void forEachPart(QStringView inside, const Visitor& visitor) {
    Index begin = 0;
    Index depth = 0;
    for (Index at = 0; at < inside.size();) {
        const char16_t character = inside[at].unicode();
        at = character == u'"' ? endOfString(inside, at) : at + 1;
        if (character == u'[' || character == u'{') {
            ++depth;
        } else if (character == u']' || character == u'}') {
            --depth;
        } else if (depth == 0 && (character == u',' || character == u':')) {
            visitor(JsonValue(Range{begin, at - 1}.of(inside)));
            begin = at;
        }
    }
    if (const JsonValue last(inside.sliced(begin)); last)
        visitor(last);
}

} // namespace

void JsonValue::forEachItem(const std::function<void(JsonValue)>& visitor) const {
    if (isList())
        forEachPart(inside(), visitor);
}

void JsonValue::forEachMember(const std::function<void(JsonValue, JsonValue)>& visitor) const {
    JsonValue name;
    forEachPart(isObject() ? inside() : QStringView(), [&](JsonValue part) {
        if (name)
            visitor(std::exchange(name, {}), part);
        else
            name = part;
    });
}

void JsonValue::forEachString(const std::function<void(JsonValue)>& visitor) const {
    if (isString())
        visitor(*this);
    forEachItem([&visitor](JsonValue item) {
        if (item.isString())
            visitor(item);
    });
}

JsonValue JsonValue::operator[](QStringView name) const {
    JsonValue found;
    forEachMember([&](JsonValue own, JsonValue value) {
        if (own.inside() == name || (own.inside().contains(u'\\') && own.text() == name))
            found = value;
    });
    return found;
}

QString JsonValue::text() const {
    QString text;
    forEachString([&text](JsonValue string) {
        const QStringView inside = string.inside();
        Index at = 0;
        for (Index escape = 0; (escape = inside.indexOf(u'\\', at)) >= 0;) {
            text.append(Range{at, escape}.of(inside));
            at = escape;
            text.append(takeUnit(inside, at));
        }
        text.append(inside.sliced(at));
    });
    // An escape can name half a character, on which every pattern would fail.
    return text.isValidUtf16() ? text : QString::fromStdU32String(text.toStdU32String());
}

QChar takeUnit(QStringView inside, Index& at) {
    if (const QChar first = inside[at++]; first != u'\\')
        return first;
    const QChar letter = inside[at++];
    if (letter == u'u')
        return QChar(inside.sliced(std::exchange(at, at + 4), 4).toUShort(nullptr, 16));
    const Index control = QStringView(u"nrtbf").indexOf(letter);
    return control < 0 ? letter : QStringView(u"\n\r\t\b\f")[control];
}

} // namespace diglot::notebook
