#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

/// Turns the `>>>` session at `offset` into a `code-block`, or that block into a session. Nothing if there is
/// neither. Without `keepsPrompts` a block holds plain code, with the output in `# =>` comments.
std::optional<Edit> convertedExample(const Reading& reading, Index offset, bool keepsPrompts);

/// The statements of an example, without prompts, output, comments or blank lines.
QStringList statementsOf(const QString& example);

} // namespace diglot
