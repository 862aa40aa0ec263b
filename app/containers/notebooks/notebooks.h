#pragma once

#include "containers/container.h"

namespace diglot {

/// A Jupyter notebook, whose one document is its cells between border lines.
extern const Container notebooks;

/// The file of a new notebook with these cells. Text with no border is one Markdown cell.
QString newNotebook(const QString& path, const QString& cellText);

} // namespace diglot
