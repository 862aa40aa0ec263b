#pragma once

#include "bilingual/page_reading.h"
#include "markup/syntax/labels.h"

namespace diglot {

/// Reads each file and docstring of the pages once, and the markup that they include, with unsaved edits.
void forEachDocument(const Project& project, const QList<Page>& pages,
                     const std::function<void(const Reading&)>& act, const Progress& progress);

/// Where `word` stands by itself within part of a text.
QList<Range> wordsIn(const QString& text, Range part, const QString& word);
/// The label that is defined or referred to at `offset`, as it is spelled there. Empty if there is none.
QString labelAt(const Project& project, const ParsedDocument& document, Index offset);
/// Where a document defines a label or refers to it.
QList<LabelUse> usesOfLabel(const Project& project, const ParsedDocument& document, const QString& label);
/// Where a document spells the last name of an API object: in its full name, its signature, a reference, a
/// list, or the words of a reference to one of its `labels`.
QList<Range> usesOfObject(const Project& project, const Reading& reading, const QString& name,
                          const QStringList& labels);
/// Mends a document's toctree lines, links and includes, for a file that gets another name in its folder.
QList<Edit> linksMoved(const Project& project, const Reading& reading, const QString& from,
                       const QString& to);
/// The same for the includes and imports of a page on a Markdown site, each of which has its own syntax.
QList<Edit> includesMoved(const Project& project, const Reading& reading, const QString& from,
                          const QString& to);

} // namespace diglot
