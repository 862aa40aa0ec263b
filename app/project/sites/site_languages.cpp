#include "project/sites/site_languages.h"

#include "project/language_marks.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {

std::optional<Language> languageNamed(const QStringList& names) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression traditional(R"(\Azh[-_](?:tw|hk|mo|hant)|繁|正體)", anyCase);
    static const QRegularExpression chinese(R"(\A(?:zh|cn|chs?)(?:[-_]|\z)|chinese|中文|简体)", anyCase);
    static const QRegularExpression english(R"(\Aen(?:[-_]|\z)|english|英文)", anyCase);
    for (const QString& name : names) {
        if (name.contains(traditional))
            break;
        if (name.contains(chinese))
            return Language::Chinese;
        if (name.contains(english))
            return Language::English;
        if (isLanguageTag(name))
            break;
    }
    return {};
}

bool isLanguageTag(const QString& name) {
    const LanguageMarks marks = LanguageMarks::of(name + "/page");
    return (marks.language || marks.isThirdLanguage) && !marks.folderHasStem;
}

void SiteLanguages::add(SiteLanguage added) {
    if (named(added.key))
        return;
    if (added.language && of(*added.language))
        added.language.reset();
    all.append(added);
}

const SiteLanguage* SiteLanguages::of(Language language) const {
    const auto found = std::ranges::find(all, std::optional(language), &SiteLanguage::language);
    return found == all.end() ? nullptr : &*found;
}

const SiteLanguage* SiteLanguages::named(const QString& key) const {
    const auto found = std::ranges::find(all, key, &SiteLanguage::key);
    return found == all.end() ? nullptr : &*found;
}

const SiteLanguage& SiteLanguages::ofAddress(const QString& address) const {
    const auto found = std::ranges::find_if(all, [&address](const SiteLanguage& each) {
        return !each.prefix.isEmpty() && isWithin(each.prefix, address);
    });
    return found == all.end() ? all.first() : *found;
}

} // namespace diglot
