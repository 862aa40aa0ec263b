#pragma once

#include <QStringList>

namespace diglot::test {

/// Types into a file in the real window and saves now and then, until the process is killed. After each key
/// it prints the key and the time. The arguments are the file, the folder for drafts and a seed.
int typeUntilKilled(const QStringList& arguments);
/// Opens a project, and returns without waiting for its scan.
int openAndQuit(const QString& project);

} // namespace diglot::test
