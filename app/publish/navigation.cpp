#include "publish/navigation.h"

#include "project/language_marks.h"
#include "project/settings/export_settings.h"
#include "project/sites/branding.h"
#include "project/sites/site_navigation.h"
#include "project/sites/toctrees.h"
#include "publish/rendered_page.h"
#include "render/page_words.h"
#include "render/safe_urls.h"
#include "resolve/resolve.h"
#include "text/limits.h"
#include "text/paths.h"

namespace diglot {
namespace {

/// The tree while it grows, when its items are in no order yet.
struct Draft {
    Index add(const QString& title, Index page, Index parent) {
        items[parent].children.append(items.size());
        items.append({title, page, parent});
        if (page >= 0)
            itemOfPage.insert(page, items.size() - 1);
        return items.size() - 1;
    }

    QList<Navigation::Item> items{Navigation::Item()};
    QHash<Index, Index> itemOfPage;
    /// Whether the first item is a page that lists the others.
    bool hasRoot = false;
};

/// Arranges the pages that a site's navigation or a toctree names.
class ListedPages {
public:
    ListedPages(const ExportJob& job, Language language) : project_(job.project), language_(language) {
        for (Index number = 0; number < job.pages.size(); ++number) {
            if (job.pages[number].has[language])
                numbers_.insert(job.pages[number].page, number);
        }
        addListed(siteNavigation(project_, language), 0);
        for (const Page* page : listers()) {
            // What the first page lists is the top of the navigation.
            const bool isRoot = draft.items.size() == 1 && numbers_.contains(page);
            draft.hasRoot = draft.hasRoot || isRoot;
            add({page}, 0, 0, isRoot);
        }
    }

    Draft draft;

private:
    struct Line {
        const Page* page;
        QString title, caption;
    };

    // Those that nothing lists come first, and of those the one with the most pages below it.
    QList<const Page*> listers() {
        QSet<const Page*> listed;
        QList<const Page*> all;
        for (const Page& page : project_.pages.all) {
            const QList<Line> lines = lists_[&page] = listedBy(page);
            for (const Line& line : lines)
                listed.insert(line.page);
            all.insert(all.size(), lines.isEmpty() ? 0 : 1, &page);
        }
        std::ranges::stable_sort(all, {}, [&listed](const Page* page) {
            return std::pair(listed.contains(page), page->key().count(u'/'));
        });
        QHash<const Page*, Index> sizes;
        QSet<const Page*> counted;
        for (const Page* top : std::as_const(all)) {
            for (QList<const Page*> waiting{top}; !listed.contains(top) && !waiting.isEmpty();) {
                for (const Line& line : lists_.value(waiting.takeLast())) {
                    if (!counted.contains(line.page) && numbers_.contains(line.page))
                        ++sizes[top];
                    if (!counted.contains(line.page))
                        waiting.append(*counted.insert(line.page));
                }
            }
        }
        std::ranges::stable_sort(all, std::greater(),
                                 [&sizes](const Page* page) { return sizes.value(page); });
        return all;
    }

    // For each name in a page's toctrees, the caption that it stands under.
    QHash<QString, QString> captionsOf(const Page& page) const {
        const DocumentId id = page.files[language_].isEmpty() ? page.id() : page.published(language_);
        const auto text = documentText(project_, id);
        const Tree tree = readInProject(project_, id, text ? *text : QString());
        QHash<QString, QString> captions;
        visit(tree.root, [&captions](const Node& node) {
            for (const Node& line : node.kind == Kind::Toctree ? node.children : Nodes())
                captions.insert(line.get("target"), node.get("caption"));
        });
        return captions;
    }

    // English that is only docstrings follows the Chinese lists.
    QList<Line> listedBy(const Page& page) const {
        const QString file = page.nearestFile(language_);
        const bool hasWords = !page.files[language_].isEmpty();
        QList<Landmark> landmarks = project_.landmarksInBuild(file);
        landmarks.removeIf([](const Landmark& each) { return each.type != Landmark::Listed; });
        const auto captions = landmarks.isEmpty() || !hasWords ? QHash<QString, QString>() : captionsOf(page);
        QList<Line> lines;
        for (const Landmark& listed : std::as_const(landmarks)) {
            const QString title = hasWords && !listed.isPattern
                                      ? project_.pages.titleIn(language_, file, listed.title)
                                      : QString();
            for (const QString& path : project_.sites.of(file).pagesUnder(project_, file, {listed}))
                lines.append({project_.pages.of(path), title, captions.value(listed.name)});
        }
        for (const QString& name : project_.pages.facts.value(file).summarized) {
            if (const auto* target = project_.index.references.find(Referent::Object, name, file, language_))
                lines.append({project_.pages.of(target->document)});
        }
        lines.removeIf([&page](const Line& each) { return !each.page || each.page == &page; });
        return lines;
    }

