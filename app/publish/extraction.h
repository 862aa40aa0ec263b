#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

/// What brings a project's Chinese and English catalogues up to date with its pages.
struct Extraction {
    struct Scope {
        /// A language code such as `zh_CN`, for which a site that has no catalogues starts them.
        QString starting;
        /// Only the catalogue of this page.
        QString page;
    };
    static Result<Extraction> of(const Project& project, const Scope& scope = {},
                                 const Progress& progress = {});

    WorkspaceEdit changes;
    /// What happens in each of those files, in words.
    QStringList summaries;
    /// The catalogues that are left as they are, each with the reason.
    QList<Failure> skipped;
};

/// What the catalogues need when the unsaved file `path` is saved, so that no translation loses its message.
WorkspaceEdit translationsFollowing(const Project& project, const QString& path);
/// The code for the language that a project without catalogues would be translated into.
QString startingLanguageOf(const Project& project);

} // namespace diglot
