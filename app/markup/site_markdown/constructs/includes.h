#pragma once

#include "markup/site_markdown/reading.h"

// What stands for another file. A file that cannot be read is reported, and gives a notice in its place.
namespace diglot::site_markdown {

/// The project path of `./a`, `@/a` or `@site/a`. Empty for a name that only a bundler knows.
QString includedPath(const Reading& reading, const QString& written);
/// The blocks of a Markdown file.
Nodes includedPage(Reading& reading, Range range, const QString& path);
Result<QString> includedText(Reading& reading, const QString& path);
Node includeFailure(const Reading& reading, Range range, const QString& cause);

/// Whether a comment is VitePress's `<!--@include: …-->`.
bool isInclude(QStringView comment);
Nodes includedBlocks(Reading& reading, Range comment);
/// VitePress also replaces those in code.
QString withIncludedCode(Reading& reading, const QString& code);
/// A line that begins with `<<<`.
Node importedSnippet(Reading& reading, Range line, bool isInGroup);

} // namespace diglot::site_markdown
