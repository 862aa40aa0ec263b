#pragma once

#include "markup/site_markdown/draft.h"

// What the tags and the JavaScript of MDX and of Vue mean.
namespace diglot::site_markdown {

bool isComponent(const Reading& reading, const Call& tag);
/// Whether it is a block even with text after it on its line.
bool isAlwaysBlock(const Reading& reading, const Call& tag);
bool isAlwaysInline(const Call& tag);
/// For a start tag. `parent` is the component around it. The piece may take more than the tag.
Piece componentBlock(Reading& reading, const Call& tag, const Call& parent, Index limit);
Piece componentSpan(Reading& reading, const Call& tag);
/// `{…}` in MDX, or `{{ … }}` in Vue.
Node expressionNode(const Reading& reading, Range range);
/// Notes what `import` statements name.
void noteImports(Reading& reading, Range statements);
/// The text that an argument has without running anything.
std::optional<QString> literalOf(const Reading& reading, const Argument& argument);

} // namespace diglot::site_markdown
