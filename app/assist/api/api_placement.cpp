#include "assist/api/api_placement.h"

#include "assist/snippets/snippet.h"
#include "project/language_marks.h"
#include "text/paths.h"

#include <algorithm>

namespace diglot {
namespace {

QStringList modulePartsOf(const QString& name) {
    return name.split(u'.').first(name.count(u'.'));
}

QList<Page> nearestPages(const Pages& pages, const QString& name) {
    const QStringList wanted = modulePartsOf(name);
    std::pair<Index, Index> best{1, std::numeric_limits<Index>::min()};
    QList<Page> nearest;
    for (const Page& page : pages.all) {
        if (page.files.chinese.isEmpty() || page.entries.isEmpty())
            continue;
        const QStringList parts = modulePartsOf(page.entries.first().name);
        const std::pair<Index, Index> rank{std::ranges::mismatch(wanted, parts).in1 - wanted.begin(),
                                           -parts.size()};
        if (rank > best)
            nearest.clear();
        if (rank >= best)
            nearest.append(page);
        best = std::max(best, rank);
    }
    std::ranges::sort(nearest, {}, [](const Page& page) { return page.entries.first().name.toLower(); });
    return nearest;
}

// A sibling's folder mirrors the end of its module's name, so the new module's is put in place of that.
QString folderLike(const QString& siblingFolder, const QString& sibling, const QString& name) {
    QStringList theirs = modulePartsOf(sibling);
    const QStringList ours = modulePartsOf(name);
    const Index shared = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
    QString folder = siblingFolder;
    while (theirs.size() > shared && fileNameOf(folder) == theirs.last()) {
        folder = folderOf(folder);
        theirs.removeLast();
    }
    const bool mirrors =
        theirs.size() == shared && (folder != siblingFolder || fileNameOf(folder) == theirs.last());
    return mirrors ? joinPath(folder, ours.mid(shared).join(u'/')) : siblingFolder;
}

// `text` with the sibling's name replaced, in whichever of its spellings it has. Empty if it has none.
QString renamed(QString text, const QString& sibling, const QString& name) {
    const auto spellings = [](const QString& dotted) {
        const QString inner = dotted.section(u'.', 1);
        return QStringList{dotted, QString(dotted).replace(u'.', u'_'), inner,
                           QString(inner).replace(u'.', u'_'), dotted.section(u'.', -1)};
    };
    const QStringList theirs = spellings(sibling);
    for (Index number = 0; number < theirs.size(); ++number) {
        // A short spelling that happens to equal a longer one means the short one.
        if (const Index at = text.lastIndexOf(theirs[number]);
            at >= 0 && theirs.lastIndexOf(theirs[number]) == number)
            return text.replace(at, theirs[number].size(), spellings(name)[number]);
    }
    return {};
}

} // namespace

QString defaultApiFolder(const Project& project) {
    if (!project.settings.config.apiFolder.isEmpty())
        return project.settings.config.apiFolder;
    QStringList roots = project.sites.docsRoots;
    roots.removeIf(
        [](const QString& root) { return LanguageMarks::of(root + "/index").language == Language::Chinese; });
    std::ranges::sort(roots, {}, [](const QString& root) {
        return std::tuple(!root.startsWith(u"doc"), root.size(), root);
    });
    return joinPath(roots.value(0, "docs"), "api");
}

QString firstLabelOf(const Project& project, const QString& path) {
    const QList<Referent> referents = project.pages.facts.value(path).referents;
    const auto text = referents.isEmpty() || referents.first().type != Referent::Label
                          ? Failure()
                          : project.files.text(path);
    const Index at = text ? text->indexOf(referents.first().name, 0, Qt::CaseInsensitive) : -1;
    return at < 0 ? QString() : text->mid(at, referents.first().name.size());
}

ApiPlacement ApiPlacement::of(const Project& project, const QString& name) {
    const QHash<QString, Snippet> variables{
        {"object", {name}},
        {"name", {name.section(u'.', -1)}},
        {"underscored", {QString(name).replace(u'.', u'_')}},
        {"folders", {(QStringList{"."} + modulePartsOf(name).mid(1)).join(u'/')}}};
    const auto usual = [&](const char* key) {
        return Snippet::expand(project.settings.dialect.snippets.value(u"page."_s + key), variables).text;
    };
    QString path = joinPath(defaultApiFolder(project), usual("path"));
    if (const LanguageMarks marks = LanguageMarks::of(path); marks.language != Language::Chinese)
        path = withoutExtension(path) + "_cn.rst";
    ApiPlacement placement{name, path, usual("label"), usual("title"), nearestPages(project.pages, name)};
    for (const Page& page : std::as_const(placement.siblings)) {
        const QString sibling = page.entries.first().name;
        const QString fileName = renamed(withoutExtension(fileNameOf(page.key())), sibling, name);
        if (fileName.isEmpty())
            continue;
        placement.path = joinPath(folderLike(folderOf(page.key()), sibling, name), fileName + ".rst");
        placement.label = renamed(firstLabelOf(project, page.key()), sibling, name);
        if (const QString title = renamed(page.title, sibling, name); !title.isEmpty())
            placement.title = title;
        break;
    }
    return placement;
}

} // namespace diglot
