#pragma once

#include "markup/rst/table_layout.h"

namespace diglot::rst {

struct CsvDialect {
    QChar delimiter = u',';
    QChar quote = u'"';
    QChar escape; ///< Without one, a quote is written twice.
    bool keepsSpace = false;
};

/// Divides CSV into cells that keep their source positions. Nothing if a quote is left open or stray.
std::optional<QList<QList<TableCell>>> readCsv(Context& context, const Lines& lines,
                                               const CsvDialect& dialect);

} // namespace diglot::rst
