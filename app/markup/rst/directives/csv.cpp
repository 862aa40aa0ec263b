#include "markup/rst/directives/csv.h"

namespace diglot::rst {
namespace {

// Leaves `at` on the delimiter or line end after the value.
std::optional<Source> readValue(const Source& source, Index& at, const CsvDialect& dialect) {
    const QString& text = source.text();
    const auto endsValue = [&] {
        return at == text.size() || text[at] == dialect.delimiter || text[at] == u'\n';
    };
    while (!dialect.keepsSpace && at < text.size() && text[at] == u' ')
        ++at;
    const bool quoted = at < text.size() && text[at] == dialect.quote;
    Source value{{}, source.document, source.includer};
    Index begin = at += quoted ? 1 : 0;
    for (; quoted ? at < text.size() : !endsValue(); ++at) {
        const bool isQuote = quoted && text[at] == dialect.quote;
        const bool isDoubled =
            isQuote && dialect.escape.isNull() && at + 1 < text.size() && text[at + 1] == dialect.quote;
        if (isDoubled || (text[at] == dialect.escape && at + 1 < text.size())) {
            value.mapped.append(source.mapped, {begin, at});
            begin = ++at;
        } else if (isQuote) {
            value.mapped.append(source.mapped, {begin, at++});
            return endsValue() ? std::optional(value) : std::nullopt;
        }
    }
    value.mapped.append(source.mapped, {begin, at});
    return quoted ? std::nullopt : std::optional(value);
}

} // namespace

std::optional<QList<QList<TableCell>>> readCsv(Context& context, const Lines& lines,
                                               const CsvDialect& dialect) {
    const Source source = joinLines(lines);
    const QString& text = source.text();
    QList<QList<TableCell>> rows;
    for (Index at = 0; at < text.size(); ++at) {
        auto& row = rows.emplace_back();
        if (text[at] == u'\n')
            continue;
        for (;; ++at) {
            const auto value = readValue(source, at, dialect);
            if (!value)
                return {};
            row.append({splitLines(context.keep(*value)), value->place({0, value->text().size()})});
            if (at == text.size() || text[at] == u'\n')
                break;
        }
    }
    return rows;
}

} // namespace diglot::rst