    void addListed(const QList<NavigationItem>& items, Index parent) {
        for (const NavigationItem& each : items) {
            const Page* page = project_.pages.of(each.page);
            const Index number = numbers_.value(page, -1);
            // One list may serve both languages, with the titles of one.
            const bool isTitled =
                !each.title.isEmpty() && (number < 0 || each.page == page->files[language_]);
            seen_.insert(page);
            addListed(each.items,
                      draft.add(isTitled || !page ? each.title : titleIn(project_.pages, *page, language_),
                                number, parent));
        }
    }

    // What a page that is not exported lists takes its place.
    void add(const Line& line, Index parent, int depth, bool isRoot = false) {
        if (seen_.contains(line.page) || depth > maxNesting)
            return;
        seen_.insert(line.page);
        if (numbers_.contains(line.page)) {
            const Index item =
                draft.add(line.title.isEmpty() ? titleIn(project_.pages, *line.page, language_) : line.title,
                          numbers_[line.page], parent);
            parent = isRoot ? parent : item;
        }
        const QList<Line> lines = lists_.value(line.page);
        // Below the top, one caption over all that a page lists would only repeat the page's title.
        const bool showsCaptions = isRoot || std::ranges::any_of(lines, [&lines](const Line& each) {
                                       return each.caption != lines.first().caption;
                                   });
        QString caption;
        Index group = parent;
        for (const Line& child : lines) {
            if (showsCaptions && std::exchange(caption, child.caption) != child.caption)
                group = caption.isEmpty() ? parent : draft.add(caption, -1, parent);
            add(child, group, depth + 1);
        }
    }

    const Project& project_;
    const Language language_;
    QHash<const Page*, Index> numbers_;
    QHash<const Page*, QList<Line>> lists_;
    QSet<const Page*> seen_;
};

/// Puts the pages that only the other language has beside their neighbours there.
class Borrower {
public:
    Borrower(const ExportJob& job, Language language, Draft& own)
        : job_(job), language_(language), own_(own), other_(ListedPages(job, otherLanguage(language)).draft) {
        borrowChildren(0, 0);
    }

private:
    // A heading is known by the first page below it that both languages list.
    Index counterpartOf(Index theirs) const {
        const Navigation::Item& item = other_.items[theirs];
        if (item.page >= 0)
            return own_.itemOfPage.value(item.page, -1);
        for (const Index child : item.children) {
            if (const Index found = counterpartOf(child); found > 0)
                return own_.items[found].parent;
        }
        return -1;
    }

    void borrowChildren(Index theirs, Index ours) {
        QHash<Index, QList<Index>> addedAfter;
        const QList<Index> before = own_.items[ours].children;
        Index previous = -1;
        for (const Index child : other_.items[theirs].children) {
            const Navigation::Item& item = other_.items[child];
            Index found = counterpartOf(child);
            if (found < 0 &&
                (item.page < 0 || !job_.pages[item.page].has[language_] || !item.children.isEmpty())) {
                const bool isOurs = item.page >= 0 && job_.pages[item.page].has[language_];
                found = own_.add(isOurs ? titleIn(job_.project.pages, *job_.pages[item.page].page, language_)
                                        : item.title,
                                 item.page, ours);
                addedAfter[previous].append(found);
            } else if (found > 0 && own_.items[found].parent == ours) {
                previous = found;
            }
            if (found >= 0)
                borrowChildren(child, found);
        }
        // Where the two lists have nothing in common, the language's own pages lead.
        QList<Index> leading = addedAfter.take(-1);
        QList<Index> order = previous < 0 ? QList<Index>() : leading;
        for (const Index child : before)
            order << child << addedAfter.value(child);
        order += previous < 0 ? leading : QList<Index>();
        const QSet<Index> placed(order.begin(), order.end());
        std::ranges::copy_if(std::as_const(own_.items[ours].children), std::back_inserter(order),
                             [&placed](Index child) { return !placed.contains(child); });
        own_.items[ours].children = order;
    }

    const ExportJob& job_;
    const Language language_;
    Draft& own_;
    const Draft other_;
};

/// The pages that nothing lists, as their folders hold them.
struct Folder {
    void addTo(Draft& draft, Index parent) const {
        // The folders must not be lost behind a long list of pages.
        constexpr Index mostBeforeFolders = 20;
        const Index leading = pages.size() > mostBeforeFolders ? 1 : pages.size();
        for (const Navigation::Item& page : pages.first(leading))
            draft.add(page.title, page.page, parent);
        for (const auto& [name, folder] : folders) {
            QString title = name;
            const Folder* inner = &folder;
            for (; inner->pages.isEmpty() && inner->folders.size() == 1;
                 inner = &inner->folders.begin()->second)
                title += u'/' + inner->folders.begin()->first;
            const bool isOnePage = inner->pages.size() == 1 && inner->folders.empty();
            inner->addTo(draft, isOnePage ? parent : draft.add(title, -1, parent));
        }
        for (const Navigation::Item& page : pages.sliced(leading))
            draft.add(page.title, page.page, parent);
    }

