#pragma once

#include "markup/rewording/rewording.h"
#include "workspace/analysis.h"

#include <mutex>

namespace diglot {

/// The way from the analysis of a document to that of its next text. Where the edit is a `Rewording`, only
/// its own block is read and rendered again. The result is always what `Analysis::of` gives.
class Reanalysis {
public:
    /// `earlier` may be null. Nothing that it drew on may have changed since, but for the document's text.
    Reanalysis(std::shared_ptr<const Analysis> earlier, QString text, Reader reader);

    /// A `Reader`. Any thread may call it.
    Tree read(const QString& text) const;
    /// `document` has the next text.
    Analysis analyse(const Project& project, const ParsedDocument& document, Language language) const;

private:
    const std::optional<Rewording>& rewording() const;

    const std::shared_ptr<const Analysis> earlier_;
    const QString text_;
    const Reader reader_;
    mutable std::once_flag once_;
    mutable std::optional<Rewording> rewording_;
};

} // namespace diglot
