#include "publish/navigation.h"

#include "project/sites/site_navigation.h"
#include "publish/rendered_page.h"
#include "text/limits.h"
#include "text/paths.h"

namespace diglot {
namespace {

class NavigationBuilder {
public:
    NavigationBuilder(const ExportJob& job, Language language)
        : job_(job), project_(job.project), language_(language) {
        for (Index number = 0; number < job.pages.size(); ++number) {
            if (job.pages[number].has[language])
                numbers_.insert(job.pages[number].page, number);
        }
        addListed(siteNavigation(project_, language), 0);
        QSet<const Page*> listed;
        QList<const Page*> listers;
        for (const Page& page : project_.pages.all) {
            const QList<const Page*> children = lists_[&page] = listedBy(page);
            listed += {children.begin(), children.end()};
            listers.insert(listers.size(), children.isEmpty() ? 0 : 1, &page);
        }
        std::ranges::stable_sort(listers, {}, [&listed](const Page* page) {
            return std::pair(listed.contains(page), page->key().count(u'/'));
        });
        for (const Page* page : std::as_const(listers))
            add(page, 0, 0);
        if (!listers.isEmpty() && numbers_.contains(listers.first()))
            result.title = titleIn(project_.pages, *listers.first(), language);
        addUnlisted();
    }

    Navigation result;

private:
    // English that is only docstrings follows the Chinese lists.
    QList<const Page*> listedBy(const Page& page) const {
        const QString file = page.nearestFile(language_);
        const PageFacts facts = project_.pages.facts.value(file);
        QList<const Page*> children;
        for (const QString& path :
             project_.sites.of(file).pagesUnder(project_, file, project_.landmarksInBuild(file)))
            children.append(project_.pages.of(path));
        for (const QString& name : facts.summarized) {
            if (const auto* target = project_.index.references.find(Referent::Object, name, file, language_))
                children.append(project_.pages.of(target->document));
        }
        children.removeIf([&page](const Page* each) { return !each || each == &page; });
        return children;
    }

    Index addItem(const QString& title, Index page, Index parent) {
        result.items[parent].children.append(result.items.size());
        result.items.append({title, page, parent, result.items[parent].depth + 1});
        result.itemOfPage.insert(page, result.items.size() - 1);
        return result.items.size() - 1;
    }

    void addListed(const QList<NavigationItem>& items, Index parent) {
        for (const NavigationItem& each : items) {
            const Page* page = project_.pages.of(each.page);
            const Index number = numbers_.value(page, -1);
            // One list may serve both languages, with the titles of one.
            const bool isTitled =
                !each.title.isEmpty() && (number < 0 || each.page == page->files[language_]);
            const Index item = addItem(
                isTitled || !page ? each.title : titleIn(project_.pages, *page, language_), number, parent);
            seen_.insert(page);
            addListed(each.items, item);
            if (number < 0 && result.items[item].children.isEmpty()) {
                result.items.removeLast();
                result.items[parent].children.removeLast();
            }
        }
    }

    // What a page that is not exported lists takes its place.
    void add(const Page* page, Index parent, int depth) {
        if (seen_.contains(page) || depth > maxNesting)
            return;
        seen_.insert(page);
        const Index item = numbers_.contains(page)
                               ? addItem(titleIn(project_.pages, *page, language_), numbers_[page], parent)
                               : parent;
        for (const Page* child : lists_.value(page))
            add(child, item, depth + 1);
    }

    void addUnlisted() {
        QMap<QString, QList<const Page*>> byFolder;
        for (const ExportedPage& each : job_.pages) {
            if (numbers_.contains(each.page) && !seen_.contains(each.page))
                byFolder[folderOf(isOnMarkdownSite(project_, each.page->key())
                                      ? listedPathOf(project_, *each.page)
                                      : each.page->nearestFile(language_))]
                    .append(each.page);
        }
        for (const auto& [folder, pages] : byFolder.asKeyValueRange()) {
            const Index parent =
                folder.isEmpty() || numbers_.size() == pages.size() ? 0 : addItem(folder, -1, 0);
            for (const Page* page : pages)
                add(page, parent, 0);
        }
    }

    const ExportJob& job_;
    const Project& project_;
    const Language language_;
    QHash<const Page*, Index> numbers_;
    QHash<const Page*, QList<const Page*>> lists_;
    QSet<const Page*> seen_;
};

} // namespace

Navigation Navigation::of(const ExportJob& job, Language language) {
    return NavigationBuilder(job, language).result;
}

} // namespace diglot
