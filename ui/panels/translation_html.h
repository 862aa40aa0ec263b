#pragma once

#include "bilingual/glossary.h"
#include "bilingual/staleness.h"

namespace diglot {

// The pieces of rich text that help a translator. Each takes plain text.

QString headingHtml(const QString& text);
QString mutedHtml(const QString& text);
QString linkHtml(const QString& link, const QString& text);
/// A paragraph on one line, with some places of it marked.
QString markedHtml(const QString& text, const QList<Range>& places = {});
/// `after`, with what has gone from `before` struck through.
QString wordDiffHtml(const QString& before, const QString& after);
/// What has changed in the other language at a block. Empty if nothing has.
QString lagsHtml(const Project& project, const QList<AlignedPart>& parts, const Staleness& staleness,
                 const BlockAt& block);
/// As they are to be written in `language`.
QString termsHtml(const QList<Term>& terms, Language language);

} // namespace diglot
