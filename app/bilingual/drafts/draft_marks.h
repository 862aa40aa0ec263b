#pragma once

#include "bilingual/page_reading.h"

namespace diglot {

/// Says that a machine wrote a block, which it knows by its words. The page itself holds no trace of it.
struct DraftMark {
    QString fileText() const;

    Language language = Language::Chinese;
    /// As `wordingOf` gives it.
    QString text;
    /// How many blocks of the page with the same words come before it.
    Index occurrence = 0;
    /// What its counterpart said, if that was one block.
    QString source;
    /// The translation that it revised, which is no draft if it comes back.
    QString replaced;
};

/// A draft that stands in a page.
struct MarkedDraft {
    DocumentId document;
    Range range;
    /// Among the document's blocks, or in a catalogue among its passages.
    Index number = -1;
    /// Its file. A draft in a catalogue has neither that nor a mark.
    QString path;
    DraftMark mark;
};

struct DraftMarks {
    /// A draft that has been edited is still found, for as long as most of its words are there.
    static DraftMarks of(const Project& project, const PageReading& page);

    QList<MarkedDraft> drafts;
    /// The files of marks whose words are no longer in the page.
    QStringList spent;
    /// Marks that cannot be read. Any block may be theirs.
    QList<Failure> failures;
};

/// Those that are kept under one file's name, and can be read.
QList<DraftMark> marksUnder(const ProjectFiles& files, const QString& document);
/// Gives each draft the `occurrence` that its block has in `page`, and the `path` that follows from it.
void fileMarks(const PageReading& page, QList<MarkedDraft>& drafts);

} // namespace diglot
