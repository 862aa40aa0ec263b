#include "project/sites/localized_site.h"

#include "project/project.h"

#include <QRegularExpression>

namespace diglot {

SitePointers LocalizedSite::readAll(QStringList folders, const Reader& read) {
    static const QRegularExpression sample(
        R"((?:\A|/)(?:_*(?:tests?|fixtures?)_*|testdata|e2e|templates?)(?:/|\z))");
    // A project template's configuration cannot be read until it is filled in.
    folders.removeIf([](const QString& folder) { return folder.contains(u"{{"); });
    folders.sort();
    folders.removeDuplicates();
    const QStringList samples = folders.filter(sample);
    const bool hasManual = samples.size() < folders.size();
    SitePointers sites;
    QStringList pageless = hasManual ? samples : QStringList();
    for (const QString& folder : std::as_const(folders)) {
        if (std::ranges::any_of(pageless, [&folder](const QString& each) { return isWithin(each, folder); }))
            continue;
        if (const auto site = read(folder)) {
            pageless += site->pagelessFolders_;
            site->pagelessFolders_ += hasManual && sites.isEmpty() ? samples : QStringList();
            sites.append(site);
        }
    }
    return sites;
}

LocalizedSite::LocalizedSite(const QString& folder, MarkupSettings markup, SiteLanguages languages)
    : MarkdownSite(folder, std::move(markup)), languages_(std::move(languages)),
      built_(joinPath(folder, ".built")) {}

bool LocalizedSite::isLeftOut(const SiteLanguage& language) const {
    const bool hasEither = languages_.of(Language::Chinese) || languages_.of(Language::English);
    return !language.language && (hasEither || language.key != languages_.all.first().key);
}

std::optional<PagePlace> LocalizedSite::placeIn(const SiteLanguage& language, const QString& subject) const {
    if (isLeftOut(language))
        return PagePlace{.isLeftOut = true};
    if (!languages_.areBoth())
        return {};
    return PagePlace{folder + u'\n' + subject, language.language};
}

const SiteLanguage& LocalizedSite::builtFor(Language language) const {
    const SiteLanguage* own = languages_.of(language);
    return own ? *own : languages_.all.first();
}

QString LocalizedSite::generatedAt(const QString& address) const {
    return joinPath(built_, "./" + address);
}

QString LocalizedSite::missing(const Project& project, const QString& path) {
    QString dead = path;
    while (dead.isEmpty() || project.files.isFile(dead))
        dead = joinPath(dead, "index.html");
    return dead;
}

QString LocalizedSite::fileIn(const Project& project, const QStringList& folders, const QString& path) {
    for (const QString& each : folders) {
        if (QString file = joinPath(each, "./" + path); project.files.isFile(file))
            return file;
    }
    return {};
}

QString LocalizedSite::firstArriving(const Project& project, const QString& target, const QString& page,
                                     const QStringList& links) const {
    const auto found = std::ranges::find_if(
        links, [&](const QString& link) { return linkedFile(project, link, page) == target; });
    return found == links.end() ? links.value(0) : *found;
}

Data frontMatterOf(const Project& project, const QString& page) {
    const auto facts = project.pages.facts.constFind(page);
    return facts == project.pages.facts.cend() ? Data() : facts->frontMatter;
}

QStringList pagesWithin(const Project& project, const QString& folder) {
    const auto& facts = project.pages.facts;
    const QString start = folder.isEmpty() ? folder : folder + u'/';
    QStringList pages;
    for (auto page = facts.lowerBound(start); page != facts.cend() && page.key().startsWith(start); ++page)
        pages.append(page.key());
    return pages;
}

bool mentions(const ProjectFiles& files, const QStringList& paths, const QRegularExpression& pattern) {
    return std::ranges::any_of(paths, [&](const QString& path) {
        const auto text = files.text(path);
        return text && text->contains(pattern);
    });
}

} // namespace diglot
