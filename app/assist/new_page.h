#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

enum class PageTemplate : quint8 { Guide, ReleaseNotes };

struct NewPage {
    PageTemplate form = PageTemplate::Guide;
    /// The file's name, without language mark or extension.
    QString name;
    PerLanguage<QString> titles;
};

/// Writes the page in the languages that `sibling` has, named as it is, and lists it after it in their
/// toctrees.
Result<WorkspaceEdit> newPageBeside(const Project& project, const Page& sibling, const NewPage& page);

} // namespace diglot
