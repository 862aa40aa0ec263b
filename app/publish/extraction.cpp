#include "publish/extraction.h"

#include "containers/catalogues/catalogue_draft.h"
#include "containers/catalogues/catalogue_update.h"
#include "containers/catalogues/locations.h"
#include "project/sites/locales.h"
#include "project/translations/catalogue_pages.h"
#include "project/unseen_files.h"
#include "resolve/originals.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QtConcurrentMap>

namespace diglot {
namespace {

/// One catalogue, and the pages that it translates.
struct Domain {
    QString path;
    QString language;
    const Site* site;
    QStringList pages;
};

// The first whose generator knows catalogues, or null.
const Site* catalogueSiteOf(const Project& project) {
    const auto found = std::ranges::find_if(
        project.sites.configured, [](const auto& site) { return site->markup.flavour == Flavour::Common; });
    return found == project.sites.configured.end() ? nullptr : found->get();
}

// The source's own language gets no catalogue that it does not have, unless it is asked for.
QList<Domain> domainsOf(const Project& project, const Extraction::Scope& scope) {
    QMap<QString, Domain> domains;
    for (const auto& site : project.sites.configured) {
        QStringList pages = project.pages.facts.keys();
        pages.removeIf([&](const QString& path) {
            return !mayHaveMessages(project, path) || &project.sites.of(path) != site.get();
        });
        const Language source = sourceLanguageOf(project, *site);
        for (const Language language : bothLanguages) {
            const bool isAsked = Locale::languageOf(scope.starting) == language;
            const auto found = Locale::find(project.files, *site, language);
            if (!found && !isAsked)
                continue;
            const Locale locale = found ? *found : Locale::starting(*site, scope.starting);
            for (const QString& path : std::as_const(pages)) {
                const QString catalogue = locale.translationOf(*site, path).path;
                if (!domains.contains(catalogue) &&
                    (language != source || isAsked || project.files.isFile(catalogue)))
                    domains.insert(catalogue, {catalogue, locale.code(), site.get()});
                if (domains.contains(catalogue))
                    domains[catalogue].pages.append(path);
            }
        }
    }
    domains.removeIf([&scope](const auto& each) {
        return !scope.page.isEmpty() && !each.value().pages.contains(scope.page);
    });
    return domains.values();
}

// A page that is not among a catalogue's may be a notebook, or one that the build writes. Autosummary names
// those after their objects.
bool isLostPage(const Project& project, const Site& site, const QMultiHash<QString, QString>& pagesByName,
                const QString& file) {
    const QString tail = file.section("../", -1);
    const auto mayBeMade = [&](const QString& folder) {
        return mayExistInBuild(project, joinPath(folder, tail));
    };
    const auto summarizes = [](const PageFacts& facts) { return !facts.summarized.isEmpty(); };
    return (formatOf(file) == Format::Rst || formatOf(file) == Format::Markdown) &&
           std::ranges::none_of(pagesByName.values(fileNameOf(file)),
                                [&file](const QString& path) { return mayLocate(file, path); }) &&
           !mayBeMade(site.folder) && !mayBeMade(folderOf(site.folder)) &&
           !(withoutExtension(fileNameOf(file)).contains(u'.') &&
             std::ranges::any_of(project.pages.facts, summarizes));
}

struct Outcome {
    Result<FileChange> change;
    QString summary;
};

using Originals = QHash<QString, Result<std::shared_ptr<const OriginalPage>>>;

Outcome update(const Project& project, const Domain& domain, const Originals& originals,
               const QMultiHash<QString, QString>& pagesByName) {
    const bool exists = project.files.isFile(domain.path);
    const auto text = exists ? project.textOf(domain.path)
                             : catalogueHeader(domain.site->catalogueLayout.projectName, domain.language);
    const auto catalogue = text ? catalogueOf(project, domain.path, *text) : text.failure();
    if (!catalogue)
        return {catalogue.failure()};
    if (const auto damaged =
            std::ranges::find(std::as_const((*catalogue)->entries), true, &CatalogueEntry::isDamaged);
        damaged != (*catalogue)->entries.end())
        return {
            Failure{domain.path,
                    Tr::tr("This message has a mistake that an update would make worse. Repair it first."),
                    LineIndex(*text).lineOf(damaged->idLines.begin) + 1}};
    QList<std::shared_ptr<const OriginalPage>> pages;
    for (const QString& path : domain.pages) {
        const auto page = originals.value(path);
        if (!page)
            return {page.failure()};
        pages.append(*page);
    }
    const auto isGone = [&](const QString& file) {
        return isLostPage(project, *domain.site, pagesByName, file);
    };
    const CatalogueUpdate updated = CatalogueUpdate::of(*catalogue, pages, isGone);
    // A page with no message gets no catalogue.
    const bool isNeeded = exists || updated.added > 0;
    return {FileChange{domain.path, exists ? std::optional(*text) : std::nullopt,
                       isNeeded ? std::optional(updated.text) : std::nullopt},
            Tr::tr("%1: %2 new, %3 fuzzy, %4 obsolete")
                .arg(domain.path, QString::number(updated.added), QString::number(updated.fuzzy),
                     QString::number(updated.obsolete))};
}

} // namespace

Result<Extraction> Extraction::of(const Project& project, const Scope& scope, const Progress& progress) {
    if (!scope.starting.isEmpty() && !Locale::languageOf(scope.starting))
        return Failure{
            {},
            Tr::tr("“%1” is no code of Simplified Chinese or English. Try zh_CN or en.").arg(scope.starting)};
    if (!catalogueSiteOf(project))
        return Failure{{}, Tr::tr("Catalogues belong to a Sphinx site, and the project has no conf.py.")};
    const QList<Domain> domains = domainsOf(project, scope);
    if (domains.isEmpty())
        return Failure{
            {},
            scope.starting.isEmpty()
                ? Tr::tr("The project has no Chinese or English catalogue. Start one with --language %1.")
                      .arg(startingLanguageOf(project))
                : Tr::tr("The project has no page to translate.")};
    QMultiHash<QString, QString> pagesByName;
    for (const QString& path : project.pages.facts.keys())
        pagesByName.insert(fileNameOf(path), path);
    QStringList paths;
    for (const Domain& domain : domains)
        paths += domain.pages;
    paths.removeDuplicates();
    std::atomic<Index> done = 0;
    const QList<Originals::mapped_type> read = QtConcurrent::blockingMapped(paths, [&](const QString& path) {
        return !progress || progress(++done, paths.size()) ? originalOf(project, path) : Failure();
    });
    Originals originals;
    for (Index at = 0; at < paths.size(); ++at)
        originals.insert(paths[at], read[at]);
    const QList<Outcome> outcomes = QtConcurrent::blockingMapped(
        domains, [&](const Domain& domain) { return update(project, domain, originals, pagesByName); });
    Extraction extraction;
    for (const auto& [change, summary] : outcomes) {
        if (!change) {
            extraction.skipped.append(change.failure());
        } else if (change->before != change->after) {
            extraction.changes.append(*change);
            extraction.summaries.append(summary);
        }
    }
    return extraction;
}

WorkspaceEdit translationsFollowing(const Project& project, const QString& path) {
    Project after = project;
    QMap<QString, FileChange> changes;
    for (const Page& page : project.pages.all) {
        if (page.kind != Page::Catalogue)
            continue;
        const PageFacts facts = project.pages.facts.value(page.key());
        const bool mayShowDocstring = formatOf(path) == Format::Python &&
                                      !(facts.autodocNames + facts.wholeModules + facts.summarized).isEmpty();
        if (page.key() != path && !facts.includes.contains(path) && !mayShowDocstring)
            continue;
        for (const Language language : bothLanguages) {
            const DocumentId id = page.published(language);
            const auto translation = id.original.isEmpty() ? Failure() : translationOf(after, id);
            const QString text = translation ? withRewordingsFollowed(*translation) : QString();
            if (!translation || text == translation->catalogue->text)
                continue;
            changes.insert(
                id.path,
                {id.path, changes.contains(id.path) ? changes[id.path].before : translation->catalogue->text,
                 text});
            QHash<QString, QString> unsaved = after.files.unsaved();
            unsaved.insert(id.path, text);
            after.files.setUnsaved(unsaved);
        }
    }
    return changes.values();
}

QString startingLanguageOf(const Project& project) {
    const Site* site = catalogueSiteOf(project);
    return site && sourceLanguageOf(project, *site) == Language::Chinese ? "en" : "zh_CN";
}

} // namespace diglot
