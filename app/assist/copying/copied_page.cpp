#include "assist/copying/copied_page.h"

#include "assist/links/site_links.h"
#include "bilingual/page_reading.h"
#include "project/sites/site_navigation.h"
#include "resolve/documents.h"

namespace diglot {
namespace {

bool lists(const QList<NavigationItem>& items, const QString& path) {
    return std::ranges::any_of(
        items, [&path](const NavigationItem& each) { return each.page == path || lists(each.items, path); });
}

} // namespace

Result<WorkspaceEdit> copiedPage(const Project& project, const Page& page, const QString& path) {
    const QString& source = page.key();
    const auto text = project.files.text(source);
    if (!text || !isOnMarkdownSite(project, source))
        return text ? Result(WorkspaceEdit{{path, {}, *text}}) : text.failure();
    const ParsedDocument document = parseInProject(project, source, *text);
    const Project after = withPageAt(project, source, path, false);
    const Relinking relinking{project, after, path, [&](const Destination& old) {
                                  return old.path == source
                                             ? Destination{false, path, old.anchor}
                                             : inLanguage(project, old, otherLanguage(page.keyLanguage()));
                              }};
    const WorkspaceEdit created{
        {path, {}, withEdits(*text, relinking.editsUnder(document, document.tree.root))}};
    const auto listed = lists(siteNavigation(project, page.keyLanguage()), source)
                            ? workspaceEditOf(project, navigationChangesFor(after, {{{}, path}}))
                            : WorkspaceEdit();
    return listed ? Result(created + *listed) : listed;
}

} // namespace diglot
