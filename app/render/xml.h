#pragma once

#include "markup/tree.h"

namespace diglot {

/// The tree in docutils' element names. Nothing is indented, so all text is as it was read.
QByteArray renderXml(const Tree& tree);

} // namespace diglot
