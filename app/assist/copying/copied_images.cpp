#include "assist/copying/copied_images.h"

#include "assist/links/site_links.h"
#include "resolve/project_links.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {

void repointSiteLinks(const Project& project, const ParsedDocument& source, const Node& copied,
                      const QString& target, QList<Edit>& copy) {
    const Relinking relinking{project, project, target, [&](const Destination& old) {
                                  const bool isWithin = old.path.isEmpty();
                                  Destination moved = inLanguage(
                                      project, {false, isWithin ? source.id.path : old.path, old.anchor},
                                      project.pages.languageOf(target));
                                  moved.path = isWithin ? QString() : moved.path;
                                  return moved;
                              }};
    for (const Edit& change : relinking.editsUnder(source, copied)) {
        const QRegularExpression address(R"((?<=\]\(|["'<]))" +
                                         QRegularExpression::escape(change.range.of(source.text)) +
                                         R"-((?![^\s)"'>]))-");
        for (Edit& edit : copy)
            edit.text.replace(address, change.text);
    }
}

void repointImages(const Project& project, const Node& copied, const DocumentId& source,
                   const DocumentId& target, QList<Edit>& copy) {
    QMap<QString, QString> addresses;
    bool hasRuledCells = false;
    visit(copied, [&](const Node& node) {
        hasRuledCells |= node.kind == Kind::Row && formatOf(target) != Format::Markdown;
        if (node.kind != Kind::Image)
            return;
        const QString file = Destination::of(project, node.get("uri"), source).path;
        if (project.files.isFile(file) &&
            !project.files.isFile(Destination::of(project, node.get("uri"), target).path))
            addresses[node.get("uri")] = relativePath(folderOf(target.path), file).replace(u' ', u"%20"_s);
    });
    // A longer address could push a table's borders out of line, and a docstring's images start from its
    // page.
    if (hasRuledCells || target.part)
        return;
    for (const auto& [written, repointed] : addresses.asKeyValueRange()) {
        const QRegularExpression address(R"((?<=\]\(|:: |\} ))" + QRegularExpression::escape(written) +
                                         R"((?![^\s)]))");
        for (Edit& edit : copy)
            edit.text.replace(address, repointed);
    }
}

} // namespace diglot
