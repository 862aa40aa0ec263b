#include "drafting/new_counterpart.h"

#include "assist/copying/copied_page.h"
#include "project/pairing.h"
#include "project/sites/locales.h"
#include "publish/extraction.h"
#include "text/paths.h"

#include <QFileInfo>

namespace diglot {

QString newCounterpartPath(const Project& project, const Page& page) {
    const Site& site = project.sites.of(page.key());
    if (const auto locale = page.kind == Page::Catalogue
                                ? Locale::find(project.files, site, otherLanguage(page.keyLanguage()))
                                : std::nullopt)
        return locale->translationOf(site, page.key()).path;
    const auto& declared = project.settings.config.pairs;
    const bool isDeclared = std::ranges::any_of(
        declared, [&page](const auto& pair) { return isWithin(pair[page.keyLanguage()], page.key()); });
    const QString path =
        isDeclared ? QString() : site.counterpartOf(page.key(), otherLanguage(page.keyLanguage()));
    return path.isEmpty() ? counterpartPath(page, project.pages.all, declared) : path;
}

Result<WorkspaceEdit> newCounterpart(const Project& project, const Page& page) {
    const QString path = newCounterpartPath(project, page);
    if (QFileInfo::exists(project.files.absolute(path)))
        return Failure{
            path,
            Tr::tr("This file exists already, but belongs to another page or is left out of the project.")};
    if (page.kind != Page::Catalogue)
        return copiedPage(project, page, path);
    const auto extraction = Extraction::of(project, {{}, page.key()});
    if (!extraction || !extraction->skipped.isEmpty())
        return extraction ? extraction->skipped.first() : extraction.failure();
    WorkspaceEdit created = extraction->changes;
    created.removeIf([&path](const FileChange& change) { return change.path != path; });
    if (created.isEmpty())
        return Failure{page.key(), Tr::tr("The page has no text to translate.")};
    return created;
}

} // namespace diglot
