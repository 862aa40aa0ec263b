#pragma once

#include "review/review_log.h"

namespace diglot {

/// Of all that a reader of the page sees, in both languages.
Result<Fingerprint> fingerprintOf(const Project& project, const Page& page);
/// The names of what is no longer as `approval` has it.
PerLanguage<QStringList> changesSince(const ReviewEvent& approval, const Fingerprint& now);
/// One of those names in words, such as "the docstring of clip".
QString describeChange(const QString& name, Language language);

} // namespace diglot
