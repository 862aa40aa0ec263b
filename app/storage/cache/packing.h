#pragma once

#include "text/document_id.h"
#include "text/language.h"

#include <QDataStream>
#include <QDateTime>
#include <QMap>
#include <QSet>
#include <QVariant>

/// Makes a struct packable. The names are bound by position, so a struct that gains a member no longer
/// compiles until it is named here too.
#define DIGLOT_PACKS(Type, ...)                                                                              \
    template <typename Value>                                                                                \
        requires std::same_as<std::remove_const_t<Value>, Type>                                              \
    auto membersOf(Value& record) {                                                                          \
        auto& [__VA_ARGS__] = record;                                                                        \
        return std::tie(__VA_ARGS__);                                                                        \
    }

namespace diglot {

DIGLOT_PACKS(Range, begin, end)
DIGLOT_PACKS(DocumentId, path, part, original)

template <typename Value>
    requires requires(Value both) { both[Language::Chinese], both.chinese; }
auto membersOf(Value& both) {
    return std::tie(both.chinese, both.english);
}

namespace packing {

template <typename T>
concept Record = requires(T value) { membersOf(value); };
template <typename T>
concept Optional = requires(T value) { value.has_value(); };
template <typename T>
concept Map = requires(T value) { value.asKeyValueRange(); };
template <typename T>
concept List = std::same_as<T, QList<typename T::value_type>>;
template <typename T>
concept Set = std::same_as<T, QSet<typename T::value_type>>;

// Hashes are written in order, so that equal values give equal bytes in every process.
template <typename T>
void put(QDataStream& out, const T& value) {
    if constexpr (Record<T>) {
        std::apply([&out](const auto&... members) { (put(out, members), ...); }, membersOf(value));
    } else if constexpr (Optional<T>) {
        out << value.has_value();
        if (value)
            put(out, *value);
    } else if constexpr (Map<T>) {
        auto keys = value.keys();
        std::ranges::sort(keys);
        put(out, keys);
        for (const auto& key : std::as_const(keys))
            put(out, value[key]);
    } else if constexpr (Set<T>) {
        auto items = value.values();
        std::ranges::sort(items);
        put(out, items);
    } else if constexpr (List<T>) {
        out << quint32(value.size());
        for (const auto& item : value)
            put(out, item);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        out << qint64(value);
    } else if constexpr (std::same_as<T, QDateTime>) {
        // Qt's own form is a local time, which a change of zone would move.
        put(out, value.isValid() ? std::optional(value.toMSecsSinceEpoch()) : std::nullopt);
    } else {
        out << value;
    }
}

template <typename T>
T take(QDataStream& in) {
    T value{};
    if constexpr (Record<T>) {
        std::apply([&in]<typename... Member>(Member&... members) { ((members = take<Member>(in)), ...); },
                   membersOf(value));
    } else if constexpr (Optional<T>) {
        bool isThere = false;
        in >> isThere;
        if (isThere)
            value = take<typename T::value_type>(in);
    } else if constexpr (Map<T>) {
        for (const auto& key : take<QList<typename T::key_type>>(in))
            value.insert(key, take<typename T::mapped_type>(in));
    } else if constexpr (Set<T> || List<T>) {
        quint32 count = 0;
        for (in >> count; count > 0 && in.status() == QDataStream::Ok; --count)
            value << take<typename T::value_type>(in);
    } else if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) {
        qint64 number = 0;
        in >> number;
        value = T(number);
    } else if constexpr (std::same_as<T, QDateTime>) {
        if (const auto moment = take<std::optional<qint64>>(in))
            value = QDateTime::fromMSecsSinceEpoch(*moment);
    } else {
        in >> value;
    }
    return value;
}

} // namespace packing

/// Bytes that only the same build of Diglot reads again.
template <typename... Values>
QByteArray packed(const Values&... values) {
    QByteArray bytes;
    QDataStream out(&bytes, QIODeviceBase::WriteOnly);
    out.setByteOrder(QDataStream::ByteOrder(QSysInfo::ByteOrder));
    (packing::put(out, values), ...);
    return bytes;
}

template <typename T>
T unpacked(const QByteArray& bytes) {
    QDataStream in(bytes);
    in.setByteOrder(QDataStream::ByteOrder(QSysInfo::ByteOrder));
    return packing::take<T>(in);
}

} // namespace diglot
