#pragma once

#include "text/range.h"

#include <optional>

namespace diglot {

/// Names a document: a file, or the docstring `FILE.py::Class.method`.
struct Address {
    QString path;
    /// Set for a docstring; empty for that of the module itself.
    std::optional<QString> symbol;

    static Address parse(const QString& text) {
        for (const auto ending : {".py::"_L1, ".pyi::"_L1}) {
            if (const Index at = text.lastIndexOf(ending); at >= 0)
                return {text.left(at + ending.size() - 2), text.mid(at + ending.size())};
        }
        return {text, std::nullopt};
    }
    QString toString() const { return symbol ? path + "::" + *symbol : path; }
    bool operator==(const Address&) const = default;
};

} // namespace diglot
