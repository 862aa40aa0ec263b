#pragma once

#include "project/project.h"

namespace diglot {

struct Term {
    /// Whether it is a name that both languages write alike, so that its case matters.
    bool isName() const {
        return !english.isLower() && (chinese.isEmpty() || chinese == QStringList{english});
    }

    QString english;
    /// The translations that are allowed, the preferred one first.
    QStringList chinese;
    QStringList banned;
    QString note;
};

struct Glossary {
    /// From the file that the settings name, else from a `glossary.csv` or `glossary.tsv` in the project's
    /// folder, `docs` or `.diglot`. Without one it is empty.
    static Result<Glossary> of(const Project& project);

    QList<Term> terms;
};

} // namespace diglot
