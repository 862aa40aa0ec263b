#pragma once

#include "text/problem.h"

namespace diglot {

class Check;

/// A few files in which a rule finds something, and the replacement that puts it right.
struct RuleExample {
    /// A line `//- path` starts each file.
    const char* files;
    const char* wrong;
    const char* right;
};

struct Rule {
    enum Flag : quint8 {
        /// It counts how the pages do things, and holds each to what most do.
        LearnsHabits = 1,
        /// Its fixes are meant to change how the markup is read.
        RepairsMarkup = 2,
    };

    const char* name;
    /// The gravest that it reports.
    Severity severity;
    /// Null for a rule that a reader reports, or that runs only when asked.
    void (*check)(Check&);
    /// In English, to be given to `Tr::tr`.
    const char* explanation;
    RuleExample example;
    int flags = 0;
};

/// By group, in the order of the manual.
const QList<Rule>& allRules();
const Rule* ruleNamed(const QString& name);

} // namespace diglot
