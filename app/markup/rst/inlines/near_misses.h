#pragma once

#include "markup/rst/context.h"

namespace diglot::rst {

/// Notes a role or directive that Diglot does not know. If it looks like a slip for one of `known`, and
/// `conf.py` does not name it, that is a warning at `place`.
void noteUnknownName(Context& context, const QString& name, const QStringList& known, Place place);

/// Warns of markup in plain `text`, which starts at `offset` in the source, that was meant as markup but
/// touches Chinese text. The real tools publish it as it stands, and say nothing.
void reportTouchingMarkup(Context& context, const Source& source, QStringView text, Index offset);
/// The same for what only reST has trouble with: emphasis, substitutions and footnotes.
void reportTouchingRstMarkup(Context& context, const Source& source, QStringView text, Index offset);
/// Warns of emphasis that begins with a Chinese mark of punctuation, and so was two stars meant as text.
void reportStrayEmphasis(Context& context, const Source& source, Range whole);

} // namespace diglot::rst
