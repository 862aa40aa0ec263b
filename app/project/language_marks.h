#pragma once

#include "text/language.h"
#include "text/range.h"

#include <optional>

namespace diglot {

/// What a path says about its language, as in `guide_cn.rst` or `docs/en/guide.md`.
struct LanguageMarks {
    static LanguageMarks of(const QString& path);

    std::optional<Language> language;
    /// Marked as a language that is neither Chinese nor English.
    bool isThirdLanguage = false;
    /// The path without marks or extension, which the files of a pair share.
    QString subject;
    /// The mark at the end of the file's name, such as `_cn`.
    QString suffix;
    /// The folder whose name is a mark, and that folder with the mark taken out.
    QString markedFolder;
    QString plainFolder;
    /// Whether that name is more than a mark, as `api_python_en` is.
    bool folderHasStem = false;
};

} // namespace diglot
