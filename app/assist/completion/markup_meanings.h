#pragma once

#include <QString>

namespace diglot {

// What each does, in a few words for the list of completions. Empty for a name that Diglot does not know.

QString meaningOfDirective(const QString& name);
QString meaningOfOption(const QString& name);
QString meaningOfRole(const QString& name);
/// The options that are worth offering for a directive that accepts any, between spaces.
QString usualOptionsOf(const QString& directive);

} // namespace diglot
