#include "project/sites/locales.h"

#include "text/paths.h"

#include <QDir>

namespace diglot {
namespace {

// The most usual first. Traditional Chinese is another language.
const PerLanguage<QStringList> codes{
    {"zh_CN", "zh_Hans", "zh_Hans_CN", "zh", "zh-CN", "zh_cn", "zh-cn", "zh-Hans", "cn"},
    {"en", "en_US", "en_GB", "en-US", "en_us", "en-us"}};

QString messagesFolder(const QString& locales, const QString& code) {
    return joinPath(locales, code + "/LC_MESSAGES");
}

} // namespace

std::optional<Locale> Locale::find(const ProjectFiles& files, const Site& site, Language language) {
    const CatalogueLayout& layout = site.catalogueLayout;
    for (const QString& locales : layout.folders) {
        for (const QString& code : files.isFolder(locales) ? codes[language] : QStringList()) {
            if (const QString folder = messagesFolder(locales, code); files.isFolder(folder))
                return Locale{folder,
                              layout.isCompact
                                  ? *layout.isCompact
                                  : QDir(files.absolute(folder)).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot)};
        }
    }
    return {};
}

Locale Locale::starting(const Site& site, const QString& code) {
    return {messagesFolder(site.catalogueLayout.folders.value(0), code),
            site.catalogueLayout.isCompact.value_or(true)};
}

std::optional<Language> Locale::languageOf(const QString& code) {
    for (const Language language : bothLanguages) {
        if (codes[language].contains(code))
            return language;
    }
    return {};
}

DocumentId Locale::translationOf(const Site& site, const QString& page) const {
    const QString name = withoutExtension(relativePath(site.folder, page));
    const QString& shared = site.catalogueLayout.domain;
    DocumentId id{joinPath(folder, (!shared.isEmpty() ? shared
                                    : isCompact       ? name.section(u'/', 0, 0)
                                                      : name) +
                                       ".po"),
                  name};
    id.original = page;
    return id;
}

QString Locale::code() const {
    return fileNameOf(folderOf(folder));
}

} // namespace diglot
