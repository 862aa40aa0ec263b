#include "project/landmarks.h"

#include "markup/conditions.h"
#include "project/sites/site.h"

#include <QStringList>

namespace diglot {
namespace {

void collect(const Site& site, const Node& parent, int outerDepth, const Conditions& outer,
             QList<Landmark>& landmarks) {
    QStringList labels;
    for (const Node& node : parent.children) {
        const auto own = conditionOf(node);
        const Conditions conditions = own ? outer + Conditions{*own} : outer;
        const int depth = std::max(outerDepth - (node.kind == Kind::Section ? riseOf(node) : 0), 0);
        const Index known = landmarks.size();
        labels += node.names();
        if (node.kind == Kind::Section) {
            const QString title = node.children.first().plainText();
            landmarks.append({Landmark::Heading, depth, title,
                              node.has("anchor") ? node.get("anchor") : site.anchorOf(title)});
        } else if (node.kind == Kind::ListedName && parent.kind == Kind::Toctree) {
            landmarks.emplace_back(listedLandmark(parent, node)).depth = depth;
        } else if (const auto type = numberedType(node)) {
            landmarks.append({*type, depth, {}, {}, labels});
        }
        if (landmarks.size() > known)
            landmarks.last().conditions = conditions;
        collect(site, node, depth + (node.kind == Kind::Section ? 1 : 0), conditions, landmarks);
        if (node.kind != Kind::Target && !(node.kind == Kind::Conditional && node.children.isEmpty()))
            labels.clear();
    }
}

} // namespace

std::optional<Landmark::Type> numberedType(const Node& node) {
    if (node.kind == Kind::Table && node.child(Kind::Title))
        return Landmark::Table;
    if (node.kind == Kind::MathBlock && node.has("names"))
        return Landmark::Equation;
    if ((node.kind == Kind::Figure || node.kind == Kind::Container) && node.child(Kind::Caption))
        return node.kind == Kind::Figure ? Landmark::Figure : Landmark::Listing;
    return {};
}

Landmark listedLandmark(const Node& toctree, const Node& line) {
    const QString target = line.get("target");
    const bool hasWildcard = target.contains(u'*') || target.contains(u'?') || target.contains(u'[');
    return {Landmark::Listed,
            0,
            line.text,
            target,
            {},
            toctree.has("glob") && hasWildcard && !target.contains(u"://"),
            toctree.has("hidden")};
}

QList<Landmark> landmarksOf(const Node& root, const Site& site) {
    QList<Landmark> landmarks;
    collect(site, root, 0, {}, landmarks);
    return landmarks;
}

} // namespace diglot
