#pragma once

#include <QString>

namespace diglot::test {

/// A page of nested blocks in which no two words are alike. One seed gives the same blocks in either markup.
/// It defines the label `lamp`, refers to it in prose, and spells it in code too.
/// `omitted` is the number of a paragraph, item, row, heading or piece of code to leave out.
QString randomPage(quint32 seed, bool isMarkdown, int omitted = -1);

} // namespace diglot::test
