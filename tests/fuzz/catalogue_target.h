#pragma once

#include <QString>

namespace diglot::test {

/// Reads the text as a catalogue, and as a page to be translated. Empty if no promise is broken.
QString faultOfCatalogue(const QString& text);

} // namespace diglot::test
