#pragma once

#include "markup/rst/context.h"

struct cmark_node;

namespace diglot::markdown {

/// Turns cmark's inline nodes into ours. cmark's inline positions are unreliable, so each node is
/// found again by walking through the text in step.
class InlineReader {
public:
    InlineReader(rst::Context& context, const rst::Source& source, QStringView masked, bool readsRoles);

    /// Reading goes on from the start of `block`, and does not pass its end.
    void moveTo(Range block);
    void readChildren(cmark_node* from, Node& parent, int depth = 0);

private:
    Range advanceOver(QStringView text);
    Index advancePast(QStringView characters, Index count);
    void skipLinkDestination();
    void readText(const QString& text, Node& parent);
    void readCode(cmark_node* code, Node& parent);
    void readContainer(cmark_node* from, Node& parent, int depth);

    rst::Context& context_;
    const rst::Source& source_;
    QStringView masked_;
    const bool readsRoles_;
    Index at_ = 0;
    Index end_ = 0;
    bool hasUnclosedBracket_ = false;
};

} // namespace diglot::markdown
