#pragma once

#include "text/range.h"

#include <QList>

#include <optional>

namespace diglot::rst {

// What the start of a line looks like. A size includes the spaces after the marker, and is 0 if there is
// none.

/// `marker`, followed by spaces or the end of the line.
Index markerSize(QStringView line, QStringView marker);
Index bulletSize(QStringView line);
Index fieldMarkerSize(QStringView line);

struct Enumerator {
    QStringView prefix;
    QStringView value;
    QStringView suffix;
    Index size;
};
std::optional<Enumerator> enumeratorOf(QStringView line);

struct OptionSyntax {
    Range name;
    Range argument;
};
struct OptionMarker {
    QList<OptionSyntax> options;
    Index size;
};
std::optional<OptionMarker> optionMarkerOf(QStringView line);

bool isGridBorder(QStringView line);
bool isSimpleTableTop(QStringView line);
/// One punctuation character, repeated.
bool isAdornment(QStringView line);
/// Whether the line starts with none of the above, nor any other marker.
bool isPlainText(QStringView line);

/// The end of the reference name that starts at `from`, such as `my-label.1`; `from` if none does.
Index simpleNameEnd(QStringView text, Index from);
bool isAsciiPunctuation(QChar character);

} // namespace diglot::rst
