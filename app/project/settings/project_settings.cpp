#include "project/settings/project_settings.h"

namespace diglot {

Result<> ProjectSettings::adoptDialect(const Dialect& preset) {
    dialect = preset;
    const auto own = readUserSnippets();
    if (own)
        dialect.extend(*own);
    dialect.extend(config.dialectTables);
    habits.assumed = dialect.habits;
    habits.declared = config.habits;
    return own ? Result<>() : own.failure();
}

} // namespace diglot
