#pragma once

#include "project/page_facts.h"

#include <QMap>

namespace diglot {

struct Catalogue;

/// A catalogue as the scan found it.
struct CatalogueFacts {
    FileStamp stamp;
    Result<std::shared_ptr<const Catalogue>> content;
};

/// What other pages need of a page's translation in a catalogue.
struct TranslationFacts {
    /// Of the original and of the catalogue.
    std::pair<FileStamp, FileStamp> stamps;
    /// Each title and caption as it is published, by the original's.
    QHash<QString, QString> titles;
};

/// The pages of a project, and what is known of each of their files.
struct Pages {
    /// By either of its files, or by the docstring of one of its entries. Null if there is none.
    const Page* of(const DocumentId& document) const;
    Language languageOf(const DocumentId& document) const;
    /// A title or caption of the page `path`, as its catalogue for `language` has it, if there is one.
    QString titleIn(Language language, const QString& path, const QString& title) const;

    /// Sorted by key.
    QList<Page> all;
    QHash<DocumentId, Index> numbers;
    QMap<QString, PageFacts> facts;
    QHash<QString, CatalogueFacts> catalogues;
    QHash<DocumentId, TranslationFacts> translations;
    /// By a page's key, where its review history was kept before it was renamed.
    QMultiHash<QString, QString> formerPaths;
};

} // namespace diglot
