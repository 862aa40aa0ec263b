#include "project/project.h"

#include "containers/containers.h"
#include "project/language_marks.h"
#include "project/settings/permissions.h"
#include "project/translations/translation_cache.h"
#include "text/paths.h"

#include <QFileInfo>

namespace diglot {
namespace {

// Where the pages are MkDocs', a docstring is Markdown even if no page shows it yet.
const Site* siteOfAllDocstrings(const Sites& sites) {
    const Site* found = nullptr;
    for (const auto& site : sites.configured) {
        if (site->markup.flavour == Flavour::Common)
            return nullptr;
        if (site->markup.flavour == Flavour::PythonMarkdown &&
            (!found || site->markup.extensions.contains("plugin:mkdocstrings")))
            found = site.get();
    }
    return found;
}

} // namespace

Project Project::open(const QString& root, const QStringList& extraSources) {
    return of(ProjectFiles(root), extraSources);
}

Project Project::of(const ProjectFiles& files, const QStringList& extraSources) {
    Project project{ProjectFiles(files.root())};
    project.files.setSnapshot(files.snapshot());
    project.sources.extra = extraSources;
    project.sources.modules = python::makeModuleCache();
    project.translationCache = std::make_shared<TranslationCache>();
    for (const QString& folder : permittedFolders(project.files.root()) + extraSources)
        project.files.permit(folder);
    if (const auto config = readConfig(project.files)) {
        project.settings.config = *config;
        project.failures = config->notices;
    } else {
        project.settings.failure = config.failure();
        project.failures.append(config.failure());
    }
    for (const QString& source : project.settings.config.sources.value_or(QStringList{QString()})) {
        if (!QFileInfo(project.files.absolute(source)).isDir()) {
            project.failures.append(
                {configFileName, Tr::tr("The Python source folder “%1” does not exist.").arg(source)});
        } else if (!project.files.locate(source)) {
            project.sources.withheld.append(source);
            project.failures.append(
                {configFileName,
                 Tr::tr(
                     "The Python source folder “%1” lies outside the project, and is not read until you allow it: in the window, or with --source.")
                     .arg(source)});
        } else {
            project.sources.roots.append(project.files.relative(project.files.absolute(source)));
        }
    }
    for (const QString& source : extraSources)
        project.sources.roots.append(project.files.relative(source));
    if (const auto adopted = project.settings.adoptDialect(Dialect::preset(project.settings.config.dialect));
        !adopted)
        project.failures.append(adopted.failure());
    return project;
}

Result<QString> Project::textOf(const QString& path) const {
    if (const auto catalogue = pages.catalogues.constFind(path);
        catalogue != pages.catalogues.cend() && catalogue->content && catalogue->stamp == files.stamp(path))
        return (*catalogue->content)->text;
    const auto known = pages.facts.constFind(path);
    const bool isKept =
        known != pages.facts.cend() && known->kept && !isContained(path) && !files.unsaved().contains(path);
    return isKept ? known->kept->text : files.text(path);
}

DocumentId Project::completed(const DocumentId& document) const {
    const Page* page = document.part ? pages.of(document) : nullptr;
    DocumentId id = document;
    if (page && page->kind == Page::Catalogue && !isPython(formatOf(document.path)))
        id.original = page->key();
    return id;
}

Page Project::pageFor(const DocumentId& document) const {
    if (const Page* page = pages.of(document))
        return *page;
    if (isPython(formatOf(document)))
        return Page::ofPython(document);
    const QString& path = document.path;
    Page page;
    std::optional<Language> language = LanguageMarks::of(path).language;
    // Only a scan finds the page that a part of a catalogue translates.
    if (!isEditablePageFile(path) || document.part) {
        page.kind = Page::Unread;
        page.parts.english = document.part;
        language = Language::English;
    } else if (!language) {
        language = PageFacts::read(files, path, sites).language;
    }
    page.files[language.value_or(Language::English)] = path;
    return page;
}

const Site& Project::siteOf(const DocumentId& document) const {
    const Page* page = document.part ? pages.of(document) : nullptr;
    const Site& site = sites.of(page ? page->key() : document.home());
    const Site* markdown = page || !isPython(formatOf(document)) ? nullptr : siteOfAllDocstrings(sites);
    return markdown ? *markdown : site;
}

QList<Landmark> Project::landmarksInBuild(const QString& path) const {
    QList<Landmark> landmarks = pages.facts.value(path).landmarks;
    landmarks.removeIf([&](const Landmark& each) { return !sites.isInBuild(path, each.conditions); });
    return landmarks;
}

QList<Entry> Project::linked(QList<Entry> entries, python::Library& library) const {
    if (!settings.dialect.methodsAreHeadings)
        entries.removeIf([](const Entry& entry) { return entry.isHeading; });
    for (Entry& entry : entries) {
        if (const python::Symbol symbol = library.find(entry.name))
            entry.docstring = library.documentationOf(symbol).holder.docstringId();
    }
    return entries;
}

Config Project::foundConfig() const {
    Config found = settings.config;
    if (!found.docs) {
        QStringList tops;
        for (const QString& path : pages.facts.keys())
            tops.append(folderOf(path).section(u'/', 0, 0));
        tops.removeDuplicates();
        found.docs = tops.isEmpty() || tops.contains(QString()) ? QStringList{QString()} : tops;
    }
    found.sources = settings.config.sources.value_or(QStringList()) + sources.roots;
    found.sources->removeDuplicates();
    found.dialect = settings.dialect.name;
    return found;
}

} // namespace diglot
