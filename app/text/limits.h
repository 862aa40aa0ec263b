#pragma once

#include "text/range.h"

// What Diglot refuses to read. docs/limits-and-security.md states each of these.

namespace diglot {

inline constexpr qint64 maxTextBytes = 16 << 20;
inline constexpr qint64 maxCatalogueBytes = 64 << 20;
inline constexpr qint64 maxNotebookBytes = 128 << 20;
inline qint64 sizeLimitOf(const QString& path) {
    return path.endsWith(u".ipynb") ? maxNotebookBytes
           : path.endsWith(u".po")  ? maxCatalogueBytes
                                    : maxTextBytes;
}
inline constexpr Index maxCatalogueEntries = 500'000;
inline constexpr Index maxNotebookCells = 20'000;
inline constexpr int maxJsonNesting = 200;
/// Of one output of a notebook's cell, and of all on a page. The rest is left out with a notice.
inline constexpr Index maxOutputSize = 1'000'000;
inline constexpr Index maxPageOutputSize = 8'000'000;
/// Of an image or download.
inline constexpr qint64 maxAssetBytes = 256 << 20;

/// As `countMarks` counts them. They bound the number of elements, which cost far more memory than text.
inline constexpr Index maxPageMarks = 500'000;
inline constexpr Index maxPythonMarks = 2'000'000;
/// Of one page with all that is put into it, as `weightOf` measures it.
inline constexpr Index maxPageWeight = 32'000'000;
/// Mistakes in the markup of one document.
inline constexpr Index maxProblems = 1000;

/// Of blocks, inline markup, includes, substitutions and toctrees.
inline constexpr int maxNesting = 64;
/// Of authored HTML.
inline constexpr int maxOpenElements = 400;
inline constexpr int maxAttributes = 1000;
/// Each dot of a key nests a table, and the TOML library walks tables recursively.
inline constexpr Index maxTomlDots = 2000;
inline constexpr Index maxYamlSize = 2'000'000;
/// An alias counts for all that it repeats.
inline constexpr Index maxYamlValues = 200'000;

// These count over one page. Files or substitutions that each use the next twice double at every step.
inline constexpr int maxIncludes = 5000;
inline constexpr Index maxIncludedSize = 16 << 20;
inline constexpr Index maxSubstitutedWeight = 4'000'000;
/// Every position that a span covers counts.
inline constexpr Index maxTableCells = 200'000;
inline constexpr int maxToctreeItems = 20'000;

/// Of a name that is repeated in all that it encloses, such as that of a class.
inline constexpr Index maxNameSize = 1000;
/// Further ones are ignored. Comparing two lists, or finding a name, takes time for each.
inline constexpr Index maxParameters = 1000;
inline constexpr Index maxStarImports = 500;
/// Longer chains of imports, bases or borrowed text are not followed.
inline constexpr int maxImportChain = 100;

} // namespace diglot
