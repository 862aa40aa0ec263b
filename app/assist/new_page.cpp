#include "assist/new_page.h"

#include "assist/renaming/renaming.h"
#include "bilingual/page_reading.h"
#include "containers/notebooks/notebooks.h"
#include "markup/syntax/headings.h"
#include "project/sites/site_navigation.h"
#include "project/sites/toctrees.h"
#include "project/unfinished_marks.h"
#include "resolve/documents.h"
#include "text/line_index.h"
#include "text/paths.h"
#include "text/tr.h"

namespace diglot {
namespace {

QString textOf(const NewPage& page, Language language, bool isMarkdown) {
    static const std::array<PerLanguage<QStringList>, 2> sections{
        {{{"准备工作", "步骤", "下一步"}, {"Before you start", "Steps", "Next steps"}},
         {{"新特性", "不兼容的改动", "问题修复"}, {"New features", "Breaking changes", "Fixes"}}}};
    const auto heading = [isMarkdown](const QString& title, bool isTop) -> QString {
        return writtenHeading(title, isTop ? 1 : 2, isMarkdown ? "" : isTop ? "=" : "-") + "\n\n";
    };
    QString text = heading(page.titles[language], true);
    for (const QString& title : sections[size_t(page.form)][language])
        text += heading(title, false) + undescribedMark(language) + "\n\n";
    return text.chopped(1);
}

Changes listedAfter(const Project& project, const QString& sibling, const QString& path) {
    const QString old = withoutExtension(fileNameOf(sibling));
    const QString name = withoutExtension(fileNameOf(path));
    Changes changes;
    for (const auto& [index, facts] : project.pages.facts.asKeyValueRange()) {
        const auto listsSibling = [&](const Landmark& listed) {
            return listed.type == Landmark::Listed && !listed.isPattern &&
                   listedPages(project, index, listed).contains(sibling);
        };
        const auto text =
            std::ranges::any_of(facts.landmarks, listsSibling) ? project.files.text(index) : Failure();
        if (!text)
            continue;
        const ParsedDocument document = parseInProject(project, index, *text);
        visit(document.tree.root, [&](const Node& toctree) {
            for (const Node& entry : toctree.kind == Kind::Toctree ? toctree.children : Nodes()) {
                if (entry.place.document != 0 || !listsSibling(listedLandmark(toctree, entry)))
                    continue;
                const Range line = lineAt(*text, entry.place.range.begin);
                QString written = entry.get("target");
                written.replace(written.lastIndexOf(old), old.size(), name);
                changes[index].append(
                    {{line.end, line.end}, u'\n' + leadingSpace(line.of(*text)).toString() + written});
            }
        });
    }
    return changes;
}

} // namespace

Result<WorkspaceEdit> newPageBeside(const Project& project, const Page& sibling, const NewPage& page) {
    WorkspaceEdit created;
    Changes listings;
    QList<std::pair<QString, QString>> added;
    // A sidebar may spell out the title.
    Project titled = project;
    for (const Language language : bothLanguages) {
        const QString& beside = sibling.files[language];
        if (!isEditablePageFile(beside) || sibling.isTranslation(language))
            continue;
        const QString path = withStem(beside, page.name);
        if (project.files.isFile(path))
            return Failure{path, Tr::tr("This file exists already.")};
        const QString text = textOf(page, language, formatOf(path) == Format::Markdown);
        created.append({path, {}, isNotebook(path) ? newNotebook(path, text.chopped(1)) : text});
        addChanges(listings, listedAfter(project, beside, path));
        added.append({{}, path});
        titled.pages.facts[path].title = page.titles[language];
    }
    addChanges(listings, navigationChangesFor(titled, added));
    const auto listed = workspaceEditOf(project, listings);
    return listed ? Result(created + *listed) : listed;
}

} // namespace diglot
