#pragma once

#include "text/result.h"

#include <functional>

namespace diglot {

/// Where secrets are kept: the system's keychain, and never a file. Tests put their own in its place.
struct Keychain {
    static Keychain& current();

    /// Empty if there is none of this name.
    std::function<Result<QString>(const QString& name)> read;
    /// An empty secret removes it.
    std::function<Result<>(const QString& name, const QString& secret)> write;
};

} // namespace diglot
