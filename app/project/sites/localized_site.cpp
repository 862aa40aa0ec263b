#include "project/sites/localized_site.h"

#include "project/project.h"

namespace diglot {
namespace {

void keepPagesIn(const Pages& pages, Language language, QList<NavigationItem>& items, QSet<QString>& seen) {
    for (NavigationItem& item : items) {
        if (!pages.facts.contains(item.page) || pages.languageOf(item.page) != language ||
            seen.contains(item.page))
            item.page.clear();
        seen.insert(item.page);
        keepPagesIn(pages, language, item.items, seen);
    }
    items.removeIf([](const NavigationItem& item) { return item.page.isEmpty() && item.items.isEmpty(); });
}

} // namespace

LocalizedSite::LocalizedSite(const QString& folder, MarkupSettings markup, SiteLanguages languages)
    : MarkdownSite(folder, std::move(markup)), languages_(std::move(languages)),
      built_(joinPath(folder, ".built")) {}

std::optional<PagePlace> LocalizedSite::placeIn(const SiteLanguage& language, const QString& subject) const {
    const bool hasEither = languages_.of(Language::Chinese) || languages_.of(Language::English);
    if (!language.language && (hasEither || language.key != languages_.all.first().key))
        return PagePlace{.isLeftOut = true};
    if (!languages_.areBoth())
        return {};
    return PagePlace{folder + u'\n' + subject, language.language};
}

const SiteLanguage& LocalizedSite::builtFor(Language language) const {
    const SiteLanguage* own = languages_.of(language);
    return own ? *own : languages_.all.first();
}

QList<NavigationItem> LocalizedSite::onlyIn(const Project& project, Language language,
                                            QList<NavigationItem> items) {
    QSet<QString> seen;
    keepPagesIn(project.pages, language, items, seen);
    return items;
}

QString LocalizedSite::generatedAt(const QString& address) const {
    return joinPath(built_, address);
}

QString LocalizedSite::missing(const Project& project, const QString& path) {
    return path.isEmpty() || project.files.isFile(path) ? joinPath(path, "index.html") : path;
}

QString LocalizedSite::fileIn(const Project& project, const QStringList& folders, const QString& path) {
    for (const QString& each : folders) {
        if (const QString file = joinPath(each, "./" + path); project.files.isFile(file))
            return file;
    }
    return {};
}

Data LocalizedSite::frontMatterOf(const Project& project, const QString& page) {
    const auto facts = project.pages.facts.constFind(page);
    return facts == project.pages.facts.cend() ? Data() : facts->frontMatter;
}

Data LocalizedSite::frontMatterOfTarget(const Project& project, const QString& target, const QString& page,
                                        const QString& written) const {
    return frontMatterOf(project,
                         project.pages.facts.contains(target) ? target : linkedFile(project, written, page));
}

} // namespace diglot
