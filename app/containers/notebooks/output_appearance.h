#pragma once

#include "text/range.h"

// What a reader sees of an output, apart from what differs in each run.

namespace diglot::notebook {

/// Without colour codes, and with only the last state of a line that was written over, as by a progress bar.
QString asTerminalShows(const QString& printed);

/// False for HTML that is only a place for a script to draw in.
bool showsWithoutScript(const QString& html);

/// HTML or SVG without its scripts, comments and dates, and with a number for each of its random ids.
QString withoutGeneratedNames(const QString& markup);

/// A PNG without its notes on when and by what it was made. Any other picture stays as it is.
QByteArray pixelsOf(const QByteArray& picture);

} // namespace diglot::notebook
