#include "text/line_index.h"

#include <algorithm>

namespace diglot {

LineIndex::LineIndex(QStringView text) : starts_{0}, size_(text.size()) {
    for (Index at = text.indexOf(u'\n'); at >= 0; at = text.indexOf(u'\n', at + 1))
        starts_.append(at + 1);
}

Index LineIndex::lineOf(Index offset) const {
    return std::max<Index>(std::upper_bound(starts_.begin(), starts_.end(), offset) - starts_.begin() - 1, 0);
}

Range LineIndex::line(Index number) const {
    number = std::clamp<Index>(number, 0, count() - 1);
    return {starts_[number], number + 1 < count() ? starts_[number + 1] - 1 : size_};
}

Range lineAt(QStringView text, Index offset) {
    const Index end = text.indexOf(u'\n', offset);
    return {text.left(offset).lastIndexOf(u'\n') + 1, end < 0 ? text.size() : end};
}

QStringView leadingSpace(QStringView line) {
    Index size = 0;
    while (size < line.size() && (line[size] == u' ' || line[size] == u'\t'))
        ++size;
    return line.first(size);
}

} // namespace diglot
