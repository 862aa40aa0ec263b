#include "checks/prose/front_matter_fixes.h"

namespace diglot {

bool keepsFrontMatter(const ParsedDocument& document, const QList<Edit>& edits) {
    const Nodes& blocks = document.tree.root.children;
    const bool hasMatter = !blocks.isEmpty() && blocks.first().kind == Kind::FrontMatter;
    const Range range = hasMatter ? blocks.first().place.range : Range();
    QList<Edit> within = edits;
    within.removeIf([range](const Edit& edit) { return edit.range.begin >= range.end; });
    if (within.isEmpty())
        return true;
    const QString text = withEdits(document.text.left(range.end), within) + u'\n';
    const Data after = ParsedDocument::of(document.id, text, document.reader).tree.frontMatter;
    const auto withoutSpace = [](QString words) {
        return words.removeIf([](QChar each) { return each.isSpace(); });
    };
    return std::ranges::equal(
        document.tree.frontMatter.items, after.items, [&](const Data& old, const Data& now) {
            Index growth = 0;
            bool isEdited = false;
            for (const Edit& edit : std::as_const(within)) {
                if (!old.range.contains(edit.range))
                    continue;
                isEdited = true;
                growth += withoutSpace(edit.text).size() -
                          withoutSpace(edit.range.of(document.text).toString()).size();
            }
            return old.key == now.key && old.type == now.type &&
                   (isEdited ? withoutSpace(now.text).size() == withoutSpace(old.text).size() + growth
                             : old.toVariant() == now.toVariant());
        });
}

} // namespace diglot
