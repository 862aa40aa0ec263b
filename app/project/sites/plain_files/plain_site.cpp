#include "project/sites/plain_files/plain_site.h"

#include "markup/anchors.h"
#include "project/sites/toctrees.h"
#include "text/paths.h"

namespace diglot {

const PlainSite& PlainSite::anywhere() {
    static const PlainSite site({}, {});
    return site;
}

QStringList PlainSite::pagesUnder(const Project& project, const QString& page,
                                  const QList<Landmark>& landmarks) const {
    QStringList pages;
    for (const Landmark& landmark : landmarks) {
        if (landmark.type == Landmark::Listed)
            pages += listedPages(project, page, landmark);
    }
    return pages;
}

QString PlainSite::pageNamed(const Pages& pages, const QString& name) const {
    for (const QString& ending : QStringList{"", ".rst", ".md", ".ipynb"} + pageEndings()) {
        if (pages.facts.contains(name + ending))
            return name + ending;
    }
    return {};
}

QString PlainSite::linkedFile(const Project& project, const QString& written, const QString& page) const {
    QString path = targetPath(written, page, project.sites.docsRootOf(page));
    // On GitHub a leading slash means the repository, where in Sphinx it means the docs folder.
    if (written.startsWith(u'/') && !project.files.isFile(path) &&
        project.files.isFile(targetPath(written, page, {})))
        path = targetPath(written, page, {});
    const QString source =
        diglot::pageNamed(project, extensionOf(written) == u"html" ? withoutExtension(path) : path);
    return source.isEmpty() ? path : source;
}

QString PlainSite::anchorOf(const QString& title) const {
    return anchorFor(title);
}

} // namespace diglot
