#pragma once

#include "markup/node.h"

namespace diglot::rst {

Node namedReference(Place place, const QString& text, bool anonymous);
/// The reference written as `marked`_, and the target that an embedded <URI> declares.
Nodes phraseReference(Place place, QStringView marked, bool anonymous);

/// The end of the label that starts at `from`: a number, `#`, `#name`, `*` or a citation's name.
Index footnoteLabelEnd(QStringView text, Index from);
bool isCitationLabel(const QString& label);
Node footnoteReference(Place place, const QString& label);

/// Splits "Title <target>". Without brackets the title is empty and the target is all of it.
std::pair<QStringView, QStringView> splitTitleAndTarget(QStringView marked);

} // namespace diglot::rst
