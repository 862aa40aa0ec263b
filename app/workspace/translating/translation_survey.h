#pragma once

#include "bilingual/translation_memory.h"
#include "drafting/page_work.h"

#include <mutex>

namespace diglot {

/// How far a translation has come, in the words of its source.
struct WordTally {
    static WordTally of(const PageWork& work);

    Index done() const { return all - missing - behind - drafted; }
    WordTally& operator+=(const WordTally& more);
    bool operator==(const WordTally&) const = default;

    Index all = 0, missing = 0, behind = 0, drafted = 0;
};

/// What one page, or all of them, has come to.
struct TranslationSurvey {
    WordTally words;
    bool hasWork = false;
    /// Without what is behind or only drafted, whose two sides may not say the same.
    TranslationMemory memory;
    /// Of imported memories.
    QList<Failure> failures;
};

/// Surveys a project again and again, reading only the pages that have changed. Any thread may use it.
class TranslationSurveyor {
public:
    TranslationSurvey surveyOf(const Project& project, python::Library& library, const Page& page);
    /// Of all pages, with what has been imported. Nothing if it was cancelled.
    std::optional<TranslationSurvey> surveyOf(const Project& project, const Progress& progress = {});

private:
    TranslationSurvey remembered(const QString& key, size_t inputs,
                                 const std::function<TranslationSurvey()>& make);

    std::mutex mutex_;
    QHash<QString, std::pair<size_t, TranslationSurvey>> known_;
};

} // namespace diglot
