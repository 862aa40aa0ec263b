#include "markup/markdown/section_nesting.h"

#include "markup/conditions.h"

namespace diglot::markdown {

void nestSections(const Nodes& blocks, Node& parent) {
    Nodes open;
    const auto closeFrom = [&](int level) {
        while (!open.isEmpty() && open.last().get("level").toInt() >= level) {
            Node section = open.takeLast();
            (open.isEmpty() ? parent : open.last()).add(std::move(section));
        }
    };
    const auto lift = [&open](Node& section) {
        const auto rise = std::ranges::count_if(std::as_const(open), [&section](const Node& each) {
            return section.has("level") && each.get("level").toInt() >= section.get("level").toInt();
        });
        if (rise > 0)
            section.set("rise", QString::number(riseOf(section) + rise));
    };
    for (Node block : blocks) {
        if (block.kind == Kind::Conditional)
            visitSectionsUnder(block, lift);
        if (block.kind == Kind::Section && block.has("level")) {
            closeFrom(block.get("level").toInt());
            open.append(block);
        } else {
            (open.isEmpty() ? parent : open.last()).add(block);
        }
    }
    closeFrom(0);
}

} // namespace diglot::markdown
