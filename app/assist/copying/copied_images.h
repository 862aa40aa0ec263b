#pragma once

#include "project/project.h"

namespace diglot {

/// Makes the images in a copy of `copied` lead to the same files from `target`, unless they find one there.
void repointImages(const Project& project, const Node& copied, const DocumentId& source,
                   const DocumentId& target, QList<Edit>& copy);

} // namespace diglot
