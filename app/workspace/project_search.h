#pragma once

#include "checks/located_problem.h"

namespace diglot {

struct SearchQuery {
    QString text;
    /// With a regular expression, `\1` in it stands for the first group.
    QString replacement;
    bool isRegex = false;
    bool matchesCase = false;
    /// Leaves out code, formulas, addresses, labels and roles.
    bool isProseOnly = false;
    /// No Latin letter, digit or underscore may touch the match. Chinese has no such edges.
    bool isWholeWord = false;
    std::optional<Language> language;
    /// A part of the files' paths, or a pattern with `*` for whole paths. Empty for all.
    QString place;
    /// Set to find only the one match that begins here.
    std::optional<std::pair<DocumentId, Index>> only;
};

struct SearchResult {
    /// Each with its document and range, and the text that was found as its message.
    QList<LocatedProblem> matches;
    Changes replacements;
};

/// Searches the pages and their docstrings, unsaved edits included.
Result<SearchResult> searchPages(const Project& project, const QList<Page>& pages, const SearchQuery& query,
                                 const Progress& progress = {});

/// Where a label is defined and referred to.
QList<LocatedProblem> findLabel(const Project& project, const QString& label, const Progress& progress = {});

} // namespace diglot
