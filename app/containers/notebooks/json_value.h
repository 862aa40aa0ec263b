#pragma once

#include "text/range.h"

#include <functional>

namespace diglot::notebook {

/// A value where it stands in JSON that has no fault. Nothing is decoded until it is asked for, and asking a
/// value for what it does not have gives an absent one.
class JsonValue {
public:
    JsonValue() = default;
    explicit JsonValue(QStringView spelling) : spelling_(spelling.trimmed()) {}

    explicit operator bool() const { return !spelling_.isEmpty(); }
    bool isString() const { return spelling_.startsWith(u'"'); }
    bool isList() const { return spelling_.startsWith(u'['); }
    bool isObject() const { return spelling_.startsWith(u'{'); }

    QStringView spelling() const { return spelling_; }
    /// Without its quotes or brackets.
    QStringView inside() const { return spelling_.sliced(1, spelling_.size() - 2); }
    /// `whole` is the text that it is a view of.
    Range rangeIn(QStringView whole) const {
        return {spelling_.begin() - whole.begin(), spelling_.end() - whole.begin()};
    }

    void forEachItem(const std::function<void(JsonValue item)>& visitor) const;
    void forEachMember(const std::function<void(JsonValue name, JsonValue value)>& visitor) const;
    /// A string itself, or each string of a list: a notebook may hold any text in either form.
    void forEachString(const std::function<void(JsonValue string)>& visitor) const;
    /// Of members with one name the last counts, as in Python.
    JsonValue operator[](QStringView name) const;
    /// Its strings, decoded and joined.
    QString text() const;

private:
    QStringView spelling_;
};

/// Decodes the UTF-16 unit at `at` in the inside of a string, and moves past it.
QChar takeUnit(QStringView inside, Index& at);

} // namespace diglot::notebook
