#pragma once

#include "project/sites/site.h"
#include "storage/project_files.h"
#include "text/document_id.h"
#include "text/language.h"

namespace diglot {

/// The catalogues that a site has for one language.
struct Locale {
    /// Nothing if the site has no folder for the language. Folders of other languages are never looked into.
    static std::optional<Locale> find(const ProjectFiles& files, const Site& site, Language language);
    /// Where a site that has none would get them. `code` is as in `zh_CN`.
    static Locale starting(const Site& site, const QString& code);
    /// Nothing for the code of a third language.
    static std::optional<Language> languageOf(const QString& code);

    /// The translation of one of the site's pages, whether its catalogue exists or not.
    DocumentId translationOf(const Site& site, const QString& page) const;
    QString code() const;

    /// Its `LC_MESSAGES`.
    QString folder;
    bool isCompact = true;
};

} // namespace diglot
