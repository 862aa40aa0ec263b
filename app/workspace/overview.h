#pragma once

#include "project/project.h"

namespace diglot {

/// One thing that a scan has found in a project, or has not.
struct OverviewLine {
    enum Remedy : quint8 { None, ChooseFolders, AddPythonSource, ShowMissing, EditSettings };

    QString text;
    bool isLack = false;
    Remedy remedy = None;

    bool operator==(const OverviewLine&) const = default;
};

/// Its sites, languages, pairs and Python code. Where few pages pair, it says why.
QList<OverviewLine> overviewOf(const Project& project);

} // namespace diglot
