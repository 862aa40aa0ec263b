#include "project/sites/site_navigation.h"

#include "project/language_marks.h"

namespace diglot {
namespace {

using Items = QList<NavigationItem>;

class Pruner {
public:
    Pruner(const Pages& pages, const Items& items) : pages_(pages) { measure(items, 0); }

    Items pruned(const Items& items, int depth) {
        Items kept;
        for (NavigationItem item : items) {
            if (const Page* page = pages_.of(item.page); page && depths_.value(page, -1) == depth)
                depths_.remove(page);
            else
                item.page.clear();
            item.items = pruned(item.items, depth + 1);
            if (item.page.isEmpty() && item.title.isEmpty())
                kept += item.items;
            else if (!item.page.isEmpty() || !item.items.isEmpty())
                kept.append(item);
        }
        return kept;
    }

private:
    void measure(const Items& items, int depth) {
        for (const NavigationItem& item : items) {
            if (const Page* page = pages_.of(item.page))
                depths_[page] = std::min(depths_.value(page, depth), depth);
            measure(item.items, depth + 1);
        }
    }

    const Pages& pages_;
    QHash<const Page*, int> depths_;
};

} // namespace

bool isOnMarkdownSite(const Project& project, const QString& path) {
    return project.sites.of(path).markup.flavour != Flavour::Common;
}

QList<NavigationItem> siteNavigation(const Project& project, Language language) {
    Items all;
    for (const auto& site : project.sites.configured)
        all += site->navigation(project, language).value_or(Items());
    return Pruner(project.pages, all).pruned(all, 0);
}

QString listedPathOf(const Project& project, const Page& page) {
    QString path = page.key();
    // A translation may lie deep in a folder of the generator's, as under `i18n`.
    for (const Language language : bothLanguages) {
        if (const QString other = project.sites.of(page.key()).counterpartOf(page.key(), language);
            !other.isEmpty() && other.size() < path.size())
            path = other;
    }
    return LanguageMarks::of(path).subject;
}

Changes navigationChangesFor(const Project& project, const QList<std::pair<QString, QString>>& moves) {
    Changes changes;
    for (const auto& [from, to] : moves) {
        // The languages of a page often share one entry.
        for (const auto& [id, edits] :
             project.sites.of(to).navigationChanges(project, from, to).asKeyValueRange()) {
            for (const Edit& edit : std::as_const(edits)) {
                if (!changes[id].contains(edit))
                    changes[id].append(edit);
            }
        }
    }
    return changes;
}

} // namespace diglot
