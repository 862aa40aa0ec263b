#pragma once

namespace diglot {

/// Names the application, and loads the translation for the system's language.
void setUpApplication();

} // namespace diglot
