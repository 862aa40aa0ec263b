#include "project/language_marks.h"
#include "project/pairing.h"
#include "project/sphinx_config.h"
#include "project/toctrees.h"
#include "storage/folder_walk.h"
#include "text/paths.h"

#include <QRegularExpression>
#include <QtConcurrentMap>

namespace diglot {
namespace {

// A pattern names a file or a folder. As in .gitignore, one of ours without a slash matches at any depth.
QList<QRegularExpression> exclusionsOf(const Project& project) {
    QStringList patterns;
    for (const QString& pattern : project.config.exclude)
        patterns.append(pattern.contains(u'/') ? pattern : "**/" + pattern);
    for (const auto& [folder, settings] : project.sphinxSettings.asKeyValueRange()) {
        for (const QString& pattern : settings.excludePatterns)
            patterns.append(joinPath(folder, pattern));
    }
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

QStringList choosePageFiles(const Project& project, QStringList files) {
    QStringList otherSuffixes;
    for (const SphinxSettings& settings : project.sphinxSettings)
        otherSuffixes += settings.sourceSuffixes;
    otherSuffixes.removeIf([](const QString& suffix) {
        return isPageFile("page" + suffix) || formatOf("page" + suffix) == Format::Python;
    });
    if (!otherSuffixes.isEmpty())
        files += walkFolder(project.files.root(), [&](const QString& name) {
                     return endsWithAny(name, otherSuffixes);
                 }).files;
    const QList<QRegularExpression> exclusions = exclusionsOf(project);
    const QStringList roots = project.config.docs.value_or(QStringList{QString()});
    files.removeIf([&](const QString& path) {
        const bool isPage =
            isPageFile(path) || (endsWithAny(path, otherSuffixes) &&
                                 endsWithAny(path, project.sphinxSettingsOf(path).sourceSuffixes));
        return !isPage ||
               std::ranges::none_of(roots, [&path](const QString& root) { return isWithin(root, path); }) ||
               std::ranges::any_of(exclusions, [&path](const QRegularExpression& each) {
                   return each.match(path).hasMatch();
               });
    });
    return files;
}

void readSphinxFolders(Project& project, const QStringList& files) {
    for (const QString& path : files) {
        if (fileNameOf(path) != u"conf.py")
            continue;
        const auto settings = readSphinxSettings(project.files, folderOf(path));
        if (!settings) {
            project.failures.append(settings.failure());
            continue;
        }
        project.sphinxSettings.insert(folderOf(path), *settings);
        for (const auto& inventory : settings->inventories) {
            if (const auto read = readInventory(project.files, inventory, project.inventories); !read)
                project.failures.append(read.failure());
        }
    }
}

// The folders that hold a package which lies in no other, the shallowest first.
QStringList findSourceRoots(const QStringList& files) {
    QSet<QString> packages;
    for (const QString& path : files) {
        if (fileNameOf(path) == u"__init__.py")
            packages.insert(folderOf(path));
    }
    QStringList roots{QString()};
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

// Those with a conf.py, those of one language, and the outermost ones with an index page.
QStringList findDocsRoots(const QStringList& files) {
    QSet<QString> roots;
    QStringList indexed;
    for (const QString& path : files) {
        const LanguageMarks marks = LanguageMarks::of(path);
        if (fileNameOf(path) == u"conf.py")
            roots.insert(folderOf(path));
        else if (isPageFile(path) && fileNameOf(marks.subject) == u"index")
            indexed.append(folderOf(path));
        if (marks.folderHasStem)
            roots += {marks.markedFolder, marks.plainFolder};
        else if (!marks.markedFolder.isEmpty() && marks.plainFolder == folderOf(marks.markedFolder))
            roots.insert(marks.markedFolder);
    }
    indexed.sort();
    for (const QString& folder : std::as_const(indexed)) {
        if (std::ranges::none_of(roots, [&folder](const QString& root) { return isWithin(root, folder); }))
            roots.insert(folder);
    }
    return roots.values();
}

void readFacts(Project& project, const QStringList& paths, const QMap<QString, PageFacts>& known,
               const Progress& progress) {
    // A tree takes some twenty times the memory of its file. Past this many characters, pages are read twice.
    constexpr qint64 mostKept = 48 << 20;
    std::atomic<qint64> room = project.keepsPages ? mostKept : 0;
    std::atomic<Index> done = 0;
    std::atomic<bool> cancelled = false;
    QList<PageFacts> facts = QtConcurrent::blockingMapped(paths, [&](const QString& path) {
        if (cancelled || (progress && !progress(++done, paths.size()))) {
            cancelled = true;
            return PageFacts();
        }
        const auto old = known.constFind(path);
        PageFacts read = old != known.cend() && !old->failure && old->stamp == project.files.stamp(path)
                             ? *old
                             : PageFacts::read(project.files, path, project.sphinxSettingsOf(path));
        if (read.kept && (project.files.unsaved().contains(path) || (room -= read.kept->text.size()) < 0))
            read.kept.reset();
        return read;
    });
    QHash<QString, int> signs;
    for (Index at = 0; at < paths.size(); ++at) {
        project.unknownNames += facts[at].unknownNames;
        if (facts[at].failure)
            project.failures.append(*facts[at].failure);
        for (const auto& [sign, count] : std::as_const(facts[at].signs).asKeyValueRange())
            signs[sign] += count;
        project.facts[paths[at]] = std::move(facts[at]);
    }
    if (project.config.dialect.isEmpty())
        project.adoptDialect(Dialect::detect(signs));
}

void describe(Page& page, const Project& project, python::Library& library) {
    const PageFacts english = project.facts.value(page.files.english);
    const PageFacts own = project.facts.value(page.key());
    page.isEditable = isEditablePageFile(page.key());
    page.title = own.title;
    if (!page.files.chinese.isEmpty()) {
        page.entries = own.entries;
    } else {
        for (const QString& name : english.autodocNames)
            page.entries.append({name});
    }
    page.entries = project.linked(page.entries, library);
    page.englishIsDocstrings = !page.entries.isEmpty() && (page.files.english.isEmpty() || english.isStub);
}

void indexPages(Project& project) {
    for (Index number = 0; number < project.pages.size(); ++number) {
        const Page& page = project.pages.at(number);
        for (const Language language : bothLanguages) {
            const QString& path = page.files[language];
            if (path.isEmpty())
                continue;
            project.pageNumbers.insert(path, number);
            for (const Referent& referent : project.facts.value(path).referents)
                project.index.add(path, language, referent, project.isInBuild(path, referent.conditions));
        }
        for (const Entry& entry : page.entries) {
            // An inherited method is on several pages. It belongs to the page of the class that defines it.
            const auto isOwn = [ending = u'.' + entry.docstring.section("::", -1)](const Entry& each) {
                return each.name.endsWith(ending);
            };
            const Page* claimed = project.pageOf(entry.docstring);
            const bool isFirst = !claimed || (isOwn(entry) && std::ranges::none_of(claimed->entries, isOwn));
            if (!entry.docstring.isEmpty() && isFirst)
                project.pageNumbers.insert(entry.docstring, number);
        }
    }
}

} // namespace

Project Project::scanned(const Progress& progress) const {
    Project project = open(files.root(), extraSources);
    project.modules = modules;
    project.history = history;
    project.keepsPages = keepsPages;
    project.tags = tags;
    project.habits.votes = habits.votes;
    project.files.setUnsaved(files.unsaved());
    modules->refresh(project.files);
    FolderListing listing = walkFolder(files.root(), [](const QString& name) {
        return isPageFile(name) || name == u"__init__.py" || name == u"conf.py";
    });
    std::ranges::copy_if(files.unsaved().keys(), std::back_inserter(listing.files), isPageFile);
    listing.files.removeDuplicates();
    project.failures += listing.failures;
    project.folders = listing.folders;
    for (const QString& root : project.config.docs.value_or(QStringList())) {
        if (!listing.folders.contains(root) && !listing.files.contains(root))
            project.failures.append(
                {configFileName,
                 Tr::tr("The docs folder “%1” is not in the project, or is hidden or ignored by git.")
                     .arg(root)});
    }
    if (!project.config.sources)
        project.sourceRoots += findSourceRoots(listing.files);
    project.sourceRoots.removeDuplicates();
    project.docsRoots = findDocsRoots(listing.files);
    readSphinxFolders(project, listing.files);
    readFacts(project, choosePageFiles(project, listing.files),
              project.sphinxSettings == sphinxSettings ? facts : QMap<QString, PageFacts>(), progress);
    python::Library library = project.library();
    QList<Page> found = pairFiles(project.facts, project.config.pairs);
    for (Page& page : found)
        describe(page, project, library);
    project.pages = found;
    project.failures += library.failures();
    indexPages(project);
    project.numbers = numberThroughToctrees(project);
    project.isScanned = true;
    return project;
}

} // namespace diglot