    QList<Navigation::Item> pages;
    std::map<QString, Folder> folders;
};

void addUnlisted(const ExportJob& job, Language language, Navigation::Scope scope, Draft& draft) {
    Folder top;
    for (Index number = 0; number < job.pages.size(); ++number) {
        const ExportedPage& each = job.pages[number];
        if (draft.itemOfPage.contains(number) || (!each.has[language] && scope == Navigation::OwnPages))
            continue;
        const QString path = isOnMarkdownSite(job.project, each.page->key())
                                 ? listedPathOf(job.project, *each.page)
                                 : LanguageMarks::of(each.page->key()).subject;
        Folder* folder = &top;
        for (const QString& name : folderOf(path).split(u'/', Qt::SkipEmptyParts).mid(0, maxNesting))
            folder = &folder->folders[name];
        const bool leads = QStringList{"index", "_index", "readme"}.contains(fileNameOf(path).toLower());
        folder->pages.insert(
            leads ? 0 : folder->pages.size(),
            {titleIn(job.project.pages, *each.page, each.has[language] ? language : otherLanguage(language)),
             number});
    }
    const Folder* first = &top;
    while (first->pages.isEmpty() && first->folders.size() == 1)
        first = &first->folders.begin()->second;
    const Index heading =
        draft.itemOfPage.isEmpty() ? 0 : draft.add(pageWord("other pages", language), -1, 0);
    first->addTo(draft, heading);
}

// Leaves out the headings that have no page below them.
void addInOrder(const Draft& draft, Index from, Navigation& navigation, Index parent) {
    for (const Index child : draft.items[from].children) {
        const Navigation::Item& item = draft.items[child];
        const Index number = navigation.items.size();
        navigation.items.append({item.title, item.page, parent, navigation.items[parent].depth + 1});
        addInOrder(draft, child, navigation, number);
        if (item.page < 0 && navigation.items.size() == number + 1) {
            navigation.items.removeLast();
            continue;
        }
        navigation.items[parent].children.append(number);
        if (item.page >= 0)
            navigation.itemOfPage.insert(item.page, number);
    }
}

// The first page may be called only "Overview", so a README's title counts before its.
QString titleFromPages(const ExportJob& job, const Navigation& navigation, bool hasRoot) {
    for (Index number = 0; number < job.pages.size(); ++number) {
        const QString& key = job.pages[number].page->key();
        if (navigation.itemOfPage.contains(number) && !key.contains(u'/') &&
            LanguageMarks::of(key).subject.toLower() == u"readme" &&
            !job.project.pages.facts.value(key).title.isEmpty())
            return navigation.items[navigation.itemOfPage[number]].title;
    }
    return hasRoot ? navigation.items[1].title : QString();
}

void addBranding(const ExportJob& job, Language language, bool hasRoot, Navigation& navigation) {
    const Project& project = job.project;
    const ExportSettings settings = readExportSettings(project.files);
    const auto first = std::ranges::find_if(std::as_const(navigation.items),
                                            [](const Navigation::Item& item) { return item.page >= 0; });
    const Page* home = first == navigation.items.cend() ? nullptr : job.pages[first->page].page;
    const Site* site = home ? &project.sites.of(home->nearestFile(language)) : nullptr;
    const Branding branding = site && project.sites.configured.value(site->folder).get() == site
                                  ? Branding::of(project.files, *site)
                                  : Branding();
    navigation.title = !settings.title[language].isEmpty() ? settings.title[language]
                       : !branding.name.isEmpty()          ? branding.name
                                                           : titleFromPages(job, navigation, hasRoot);
    const QString logo = settings.logo.isEmpty() ? branding.logo : settings.logo;
    navigation.logo = isImageFile(logo) && project.files.isFile(logo) ? logo : QString();
}

} // namespace

Navigation Navigation::of(const ExportJob& job, Language language, Scope scope) {
    Draft draft = ListedPages(job, language).draft;
    if (scope == AllPages &&
        std::ranges::any_of(job.pages, [language](const ExportedPage& each) { return !each.has[language]; }))
        const Borrower borrower(job, language, draft);
    addUnlisted(job, language, scope, draft);
    Navigation navigation;
    addInOrder(draft, 0, navigation, 0);
    addBranding(job, language, draft.hasRoot, navigation);
    // A first page with no title would go by its file's name.
    if (navigation.items.size() > 1 && navigation.items[1].page >= 0 && navigation.items[1].title == u"index")
        navigation.items[1].title = pageWord("home", language);
    return navigation;
}

} // namespace diglot
