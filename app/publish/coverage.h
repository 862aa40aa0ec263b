#pragma once

#include "project/project.h"

namespace diglot {

enum class Gap : quint8 { Docstring, Parameters, Example, ChinesePage, Site };
inline constexpr std::array allGaps{Gap::Docstring, Gap::Parameters, Gap::Example, Gap::ChinesePage,
                                    Gap::Site};

/// The word used in JSON.
QString gapKey(Gap gap);
QString gapLabel(Gap gap);

struct ObjectCoverage {
    QString name;
    DocumentId docstring;
    QString path;
    Index line = 0;
    QList<Gap> gaps;
};

/// Counts what is asked of the objects: a method needs no example and no place of its own on the site, and
/// an English-only project needs no Chinese.
struct CoverageCount {
    double percent() const { return asked == 0 ? 100 : 100.0 * double(asked - lacking) / double(asked); }

    Index objects = 0;
    Index asked = 0;
    Index lacking = 0;
};

struct ModuleCoverage {
    QString name;
    CoverageCount count;
    /// Only those with a gap.
    QList<ObjectCoverage> objects;
};

struct Coverage {
    static Coverage of(const Project& project);

    CoverageCount count;
    QList<ModuleCoverage> modules;
};

} // namespace diglot
