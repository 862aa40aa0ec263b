#pragma once

#include <QSet>
#include <QVariantMap>

#include <functional>
#include <optional>

namespace diglot::python {

/// The values that a file gives to its top-level names, found without running it.
struct Literals {
    /// What the file can import from.
    struct Surroundings {
        /// By a path in the project.
        std::function<std::optional<QString>(const QString& path)> readFile;
        /// The values of a module that is installed and not in the project, if they are known.
        std::function<std::optional<QVariantMap>(const QString& module)> readInstalled;
    };

    /// The file is taken to run in its own folder.
    static Literals read(const QString& text, const QString& path = {},
                         const Surroundings& surroundings = {});

    /// See `Evaluator` for the kinds of value.
    QVariantMap values;
    /// Every short string in the file and in those that it imports from, wherever it stands.
    QSet<QString> strings;
    /// The modules that all names are imported from, and that could not be read.
    QStringList unseenModules;
};

} // namespace diglot::python
