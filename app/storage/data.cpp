#include "storage/data.h"

namespace diglot {

const Data& Data::operator[](const QString& name) const {
    static const Data missing;
    const auto found = std::find_if(items.crbegin(), items.crend(),
                                    [&name](const Data& member) { return member.key == name; });
    return type == Map && found != items.crend() ? *found : missing;
}

QStringList Data::texts() const {
    if (type == Scalar)
        return {text};
    QStringList all;
    for (const Data& item : items) {
        if (type == List && item.type == Scalar)
            all.append(item.text);
    }
    return all;
}

bool Data::truthOr(bool fallback) const {
    const QString word = text.toLower();
    if (word == u"true" || word == u"yes" || word == u"on")
        return true;
    return fallback && word != u"false" && word != u"no" && word != u"off";
}

QVariant Data::toVariant() const {
    QVariantList list;
    QVariantMap map;
    for (const Data& item : items) {
        if (type == List)
            list.append(item.toVariant());
        else
            map.insert(item.key, item.toVariant());
    }
    return type == Scalar ? QVariant(text) : type == List ? list : type == Map ? map : QVariant();
}

} // namespace diglot
