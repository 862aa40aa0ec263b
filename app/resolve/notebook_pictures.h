#pragma once

#include "containers/notebooks/cell_display.h"
#include "storage/project_files.h"

// A picture that is stored in a notebook has a path as if the notebook were a folder. A page's HTML then
// stays small, and an exported site has each picture as a file.

namespace diglot {

/// What a resolved notebook calls its outputs and attachments among the texts that it drew on.
inline const QString outputsName = u"notebook outputs"_s;
/// And the numbers of the cells that have those, which change with the text too.
inline const QString outputPlacesName = u"places of notebook outputs"_s;
/// With the path after it, this is such a picture's address in a resolved tree.
inline const QString storedPictureScheme = u"diglot-stored:"_s;

QString picturePath(const QString& notebook, const notebook::Output& picture);
/// The bytes of a file that a page shows or links to, or of such a picture.
Result<QByteArray> assetBytes(const ProjectFiles& files, const QString& path);

} // namespace diglot
