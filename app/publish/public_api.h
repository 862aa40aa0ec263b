#pragma once

#include "project/project.h"

namespace diglot {

/// A class or function that users are meant to use, or a member of such a class.
struct PublicObject {
    /// The name that a page uses, else that of the module where its neighbours are documented, else the
    /// shortest.
    QString name;
    QString module;
    python::Symbol symbol;
    bool isMember = false;
    /// The page that describes it in Chinese, and the one that shows its docstring in English. Either may be
    /// empty.
    PerLanguage<QString> pages;
};

/// The packages that the settings name, else those that pages describe, else all that the project has.
QStringList documentedPackages(const Project& project, python::Library& library);
/// Fails if there is none, or one cannot be read. Every generated page would then look obsolete.
Result<> requirePackages(const Project& project, python::Library& library);
/// By module and name, each member after its class.
QList<PublicObject> publicApiOf(const Project& project, python::Library& library);

} // namespace diglot
