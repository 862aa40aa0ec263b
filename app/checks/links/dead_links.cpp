#include "checks/links/dead_links.h"

#include "checks/links/page_links.h"
#include "markup/anchors.h"
#include "project/language_marks.h"
#include "project/unseen_files.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot {
namespace {

QString lettersOf(QString name) {
    return name.removeIf([](QChar each) { return !each.isLetterOrNumber(); }).toLower();
}

// The names along a page's path, without its language, and with a folder standing for its index.
QStringList namesAlong(const QString& path) {
    QStringList names = LanguageMarks::of(path).subject.split(u'/', Qt::SkipEmptyParts);
    if (!names.isEmpty() && QStringList{"index", "_index", "README"}.contains(names.last()))
        names.removeLast();
    std::ranges::transform(names, names.begin(), lettersOf);
    return names;
}

// The one page whose path ends most like the link's.
QString pageMeant(const Project& project, const PageLink& link, const QString& written) {
    const QStringList wanted = namesAlong(written.endsWith(u'/') ? written.chopped(1) : written);
    const Site& site = project.sites.of(link.base);
    const QStringList own = namesAlong(link.base);
    QStringList best;
    std::pair<Index, Index> most{1, 0};
    for (const Page& page : project.pages.all) {
        const QString& file = page.nearestFile(link.reading->language);
        if (wanted.isEmpty() || wanted.last().isEmpty() || !lettersOf(file).contains(wanted.last()) ||
            project.sites.of(file).generator != site.generator)
            continue;
        const QStringList names = namesAlong(file);
        const std::pair<Index, Index> likeness{
            std::mismatch(wanted.rbegin(), wanted.rend(), names.rbegin(), names.rend()).first -
                wanted.rbegin(),
            std::ranges::mismatch(own, names).in1 - own.begin()};
        if (likeness > most)
            best.clear();
        if (likeness >= most) {
            most = likeness;
            best.append(file);
        }
    }
    return best.size() == 1 ? best.first() : QString();
}

void reportMissingPage(Check& check, const PageLink& link) {
    const Project& project = check.project;
    const QString written =
        QUrl::fromPercentEncoding(link.address.url.section(u'#', 0, 0).section(u'?', 0, 0).toUtf8());
    const QString beside = joinPath(folderOf(link.base), "./" + written);
    const QString shown = excerpt(QString(written).remove("/@ref/"));
    if (!written.startsWith(u'/') && project.files.isFile(beside) &&
        project.sites.of(beside).generator.isEmpty()) {
        link.report(check,
                    Tr::tr("“%1” is in the repository but not on the site, where this link leads nowhere.")
                        .arg(shown));
        return;
    }
    Problem& problem = link.report(check, Tr::tr("The site has no page or file at “%1”.").arg(shown));
    // Each offer takes a walk through all pages.
    constexpr Index mostOffers = 300;
    if (const QString meant =
            check.problems.size() <= mostOffers ? pageMeant(project, link, written) : QString();
        !meant.isEmpty())
        link.offer(project, problem, {false, meant, link.destination.anchor});
}

// One that is spelled a little otherwise, or that of the heading which the other language has under this
// anchor.
QString anchorMeant(const Project& project, const Destination& destination, const QSet<QString>& anchors) {
    const QString letters = lettersOf(destination.anchor);
    QSet<QString> alike;
    for (const QString& anchor : anchors) {
        if (lettersOf(anchor) == letters)
            alike.insert(anchor);
    }
    for (const Landmark& heading : QList(project.pages.facts.value(destination.path).landmarks)) {
        if (alike.isEmpty() && lettersOf(heading.title) == letters && anchors.contains(heading.name))
            return heading.name;
    }
    if (alike.size() == 1)
        return *alike.begin();
    const Page* page = project.pages.of(destination.path);
    const QString other =
        page ? page->files[otherLanguage(project.pages.languageOf(destination.path))] : QString();
    return other.isEmpty() ? QString()
                           : counterpartAnchor(project, other, destination.anchor, destination.path);
}

// Browsers know the first two, and themes give the others to tabs, lines of code and footnotes.
bool isAlwaysThere(const QString& anchor) {
    static const QRegularExpression known(
        R"(\A(?:\z|(?i:top)\z|:~:|__|fn(?:ref)?[:-]?\w*\d\z|fn(?:ref)?:|[!/]))");
    return known.match(anchor).hasMatch();
}

} // namespace

void reportDeadLinks(Check& check, const Reading& reading) {
    const Project& project = check.project;
    const QList<PageLink> links = pageLinksOf(check, reading);
    // The page may have been edited since the scan.
    const auto ownAnchors = links.isEmpty() ? std::nullopt : anchorsOf(reading.tree.root);
    for (const PageLink& link : links) {
        const auto& [isExternal, path, anchor] = link.destination;
        if (!project.files.isFile(path)) {
            if (!project.sites.of(link.base).mayGenerate(path) && !mayExistInBuild(project, path))
                reportMissingPage(check, link);
            continue;
        }
        const auto anchors = path == reading.id.path ? ownAnchors : project.pages.facts.value(path).anchors;
        if (!anchors || anchors->contains(anchor) || isAlwaysThere(anchor) ||
            link.straysFromLanguage(project))
            continue;
        Problem& problem = link.report(
            check, path == reading.id.path
                       ? Tr::tr("This page has no heading or anchor “%1”.").arg(excerpt(anchor))
                       : Tr::tr("%1 has no heading or anchor “%2”.")
                             .arg(relativePath(project.sites.docsRootOf(path), path), excerpt(anchor)));
        if (const QString meant = anchorMeant(project, link.destination, *anchors); !meant.isEmpty())
            link.offer(project, problem, {false, path, meant});
    }
}

} // namespace diglot
