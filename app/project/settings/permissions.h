#pragma once

#include "text/range.h"

#include <QStringList>

namespace diglot {

// A repository cannot grant itself access to other folders. The writer does, and the grant is kept in
// their own settings. All paths are absolute.

QStringList permittedFolders(const QString& projectRoot);
void permitFolder(const QString& projectRoot, const QString& folder);

/// The Python that may run the project's code. Empty unless the writer trusts the project.
QString trustedInterpreter(const QString& projectRoot);
/// An empty interpreter withdraws the trust.
void trustProject(const QString& projectRoot, const QString& interpreter);

} // namespace diglot
