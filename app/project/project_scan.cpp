#include "project/cache/facts_cache.h"
#include "project/mkdocstrings/shown_entries.h"
#include "project/pairing.h"
#include "project/sites/toctrees.h"
#include "project/translations/catalogue_pages.h"
#include "storage/folder_walk.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QtConcurrentMap>

namespace diglot {
namespace {

// A pattern names a file or a folder. As in .gitignore, one of ours without a slash matches at any depth.
QList<QRegularExpression> exclusionsOf(const Project& project) {
    QStringList patterns;
    for (const QString& pattern : project.settings.config.exclude)
        patterns.append(pattern.contains(u'/') ? pattern : "**/" + pattern);
    for (const auto& site : project.sites.configured)
        patterns += site->excludedPaths();
    // Sphinx keeps Jinja templates with page extensions there.
    patterns.append("**/_templates");
    QList<QRegularExpression> exclusions;
    for (const QString& pattern : std::as_const(patterns))
        exclusions << pathPattern(pattern) << pathPattern(pattern + "/**");
    return exclusions;
}

bool endsWithAny(const QString& path, const QStringList& suffixes) {
    return std::ranges::any_of(suffixes, [&path](const QString& suffix) { return path.endsWith(suffix); });
}

// Beside a Markdown site, such a file is the input of a test, and may be broken on purpose.
bool isTestData(const Project& project, const QString& path) {
    static const QRegularExpression tested(
        R"((?:\A|/)(?:tests?|__tests__|testdata|_*fixtures_*)/(?!.*README[^/]*\z))");
    const auto isMarkdownSite = [](const auto& site) { return site->markup.flavour != Flavour::Common; };
    return !project.settings.config.docs && path.contains(tested) &&
           std::ranges::any_of(project.sites.configured, isMarkdownSite) &&
           std::ranges::none_of(project.sites.configured,
                                [&path](const auto& site) { return site->holds(path); });
}

QStringList choosePageFiles(const Project& project, QStringList files) {
    QStringList otherSuffixes;
    for (const auto& site : project.sites.configured)
        otherSuffixes += site->pageEndings();
    otherSuffixes.removeIf([](const QString& suffix) {
        return isPageFile("page" + suffix) || formatOf(QString("page" + suffix)) == Format::Python;
    });
    if (!otherSuffixes.isEmpty())
        files += walkFolder(project.files.root(), [&](const QString& name) {
                     return endsWithAny(name, otherSuffixes);
                 }).files;
    const QList<QRegularExpression> exclusions = exclusionsOf(project);
    const QStringList roots = project.settings.config.docs.value_or(QStringList{QString()});
    files.removeIf([&](const QString& path) {
        const bool isPage = isPageFile(path) || (endsWithAny(path, otherSuffixes) &&
                                                 endsWithAny(path, project.sites.of(path).pageEndings()));
        return !isPage || project.sites.of(path).placeOf(path).value_or(PagePlace()).isLeftOut ||
               isTestData(project, path) ||
               std::ranges::none_of(roots, [&path](const QString& root) { return isWithin(root, path); }) ||
               std::ranges::any_of(exclusions, [&path](const QRegularExpression& each) {
                   return each.match(path).hasMatch();
               });
    });
    return files;
}

// The folders that hold a package which lies in no other, the shallowest first.
QStringList findSourceRoots(const QStringList& files) {
    QSet<QString> packages;
    for (const QString& path : files) {
        if (fileNameOf(path) == u"__init__.py")
            packages.insert(folderOf(path));
    }
    QStringList roots;
    for (const QString& package : std::as_const(packages)) {
        QString above = folderOf(package);
        while (!above.isEmpty() && !packages.contains(above))
            above = folderOf(above);
        if (above.isEmpty())
            roots.append(folderOf(package));
    }
    roots.removeDuplicates();
    std::ranges::sort(roots, {}, [](const QString& root) { return std::pair(root.count(u'/'), root); });
    return roots;
}

void readFacts(Project& project, const QStringList& paths, const QMap<QString, PageFacts>& known,
               const Progress& progress) {
    // A tree takes some twenty times the memory of its file. Past this many characters, pages are read twice.
    constexpr qint64 mostKept = 48 << 20;
    std::atomic<qint64> room = project.keepsPages ? mostKept : 0;
    std::atomic<Index> done = 0;
    std::atomic<bool> cancelled = false;
    // A later scan reads only the few pages that have changed, and one that keeps trees must parse them all.
    std::optional<FactsCache> cache;
    if (known.isEmpty() && !project.keepsPages)
        cache.emplace(project.files, project.sites);
    QList<PageFacts> facts = QtConcurrent::blockingMapped(paths, [&](const QString& path) {
        if (cancelled || (progress && !progress(++done, paths.size()))) {
            cancelled = true;
            return PageFacts();
        }
        const auto old = known.constFind(path);
        PageFacts read = old != known.cend() && old->isCurrent(project.files, path) ? *old
                         : cache                                                    ? cache->read(path)
                                 : PageFacts::read(project.files, path, project.sites);
        if (read.kept && (project.files.unsaved().contains(path) || (room -= read.kept->text.size()) < 0))
            read.kept.reset();
        return read;
    });
    QHash<QString, int> signs;
    QHash<QString, QList<Index>> slips;
    for (Index at = 0; at < paths.size(); ++at) {
        project.index.unknownNames += facts[at].unknownNames;
        for (const auto& [name, count] : std::as_const(facts[at].slips).asKeyValueRange())
            slips[name].append(count);
        if (facts[at].failure)
            project.failures.append(*facts[at].failure);
        for (const auto& [sign, count] : std::as_const(facts[at].signs).asKeyValueRange())
            signs[sign] += count;
        project.pages.facts[paths[at]] = std::move(facts[at]);
    }
    // A name in constant use is no slip: it is on several pages, and not just once in each language.
    for (const auto& [name, counts] : std::as_const(slips).asKeyValueRange()) {
        if (counts.size() > 2 || (counts.size() > 1 && counts[0] + counts[1] > 4))
            project.index.unknownNames.insert(name);
    }
    for (const QString& name : project.settings.config.markup)
        project.index.unknownNames.remove(name);
    // Opening the project has reported what can fail here.
    if (project.settings.config.dialect.isEmpty())
        std::ignore = project.settings.adoptDialect(Dialect::detect(signs));
}

void describe(Page& page, const Project& project, python::Library& library) {
    const PageFacts own = project.pages.facts.value(page.key());
    page.title = own.title;
    if (page.keyLanguage() == Language::Chinese)
        page.entries = own.entries;
    const bool hasAutodoc = project.sites.of(page.key()).markup.flavour == Flavour::Common;
    if (hasAutodoc && (page.keyLanguage() == Language::English ||
                       (page.kind == Page::Catalogue && page.entries.isEmpty()))) {
        for (const QString& name : own.autodocNames)
            page.entries.append({name});
    }
    page.entries = project.linked(page.entries, library);
    if (page.kind == Page::Catalogue)
        return;
    if (!isEditablePageFile(page.key()))
        page.kind = Page::Unread;
    else if (!page.entries.isEmpty() &&
             (page.files.english.isEmpty() || project.pages.facts.value(page.files.english).isStub))
        page.kind = Page::ApiEntries;
    else
        page.kind = page.sideWithoutFile() ? Page::OneLanguage : Page::PairedFiles;
}

// A page's main address wins over another's further one.
void indexAddresses(Project& project) {
    for (const auto& [path, facts] : std::as_const(project.pages.facts).asKeyValueRange()) {
        const Site& site = project.sites.of(path);
        const QStringList addresses = site.addressesOf(path, facts.frontMatter);
        for (const QString& address : addresses) {
            QString& page = project.index.addresses[site.folder][address];
            if (page.isEmpty() || address == addresses.first())
                page = path;
        }
    }
}

void indexPages(Project& project) {
    for (Index number = 0; number < project.pages.all.size(); ++number) {
        const Page& page = project.pages.all.at(number);
        for (const Language language : bothLanguages) {
            const QString& path = page.files[language];
            if (path.isEmpty())
                continue;
            for (const DocumentId& id : {page.own(language), page.published(language)}) {
                project.pages.numbers.insert(id, number);
                // A catalogue as a whole opens with the first page that it translates.
                if (!project.pages.numbers.contains(id.path))
                    project.pages.numbers.insert(id.path, number);
            }
            for (const Referent& referent : project.pages.facts.value(path).referents)
                project.index.references.add(path, language, referent,
                                             project.sites.isInBuild(path, referent.conditions));
        }
        for (const Entry& entry : page.entries) {
            // An inherited method is on several pages. It belongs to the page of the class that defines it.
            const auto isOwn = [ending = u'.' + entry.docstring.part.value_or(QString())](const Entry& each) {
                return each.name.endsWith(ending);
            };
            const Page* claimed = project.pages.of(entry.docstring);
            const bool isFirst = !claimed || (isOwn(entry) && std::ranges::none_of(claimed->entries, isOwn));
            if (!entry.docstring.isEmpty() && isFirst)
                project.pages.numbers.insert(entry.docstring, number);
        }
    }
}

} // namespace

Project Project::scanned(const Progress& progress) const {
    Project project = of(files, sources.extra);
    project.sources.modules = sources.modules;
    project.history = history;
    project.keepsPages = keepsPages;
    project.settings.habits.votes = settings.habits.votes;
    project.files.setUnsaved(files.unsaved());
    sources.modules->refresh(project.files);
    const auto isWanted = [](const QString& name) {
        return isPageFile(name) || name == u"__init__.py" || Sites::isConfiguration(name);
    };
    FolderListing listing = walkFolder(files.root(), isWanted);
    std::ranges::copy_if(files.unsaved().keys(), std::back_inserter(listing.files), isPageFile);
    for (const auto& [path, bytes] : files.snapshot().asKeyValueRange()) {
        if (bytes && isWanted(fileNameOf(path)) && !(u'/' + path).contains(u"/."))
            listing.files.append(path);
    }
    listing.files.removeIf(
        [this](const QString& path) { return !files.snapshot().value(path, QByteArray()); });
    listing.files.removeDuplicates();
    project.failures += listing.failures;
    project.folders = listing.folders;
    for (const QString& root : project.settings.config.docs.value_or(QStringList())) {
        if (!listing.folders.contains(root) && !listing.files.contains(root))
            project.failures.append(
                {configFileName,
                 Tr::tr("The docs folder “%1” is not in the project, or is hidden or ignored by git.")
                     .arg(root)});
    }
    project.sources.inUse = project.sources.roots;
    if (!project.settings.config.sources) {
        const QStringList found = findSourceRoots(listing.files);
        project.sources.roots += found;
        project.sources.inUse.removeAll(QString());
        project.sources.inUse += found;
    }
    project.sources.inUse.removeDuplicates();
    project.sites = Sites::find(project.files, listing.files, project.settings.config.site, project.failures);
    project.sites.chosenTags = sites.chosenTags;
    for (const auto& site : std::as_const(project.sites.configured)) {
        project.failures += site->readInventories(project.files, project.index.inventories);
        if (!project.settings.config.sources)
            project.sources.roots += site->sourceRoots + mkdocstrings::sourceRootsOf(site->markup);
    }
    project.sources.roots.removeDuplicates();
    readFacts(project, choosePageFiles(project, listing.files),
              project.sites.readLike(sites) ? pages.facts : QMap<QString, PageFacts>(), progress);
    indexAddresses(project);
    python::Library library = project.library();
    QList<Page> found = pairFiles(project.pages.facts, project.settings.config.pairs, project.sites);
    pairWithCatalogues(project, found, project.sites.readLike(sites) ? pages : Pages());
    for (Page& page : found) {
        describe(page, project, library);
        mkdocstrings::addShownEntries(project, library, page);
    }
    project.pages.all = found;
    project.failures += library.failures();
    indexPages(project);
    project.index.captionNumbers = numberThroughToctrees(project);
    project.isScanned = true;
    return project;
}

} // namespace diglot
