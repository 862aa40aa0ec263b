#pragma once

#include "project/project.h"

namespace diglot {

/// The pages as a tree: under the pages that list them, and else in their folders, with both languages'
/// folders folded into one.
struct PageOutline {
    enum class Order : quint8 { OfSite, ByFolder };

    struct Row {
        bool operator==(const Row&) const = default;

        QString text, detail;
        /// What it is known by when the tree is made anew: a page's key, or a folder's path.
        QString path;
        /// Its number among `pages`, or -1 for a folder or a heading.
        Index page = -1;
        /// The number of the row that it is under, and its place there.
        Index parent = 0, position = 0;
        QList<Index> children;
    };

    /// Gives `known` again if the new one would look the same, so that a view need not compare them.
    static std::shared_ptr<const PageOutline> of(const Project& project, Order order,
                                                 const std::shared_ptr<const PageOutline>& known);

    QList<Page> pages;
    Index editableCount = 0;
    /// Whether any page is where a site lists it.
    bool followsSite = false;
    /// The first is the root, which is not shown.
    QList<Row> rows{Row()};
    /// By their paths.
    QHash<QString, Index> numbers;
};

} // namespace diglot
