#include "workspace/listing/page_outline.h"

#include "project/sites/page_order.h"
#include "project/sites/site_navigation.h"
#include "text/paths.h"

namespace diglot {
namespace {

using Row = PageOutline::Row;

// In the folder "gates", the page "pkg.core.gates.RX" is just "RX".
QString shortName(const QString& subject) {
    return fileNameOf(subject).section(u'.' + fileNameOf(folderOf(subject)) + u'.', -1);
}

Index add(PageOutline& outline, Index parent, Row row) {
    const Index number = outline.rows.size();
    row.parent = parent;
    row.position = outline.rows.at(parent).children.size();
    outline.rows[parent].children.append(number);
    outline.numbers.insert(row.path, number);
    outline.rows.append(std::move(row));
    return number;
}

Index folderRow(PageOutline& outline, const QString& folder) {
    const QString path = folder + u'/';
    return folder.isEmpty() || outline.numbers.contains(path)
               ? outline.numbers.value(path)
               : add(outline, folderRow(outline, folderOf(folder)), {fileNameOf(folder), {}, path});
}

Row pageRow(const QList<Page>& pages, Index number, const QString& path, const QString& listedTitle) {
    const Page& page = pages[number];
    const QString name = shortName(path);
    const QString& title = listedTitle.isEmpty() ? page.title : listedTitle;
    // An API page's title repeats its name, with the package before it.
    const bool showsTitle = !title.isEmpty() && title != name && !title.endsWith(u'.' + name);
    return {showsTitle ? title : name, showsTitle && name != u"index" && name != u"_index" ? name : QString(),
            page.key(), number};
}

void addListed(PageOutline& outline, const Project& project) {
    const QList<Page>& pages = project.pages.all;
    QList<Index> rows;
    for (const auto& [page, parent, title] : pagesInSiteOrder(project)) {
        const Index above = rows.value(parent);
        rows.append(add(outline, above,
                        page < 0 ? Row{title, {}, outline.rows.at(above).path + u'#' + title}
                                 : pageRow(pages, page, listedPathOf(project, pages[page]), title)));
    }
    outline.followsSite = !rows.isEmpty();
}

void addUnlisted(PageOutline& outline, const Project& project) {
    const QList<Page>& pages = project.pages.all;
    QMultiMap<QString, std::pair<QString, Index>> unlisted;
    for (Index number = 0; number < pages.size(); ++number) {
        if (outline.numbers.contains(pages[number].key()))
            continue;
        const QString subject = listedPathOf(project, pages[number]);
        unlisted.insert(subject.toLower(), {subject, number});
    }
    for (const auto& [path, number] : std::as_const(unlisted))
        folderRow(outline, folderOf(path));
    for (const auto& [path, number] : std::as_const(unlisted))
        add(outline, folderRow(outline, folderOf(path)), pageRow(pages, number, path, {}));
}

bool looksTheSame(const Page& a, const Page& b) {
    return a.files == b.files && a.title == b.title &&
           std::ranges::equal(a.entries, b.entries, {}, &Entry::docstring, &Entry::docstring);
}

} // namespace

std::shared_ptr<const PageOutline> PageOutline::of(const Project& project, Order order,
                                                   const std::shared_ptr<const PageOutline>& known) {
    PageOutline outline{project.pages.all, std::ranges::count(project.pages.all, true, &Page::isEditable)};
    if (order == Order::OfSite)
        addListed(outline, project);
    addUnlisted(outline, project);
    const bool isKnown = known && known->rows == outline.rows &&
                         std::ranges::equal(known->pages, project.pages.all, looksTheSame);
    return isKnown ? known : std::make_shared<const PageOutline>(std::move(outline));
}

} // namespace diglot
