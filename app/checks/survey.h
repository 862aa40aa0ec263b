#pragma once

#include "project/project.h"

namespace diglot {

/// The project's habits, counted on pages that are spread evenly through it.
Habits surveyHabits(const Project& project);

} // namespace diglot
