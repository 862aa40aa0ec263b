#include "project/sites/toctrees.h"

#include "text/limits.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

struct Numbering {
    void walk(const QString& document, int depth) {
        if (numbers.contains(document) || depth > maxNesting)
            return;
        numbers.insert(document, {});
        for (const Landmark& landmark : project.landmarksInBuild(document)) {
            if (landmark.isNumbered())
                numbers[document].append(++counts[landmark.type]);
            for (const QString& page :
                 landmark.type == Landmark::Listed ? listedPages(project, document, landmark) : QStringList())
                walk(page, depth + 1);
        }
    }

    const Project& project;
    QHash<QString, QList<int>>& numbers;
    QMap<Landmark::Type, int> counts;
};

} // namespace

QString pageNamed(const Project& project, const QString& name) {
    return project.sites.of(name).pageNamed(project.pages, name);
}

QString pathOfPageNamed(const Project& project, const QString& name, const QString& document) {
    const QString root = project.sites.docsRootOf(document);
    const QString path = targetPath(name, document, root);
    if (!project.sites.configured.contains(root) || (isWithin(root, path) && !path.startsWith(u"../")))
        return path;
    QString inRoot = targetPath(name, relativePath(root, document), {});
    while (inRoot.startsWith(u"../"))
        inRoot.remove(0, 3);
    return joinPath(root, inRoot);
}

QStringList listedPages(const Project& project, const QString& document, const Landmark& listed) {
    const QString path = pathOfPageNamed(project, listed.name, document);
    QStringList paths{pageNamed(project, path)};
    // Sphinx drops the extension of a toctree's line, so it may be another than the file has.
    if (paths.first().isEmpty() && (path.endsWith(u".rst") || path.endsWith(u".md")))
        paths = {pageNamed(project, withoutExtension(path))};
    if (listed.isPattern) {
        const QRegularExpression glob = pathPattern(path);
        paths = project.pages.facts.keys();
        paths.removeIf([&](const QString& each) {
            return each == document || !glob.match(withoutExtension(each)).hasMatch();
        });
    }
    paths.removeAll(QString());
    return paths;
}

QHash<QString, QList<int>> numberThroughToctrees(const Project& project) {
    QHash<QString, QList<int>> numbers;
    for (const auto& site : project.sites.configured) {
        if (site->markup.numbersFigures)
            Numbering{project, numbers}.walk(pageNamed(project, joinPath(site->folder, site->rootName())), 0);
    }
    return numbers;
}

} // namespace diglot
