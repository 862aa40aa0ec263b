#include "project/sites/page_order.h"

#include "text/limits.h"

namespace diglot {
namespace {

QList<Index> listedBy(const Project& project, const Page& page) {
    QList<Index> numbers;
    const auto add = [&](const DocumentId& id) {
        if (const Page* listed = project.pages.of(id); listed && listed != &page)
            numbers.append(listed - project.pages.all.data());
    };
    for (const Language language : bothLanguages) {
        const QString& file = page.files[language];
        if (file.isEmpty())
            continue;
        for (const QString& path :
             project.sites.of(file).pagesUnder(project, file, project.landmarksInBuild(file)))
            add(path);
        for (const QString& name : project.pages.facts.value(file).summarized) {
            if (const auto* target = project.index.references.find(Referent::Object, name, file, language))
                add(target->document);
        }
    }
    return numbers;
}

} // namespace

QList<ListedPage> pagesInSiteOrder(const Project& project) {
    const QList<Page>& pages = project.pages.all;
    QList<QList<Index>> lists;
    QSet<Index> listed;
    for (const Page& page : pages) {
        lists.append(listedBy(project, page));
        listed += QSet<Index>(lists.last().begin(), lists.last().end());
    }
    QList<ListedPage> order;
    QSet<Index> seen;
    const auto add = [&](const auto& self, Index page, Index parent, int depth) -> void {
        if (seen.contains(page) || depth > maxNesting)
            return;
        seen.insert(page);
        order.append({page, parent});
        for (const Index child : std::as_const(lists[page]))
            self(self, child, page, depth + 1);
    };
    QList<Index> firsts;
    for (Index page = 0; page < pages.size(); ++page) {
        if (!lists[page].isEmpty())
            firsts.append(page);
    }
    // Pages that list each other in a circle have no first, so the listed ones get a turn too.
    std::ranges::stable_sort(firsts, {}, [&](Index page) {
        return std::pair(listed.contains(page), pages[page].key().count(u'/'));
    });
    for (const Index page : std::as_const(firsts))
        add(add, page, -1, 0);
    return order;
}

} // namespace diglot
