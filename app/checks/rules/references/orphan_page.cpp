#include "assist/renaming/renaming.h"
#include "checks/check.h"
#include "project/sites/site_navigation.h"
#include "text/paths.h"

namespace diglot::rules {
namespace {

// Without an index above it, a page is part of a site that is put together elsewhere.
bool hasIndexAbove(const Project& project, const QString& path) {
    const QString rootName = project.sites.of(path).rootName();
    return std::ranges::any_of(project.pages.facts.keys(), [&](const QString& each) {
        return (fileNameOf(each).startsWith(u"index") || withoutExtension(fileNameOf(each)) == rootName) &&
               isWithin(folderOf(each), path);
    });
}

void checkOrphanPage(Check& check) {
    for (const Language language : bothLanguages) {
        const Reading& file = check.page.files[language];
        const QString& path = file.id.path;
        const PageFacts facts = check.project.pages.facts.value(path);
        const QString root = check.project.sites.docsRootOf(path);
        const QString name = stemOf(path).toLower();
        const bool isRoot = (folderOf(path) == root && name == u"index") ||
                            withoutExtension(path) == joinPath(root, check.project.sites.of(path).rootName());
        const bool isInSite =
            check.project.sites.docsRoots.contains(root) && !isOnMarkdownSite(check.project, path);
        if (!file || !isInSite || isRoot || facts.isOrphan || name == u"readme")
            continue;
        // Some folders are listed by a script when the site is built.
        const bool isReached = check.setup.reachedPages.contains(path);
        const QStringList folders = relativePath(root, folderOf(path)).split(u'/');
        if (!isReached && check.setup.reachedFolders.contains(folderOf(path)) &&
            !folders.first().startsWith(u'_') && hasIndexAbove(check.project, path))
            check.report(path, firstLineOf(file.text, {0, file.text.size()}),
                         Tr::tr("No toctree lists this page, so readers cannot browse to it."));
    }
}

} // namespace

Rule orphanPage() {
    return {
        "orphan-page",
        Severity::Warning,
        checkOrphanPage,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A page is in no toctree, though pages beside it are. Put “:orphan:” at its top if that is meant."),
        {"//- index.rst\nHome\n====\n\n.. toctree::\n\n    one\n//- one.rst\nOne\n===\n//- two.rst\nTwo\n===\n",
         "    one\n", "    one\n    two\n"}};
}

} // namespace diglot::rules
