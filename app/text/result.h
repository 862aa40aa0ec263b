#pragma once

#include "text/range.h"

#include <optional>
#include <variant>

namespace diglot {

/// Why something could not be done, in words for the writer.
struct Failure {
    QString path;
    QString cause;
    Index line = 0; ///< From 1, or 0 if the failure has no line.

    QString message() const {
        if (path.isEmpty())
            return cause;
        return line > 0 ? u"%1:%2: %3"_s.arg(path, QString::number(line), cause)
                        : u"%1: %2"_s.arg(path, cause);
    }
    bool operator==(const Failure&) const = default;
};

/// A value, or the reason why there is none. `Result<>` is plain success.
template <typename T = std::monostate>
class [[nodiscard]] Result {
public:
    Result() = default;
    Result(T value) : state_(std::move(value)) {}
    Result(Failure failure) : state_(std::move(failure)) {}

    explicit operator bool() const { return state_.index() == 0; }
    T& operator*() { return std::get<0>(state_); }
    const T& operator*() const { return std::get<0>(state_); }
    T* operator->() { return &**this; }
    const T* operator->() const { return &**this; }
    const Failure& failure() const { return std::get<1>(state_); }

private:
    std::variant<T, Failure> state_;
};

} // namespace diglot
