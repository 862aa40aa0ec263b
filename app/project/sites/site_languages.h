#pragma once

#include "text/language.h"
#include "text/range.h"

#include <QList>

#include <optional>

namespace diglot {

/// One of the languages that a site is built in.
struct SiteLanguage {
    /// As the configuration spells it.
    QString key;
    /// Nothing for a third language.
    std::optional<Language> language;
    /// What the addresses of its pages begin with.
    QString prefix;
};

/// The language that the first telling one of these tags and labels means, such as `zh-Hans` or `English`.
std::optional<Language> languageNamed(const QStringList& names);
/// Whether a folder's name is the tag of any language.
bool isLanguageTag(const QString& name);

/// The default one comes first.
struct SiteLanguages {
    /// A second Chinese or English one counts as a third language.
    void add(SiteLanguage added);
    const SiteLanguage* of(Language language) const;
    const SiteLanguage* named(const QString& key) const;
    /// By its prefix, or else the default one.
    const SiteLanguage& ofAddress(const QString& address) const;
    bool areBoth() const { return of(Language::Chinese) && of(Language::English); }

    QList<SiteLanguage> all;
};

} // namespace diglot
