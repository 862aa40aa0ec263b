#pragma once

#include "project/settings/config.h"
#include "project/settings/dialect.h"
#include "project/settings/habits.h"

namespace diglot {

/// How a project is written: as its `diglot.toml` says, and as its pages show.
struct ProjectSettings {
    /// Takes a preset, with what the writer and the project add to it. It fails, and goes on, if the writer's
    /// own snippets cannot be read.
    Result<> adoptDialect(const Dialect& preset);

    Config config;
    /// Set when `diglot.toml` is broken and the defaults stand in.
    std::optional<Failure> failure;
    Dialect dialect;
    /// Empty of votes until the pages have been surveyed.
    Habits habits;
};

} // namespace diglot
