#include "project/sites/vitepress/sidebars.h"

#include "project/sites/script/literal_edits.h"
#include "project/sites/web_addresses.h"

namespace diglot::vitepress {
namespace {

struct Entry {
    const Data& link() const { return (*item)["link"]; }

    const Data *item, *list;
    /// What is put before its link.
    QString base;
    /// Empty if it leads to no page of the site.
    QString name;
};

QString nameOfLink(const QString& base, const Data& link) {
    const QString path = link.textOr({}).section(u'#', 0, 0).section(u'?', 0, 0);
    return link.type != Data::Scalar || path.contains(u':') || (path.isEmpty() && base.isEmpty())
               ? QString()
               : nameAt(addressOf({base, path}), path.isEmpty() || path.endsWith(u'/'));
}

const Data& childrenOf(const Data& item) {
    return item["items"] ? item["items"] : item["children"];
}

// A sidebar is one list, or has one for each path, which may be wrapped with its base.
QList<std::pair<const Data*, QString>> listsOf(const Data& sidebar) {
    if (sidebar.type == Data::List)
        return {{&sidebar, QString()}};
    QList<std::pair<const Data*, QString>> lists;
    for (const Data& each : sidebar.items)
        lists.append({each.type == Data::List ? &each : &each["items"], each["base"].textOr({})});
    return lists;
}

void collectEntries(const Data& list, const QString& outerBase, QList<Entry>& entries) {
    for (const Data& item : list.items) {
        const QString base = item["base"].textOr(outerBase);
        if (const QString name = nameOfLink(base, item["link"]); !name.isEmpty())
            entries.append({&item, &list, base, name});
        collectEntries(childrenOf(item), base, entries);
    }
}

QList<Entry> entriesOf(const Data& sidebar) {
    QList<Entry> entries;
    for (const auto& [list, base] : listsOf(sidebar))
        collectEntries(*list, base, entries);
    return entries;
}

QList<NavigationItem> itemsOf(const Data& list, const QString& outerBase,
                              const std::function<QString(const QString&)>& pageNamed) {
    QList<NavigationItem> items;
    for (const Data& item : list.items) {
        const QString base = item["base"].textOr(outerBase);
        const QString name = nameOfLink(base, item["link"]);
        static const QRegularExpression tag("<[^<>]*>");
        items.append({item["text"].textOr({}).remove(tag), name.isEmpty() ? name : pageNamed(name),
                      itemsOf(childrenOf(item), base, pageNamed)});
    }
    return items;
}

// The link to a page, in the manner of an entry's.
QString linkLike(const Entry& model, const QString& name) {
    const QString old = model.link().text.section(u'#', 0, 0);
    const QString extension =
        old.endsWith(u".md") || old.endsWith(u".html") ? u'.' + extensionOf(old) : QString();
    const QString path = relativePath(addressOf({model.base}), withoutExtension(name));
    const QString link = extension.isEmpty() && fileNameOf(path) == u"index" && path != u"index"
                             ? folderOf(path) + u'/'
                             : path + extension;
    return old.startsWith(u'/') ? u'/' + link : link;
}

} // namespace

QString nameAt(const QString& address, bool isFolder) {
    if (isFolder || address.isEmpty())
        return joinPath(address, "index.md");
    return (address.endsWith(u".md") || address.endsWith(u".html") ? withoutExtension(address) : address) +
           ".md";
}

QList<NavigationItem> navigationOf(const Data& sidebar,
                                   const std::function<QString(const QString&)>& pageNamed) {
    QList<NavigationItem> items;
    for (const auto& [list, base] : listsOf(sidebar))
        items += itemsOf(*list, base, pageNamed);
    return items;
}

Changes movedIn(const ProjectFiles& files, const QList<Data>& themes, const QString& from,
                const QString& to) {
    Changes changes;
    for (const Data& theme : themes) {
        for (const Entry& entry : entriesOf(theme["sidebar"]) + entriesOf(theme["nav"])) {
            const QString& old = entry.link().text;
            if (entry.name == from)
                addChanges(changes,
                           script::replaced(files, entry.link(),
                                            linkLike(entry, to) + old.mid(old.section(u'#', 0, 0).size())));
        }
    }
    return changes;
}

Changes enteredIn(const ProjectFiles& files, const Data& sidebar, const QString& name, const QString& title,
                  const std::function<bool(const QString&)>& isInLanguage) {
    const QList<Entry> entries = entriesOf(sidebar);
    const Entry* nearest = nullptr;
    // A link with a base of its own is a cross-reference from another sidebar.
    std::tuple<std::pair<Index, Index>, bool> best{{-1, 0}, false};
    for (const Entry& entry : entries) {
        if (entry.name == name)
            return {};
        const std::tuple nearness(script::nearnessOf(name, entry.name), !childrenOf(*entry.item));
        if (!(*entry.item)["base"] && isInLanguage(entry.name) && isWithin(addressOf({entry.base}), name) &&
            nearness >= best) {
            best = nearness;
            nearest = &entry;
        }
    }
    return nearest ? script::insertedAfter(files, *nearest->list, *nearest->item, nearest->link(), {},
                                           {{"text", title}, {"link", linkLike(*nearest, name)}})
                   : Changes();
}

} // namespace diglot::vitepress
