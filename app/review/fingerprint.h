#pragma once

#include "resolve/resolve.h"
#include "review/review_log.h"

namespace diglot {

/// Of all that a reader of the page sees, in both languages.
Result<Fingerprint> fingerprintOf(const Project& project, const Page& page);
/// The same, for one who has resolved some of its languages already.
Result<Fingerprint> fingerprintOf(const Project& project, python::Library& library, const Page& page,
                                  const PerLanguage<std::optional<Resolved>>& known);
/// Of only what Diglot's first release read, which is all that its approvals cover.
Result<Fingerprint> fingerprintAsFirstRead(Project project, const Page& page);
/// What the first release, which knew no Markdown site, made of a page's files: one page or two.
QList<Page> pagesAsFirstPaired(const Project& project, const Page& page);
/// The names of what is no longer as `approval` has it.
PerLanguage<QStringList> changesSince(const ReviewEvent& approval, const Fingerprint& now);
/// One of those names in words, such as "the docstring of clip".
QString describeChange(const QString& name, Language language);

} // namespace diglot
