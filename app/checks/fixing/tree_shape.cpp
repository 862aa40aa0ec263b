#include "checks/fixing/tree_shape.h"

#include "checks/prose/prose_map.h"
#include "resolve/resolve.h"
#include "text/line_index.h"

#include <set>

namespace diglot {
namespace {

// A repair may turn a paragraph into an item, which then joins the list beside it.
bool isOfLayout(Kind kind) {
    return holdsProse(kind) || kind == Kind::BulletList || kind == Kind::ListItem ||
           kind == Kind::Parameter || kind == Kind::Problematic;
}

} // namespace

TreeShape::TreeShape(const Project& project, DocumentId id, QString text)
    : project_(project), id_(std::move(id)), text_(std::move(text)),
      parts_(formatOf(id_) == Format::Python ? QList<Part>() : partsOf(text_)) {}

QList<TreeShape::Part> TreeShape::partsOf(const QString& text) const {
    const LineIndex lines(text);
    QList<Part> parts;
    const auto add = [&](const auto& self, const Node& node, int depth) -> void {
        const Range range = node.place.range;
        Part part{node.kind, depth, {}, {}, node.text};
        if (node.place.document == 0)
            part.lines = {lines.lineOf(range.begin), lines.lineOf(range.end) + 1};
        for (const auto& [name, value] : node.attributes)
            part.attributes += QLatin1StringView(name.data(), Index(name.size())) + u'=' + value + u'\n';
        for (const Node& child : node.children)
            part.text += child.kind == Kind::Text ? child.text : QString();
        parts.append(part);
        for (const Node& child : node.children) {
            if (child.kind != Kind::Text && child.kind != Kind::SystemMessage)
                self(self, child, depth + 1);
        }
    };
    add(add, readInProject(project_, id_, text).root, 0);
    return parts;
}

bool TreeShape::survives(const QList<Edit>& edits, bool areRepairs) const {
    // The one edit of Python itself makes a string raw, and is about all that this changes in the string.
    if (formatOf(id_) == Format::Python)
        return true;
    const LineIndex lines(text_);
    std::set<Index> edited;
    for (const Edit& edit : edits)
        edited.insert(lines.lineOf(edit.range.begin));
    const auto isEdited = [&edited](const Part& part) {
        const auto line = edited.lower_bound(part.lines.begin);
        return line != edited.end() && *line < part.lines.end;
    };
    QList<Part> before = parts_;
    QList<Part> after = partsOf(withEdits(text_, edits));
    if (areRepairs) {
        for (QList<Part>* parts : {&before, &after})
            parts->removeIf([&](const Part& part) {
                return part.kind == Kind::BulletList || (isOfLayout(part.kind) && isEdited(part));
            });
    }
    return std::ranges::equal(before, after, [&](const Part& old, const Part& now) {
        const bool isAbout = isEdited(old);
        return old.kind == now.kind && old.attributes == now.attributes &&
               (old.depth == now.depth || (areRepairs && isAbout)) &&
               (old.text == now.text || (holdsProse(old.kind) && isAbout));
    });
}

} // namespace diglot
