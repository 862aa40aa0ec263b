#include "project/sites/page_order.h"

#include "project/sites/site_navigation.h"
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

// The Chinese navigation, with each page that only the English has put beside its neighbours there.
class MergedNavigation {
public:
    explicit MergedNavigation(const Project& project) : pages_(project.pages) {
        for (const Language language : bothLanguages)
            add(siteNavigation(project, language), 0);
    }

    void appendTo(QList<ListedPage>& order, Index entry = 0, Index parent = -1) const {
        for (const Index child : entries_[entry].children) {
            order.append({entries_[child].page, parent, entries_[child].title});
            appendTo(order, child, order.size() - 1);
        }
    }

private:
    struct Entry {
        Index page = -1;
        Index parent = 0;
        QString title;
        QList<Index> children;
    };

    Index numberOf(const NavigationItem& item) const {
        return item.page.isEmpty() ? -1 : pages_.of(item.page) - pages_.all.data();
    }

    // A heading is known by what is under it. 0 if it is new.
    Index known(const NavigationItem& item) const {
        if (const Index own = entryOfPage_.value(numberOf(item)); own > 0)
            return own;
        for (const NavigationItem& child : item.items) {
            if (const Index entry = known(child); entry > 0)
                return item.page.isEmpty() || entries_[entries_[entry].parent].page < 0
                           ? entries_[entry].parent
                           : 0;
        }
        return 0;
    }

    void add(const QList<NavigationItem>& items, Index parent) {
        Index position = 0;
        for (const NavigationItem& item : items) {
            Index entry = known(item);
            if (entry == 0) {
                entry = entries_.size();
                entries_.append({-1, parent, item.title});
                entries_[parent].children.insert(position++, entry);
            } else if (entries_[entry].parent == parent) {
                position = entries_[parent].children.indexOf(entry) + 1;
            }
            if (!item.page.isEmpty()) {
                entries_[entry].page = numberOf(item);
                entryOfPage_.insert(numberOf(item), entry);
            }
            add(item.items, entry);
        }
    }

    const Pages& pages_;
    /// The first stands for the whole.
    QList<Entry> entries_{Entry()};
    QHash<Index, Index> entryOfPage_;
};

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
    MergedNavigation(project).appendTo(order);
    QSet<Index> seen;
    for (const ListedPage& each : std::as_const(order))
        seen.insert(each.page);
    const auto add = [&](const auto& self, Index page, Index parent, int depth) -> void {
        if (seen.contains(page) || depth > maxNesting)
            return;
        seen.insert(page);
        const Index position = order.size();
        order.append({page, parent});
        for (const Index child : std::as_const(lists[page]))
            self(self, child, position, depth + 1);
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
