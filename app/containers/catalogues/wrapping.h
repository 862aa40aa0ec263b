#pragma once

#include "containers/catalogues/catalogue.h"

namespace diglot {

/// How a catalogue breaks long strings into lines. Each tool that writes catalogues has its own way.
struct Wrapping {
    /// As most of its long strings are. A catalogue that has none wraps as `sphinx-intl` does.
    static Wrapping of(const Catalogue& catalogue);

    /// The keyword and the string in quotes, without a last line end. `lead` starts each line.
    QString spell(QStringView keyword, const QString& value, QStringView lead = {}) const;

    /// Of a line with its quotes, or 0 for none.
    Index width = 76;
    /// As gettext's tools do, which count a Chinese character as two columns and may break after it.
    bool breaksChinese = false;
};

} // namespace diglot
