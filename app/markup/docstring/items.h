#pragma once

#include "markup/docstring/sections.h"

namespace diglot::docstring {

/// The first line of a parameter, result or exception.
struct Head {
    rst::Line name, type, description;
};

/// The first colon that divides a name or type from its description: a single one, outside roles, code and
/// links.
Index dividingColon(QStringView line);
/// "name (type): description" in Google's style, and "name : type" in NumPy's.
Head headOf(const rst::Line& line, const Section& section);
/// Each line with those that are indented under it.
QList<rst::Lines> itemsOf(const rst::Lines& lines);

} // namespace diglot::docstring
