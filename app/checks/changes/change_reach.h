#pragma once

#include "checks/check.h"

namespace diglot {

/// A project before or after a change, and the pages of it that are to be checked.
struct CheckedVersion {
    Project project;
    CheckSetup setup;
    QList<Page> pages;
};

/// Leaves in both versions only the pages on which a change of the files `changed` can cause a problem: those
/// that it touches or includes, and those that name a file, a label, a title or an object that came or went.
/// Settings and Python can reach any page, so a change of those leaves all.
void narrowToChange(CheckedVersion& before, CheckedVersion& after, const QStringList& changed);

} // namespace diglot
