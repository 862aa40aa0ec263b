#include "project/sites/hugo/section_tree.h"

#include "project/project.h"
#include "project/sites/hugo/permalinks.h"
#include "project/sites/localized_site.h"

namespace diglot::hugo {
namespace {

struct Member {
    /// A page without a weight comes after those that have one.
    bool precedes(const Member& other) const {
        return std::tuple(weight == 0, weight, other.date, title.toLower(), path) <
               std::tuple(other.weight == 0, other.weight, date, other.title.toLower(), other.path);
    }

    QString path;
    bool isSection = false;
    QString title;
    NavigationItem item;
    double weight = 0;
    QString date;
};

using Members = QHash<QString, QList<Member>>;

QList<NavigationItem> itemsUnder(Members& members, const QString& section) {
    QList<Member> own = members.take(section);
    std::ranges::sort(own, &Member::precedes);
    QList<NavigationItem> items;
    for (Member& member : own) {
        if (member.isSection)
            member.item.items = itemsUnder(members, member.path);
        items.append(member.item);
    }
    return items;
}

} // namespace

QList<NavigationItem> navigationOf(const Project& project, const Layout& layout,
                                   const SiteLanguage& language) {
    QStringList pages;
    for (const Mount& mount : layout.contents)
        pages += project.pages.facts.contains(mount.source) ? QStringList{mount.source}
                                                            : pagesWithin(project, mount.source);
    pages.removeDuplicates();
    QList<NavigationItem> home;
    Members members;
    QSet<QString> unwritten;
    for (const QString& page : std::as_const(pages)) {
        Source source = layout.sourceOf(page);
        if (!source || !isMarkdown(page) || source.language->key != language.key || layout.isResource(source))
            continue;
        if (source.path().isEmpty()) {
            home.append({{}, page});
            continue;
        }
        const Data frontMatter = withLowerKeys(frontMatterOf(project, page));
        const double weight = frontMatter["weight"].text.toDouble();
        const Member member{source.path(),
                            source.kind == Source::Branch,
                            frontMatter["linktitle"].textOr(frontMatter["title"].text),
                            {frontMatter["linktitle"].text, page},
                            std::isnan(weight) ? 0 : weight,
                            dateOf(frontMatter)};
        // A section stands in the one above it, like a page of its name.
        source.name = member.path;
        source.kind = Source::Single;
        members[layout.sectionOf(source)].append(member);
        // A folder at the top is a section even without a page of its own.
        if (const QString top = folderOf(member.path).section(u'/', 0, 0);
            !top.isEmpty() && !layout.branches.contains(joinPath(language.key, top)))
            unwritten.insert(top);
    }
    for (const QString& top : std::as_const(unwritten))
        members[QString()].append({top, true, top, {top}});
    return home + itemsUnder(members, {});
}

} // namespace diglot::hugo
