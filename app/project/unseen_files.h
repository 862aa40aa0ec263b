#pragma once

#include <QString>

namespace diglot {

struct Project;

/// Whether a file that is not on the disk may still be there when the site is built: its path holds a
/// placeholder, the settings or git's ignore files say that it is generated, or a sparse checkout left it
/// out.
bool mayExistInBuild(const Project& project, const QString& path);

} // namespace diglot
