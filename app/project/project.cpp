#include "project/project.h"

#include "markup/conditions.h"
#include "project/language_marks.h"
#include "project/permissions.h"
#include "text/address.h"
#include "text/paths.h"

#include <QFileInfo>

namespace diglot {

Project Project::open(const QString& root, const QStringList& extraSources) {
    Project project{ProjectFiles(root), extraSources};
    project.modules = python::makeModuleCache();
    for (const QString& folder : permittedFolders(project.files.root()) + extraSources)
        project.files.permit(folder);
    if (const auto config = readConfig(project.files)) {
        project.config = *config;
        project.failures = config->notices;
    } else {
        project.configFailure = config.failure();
        project.failures.append(config.failure());
    }
    for (const QString& source : project.config.sources.value_or(QStringList{QString()})) {
        if (!QFileInfo(project.files.absolute(source)).isDir()) {
            project.failures.append(
                {configFileName, Tr::tr("The Python source folder “%1” does not exist.").arg(source)});
        } else if (!project.files.locate(source)) {
            project.withheldSources.append(source);
            project.failures.append(
                {configFileName,
                 Tr::tr(
                     "The Python source folder “%1” lies outside the project, and is not read until you allow it: in the window, or with --source.")
                     .arg(source)});
        } else {
            project.sourceRoots.append(project.files.relative(project.files.absolute(source)));
        }
    }
    for (const QString& source : extraSources)
        project.sourceRoots.append(project.files.relative(source));
    project.adoptDialect(Dialect::preset(project.config.dialect));
    return project;
}

void Project::adoptDialect(const Dialect& preset) {
    dialect = preset;
    if (const auto own = readUserSnippets())
        dialect.extend(*own);
    else if (!failures.contains(own.failure()))
        failures.append(own.failure());
    dialect.extend(config.dialectTables);
    habits.assumed = dialect.habits;
    habits.declared = config.habits;
}

Result<QString> Project::textOf(const QString& path) const {
    const auto known = facts.constFind(path);
    const bool isKept = known != facts.cend() && known->kept && !files.unsaved().contains(path);
    return isKept ? known->kept->text : files.text(path);
}

const Page* Project::pageOf(const QString& address) const {
    const Index number = pageNumbers.value(address, -1);
    return number < 0 ? nullptr : &pages[number];
}

Page Project::pageFor(const QString& address) const {
    if (const Page* page = pageOf(address))
        return *page;
    Page page;
    page.isEditable = isEditablePageFile(address) || !isPageFile(address);
    std::optional<Language> language = LanguageMarks::of(address).language;
    if (!isEditablePageFile(address))
        language = Language::English;
    else if (!language)
        language = PageFacts::read(files, address).language;
    page.files[language.value_or(Language::English)] = address;
    return page;
}

Language Project::languageOf(const QString& address) const {
    const Page* page = pageOf(address);
    const bool isChinese =
        page ? page->files.chinese == address : LanguageMarks::of(address).language == Language::Chinese;
    return isChinese ? Language::Chinese : Language::English;
}

QString Project::docsRootOf(const QString& path) const {
    QString nearest;
    for (const QString& root : docsRoots) {
        if (isWithin(root, path) && root.size() > nearest.size())
            nearest = root;
    }
    return nearest;
}

std::optional<QString> Project::sphinxFolderOf(const QString& path) const {
    std::optional<QString> nearest;
    // In sorted order, a folder comes after those that hold it.
    for (auto folder = sphinxSettings.keyBegin(); folder != sphinxSettings.keyEnd(); ++folder)
        nearest = isWithin(*folder, path) ? *folder : nearest;
    return nearest;
}

const SphinxSettings& Project::sphinxSettingsOf(const QString& address) const {
    static const SphinxSettings defaults;
    const Page* page = formatOf(address) == Format::Docstring ? pageOf(address) : nullptr;
    const auto folder = sphinxFolderOf(page ? page->key() : address);
    return folder ? *sphinxSettings.find(*folder) : defaults;
}

QStringList Project::tagsOf(const QString& address) const {
    return tags + builderTags() + sphinxSettingsOf(address).tags;
}

bool Project::isInBuild(const QString& address, const Conditions& conditions) const {
    return tags.isEmpty() || conditions.isEmpty() || holdFor(conditions, tagsOf(address));
}

QList<Landmark> Project::landmarksInBuild(const QString& path) const {
    QList<Landmark> landmarks = facts.value(path).landmarks;
    landmarks.removeIf([&](const Landmark& each) { return !isInBuild(path, each.conditions); });
    return landmarks;
}

QString Project::unknownMarkupNotice() const {
    constexpr Index mostNames = 12;
    QStringList names = unknownNames.values();
    names.sort();
    const QString list = names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : "");
    return names.isEmpty()
               ? QString()
               : Tr::tr("Diglot does not know these roles and directives, and shows only their content: %1")
                     .arg(list);
}

QList<Entry> Project::linked(QList<Entry> entries, python::Library& library) const {
    if (!dialect.methodsAreHeadings)
        entries.removeIf([](const Entry& entry) { return entry.isHeading; });
    for (Entry& entry : entries) {
        if (const python::Symbol symbol = library.find(entry.name))
            entry.docstring = library.documentationOf(symbol).holder.address();
    }
    return entries;
}

Config Project::foundConfig() const {
    Config found = config;
    if (!found.docs) {
        QStringList tops;
        for (const QString& path : facts.keys())
            tops.append(folderOf(path).section(u'/', 0, 0));
        tops.removeDuplicates();
        found.docs = tops.isEmpty() || tops.contains(QString()) ? QStringList{QString()} : tops;
    }
    found.sources = config.sources.value_or(QStringList()) + sourceRoots;
    found.sources->removeDuplicates();
    found.dialect = dialect.name;
    return found;
}

} // namespace diglot
