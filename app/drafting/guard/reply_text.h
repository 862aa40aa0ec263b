#pragma once

#include "drafting/pieces.h"

namespace diglot {

/// The words of a reply, without the fence, quotes, bullet or underline that a model may put around them. It
/// fails for a reply that is more than one block.
Result<QString> wordsOfReply(const QString& reply, const QString& source, const Piece& piece);
/// With the “::” that ends `source`, if one does. In reST it announces code, and a model takes it for a slip.
QString withAnnouncement(QString text, const QString& source);
/// With the spaces that inline markup needs beside Chinese, in reST or in CommonMark.
QString withMarkupSpaced(const QString& text, bool isMarkdown);

} // namespace diglot
