#pragma once

#include <QString>

namespace diglot {

struct Project;

/// Whether a file that Diglot did not find may still be there when the site is built: its path holds a
/// placeholder or a symbolic link, the settings, a build script or git's ignore files say that it is
/// generated, or a sparse checkout left it out.
bool mayExistInBuild(const Project& project, const QString& path);

} // namespace diglot
