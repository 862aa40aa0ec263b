#pragma once

#include "checks/checker.h"

namespace diglot {

/// Makes the safe fixes of spacing and punctuation that the project's habits and settings ask for.
class Typographer {
public:
    explicit Typographer(const Project& project, const Glossary& glossary = {})
        : setup_{glossary}, checker_(project, setup_) {}

    const Project& project() const { return checker_.project; }
    /// `text` is one block's words, in the markup of `document`.
    QString fixed(QString text, const ParsedDocument& document, Language language) const;

private:
    CheckSetup setup_;
    Checker checker_;
};

} // namespace diglot
