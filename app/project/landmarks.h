#pragma once

#include "markup/condition.h"
#include "markup/node.h"

#include <optional>

namespace diglot {

class Site;

/// A part of a page that other pages list or count.
struct Landmark {
    enum Type : quint8 { Heading, Listed, Figure, Table, Listing, Equation };

    bool isNumbered() const { return type >= Figure; }

    Type type;
    /// How many sections enclose it.
    int depth = 0;
    QString title;
    /// A heading's anchor, or what a toctree's line names.
    QString name;
    QStringList labels;
    bool isPattern = false;
    bool isHidden = false;
    Conditions conditions;
};

QList<Landmark> landmarksOf(const Node& root, const Site& site);
Landmark listedLandmark(const Node& toctree, const Node& line);
/// Set for an element that takes a number: one with a caption, or an equation with a label.
std::optional<Landmark::Type> numberedType(const Node& node);

} // namespace diglot
