#pragma once

#include "bilingual/parameter_lists.h"
#include "markup/parsed_document.h"
#include "project/project.h"

namespace diglot {

struct Translation;

/// Reads any text as the project would read it at `id`.
Reader readerOf(const Project& project, const DocumentId& id);
ParsedDocument parseInProject(const Project& project, const DocumentId& id, const QString& text);

/// One document, read and cut into blocks. Without an address it stands for one that does not exist.
struct Reading : ParsedDocument {
    static Reading of(const Project& project, const DocumentId& id, const QString& text, Language language);
    static Reading of(const Project& project, ParsedDocument document, Language language);

    explicit operator bool() const { return !id.isEmpty(); }

    Language language = Language::English;
    QList<Entry> entries;
    Blocks blocks;
};

/// What one document says about one API object.
struct Description {
    static Description of(const Reading& reading, const Blocks& blocks);

    explicit operator bool() const { return !document.isEmpty(); }
    bool has(const QString& role) const;
    const Block* headingOf(const QString& role) const;
    const ListedParameter* parameter(const QString& name) const;

    DocumentId document;
    QString text; ///< Of the whole document.
    Blocks blocks;
    QList<ListedParameter> parameters;
};

/// An API object in the code and in both languages. Any of the three may be missing.
struct EntryReading {
    /// The code and the English. `entry` needs only a name.
    static EntryReading of(const Project& project, python::Library& library, const Entry& entry,
                           const python::Symbol& symbol);

    /// The code's signature, else the one that the page writes. Nothing if neither says what it takes.
    std::optional<python::Signature> signature() const;

    Entry entry;
    python::Symbol symbol;
    python::Documentation::Origin origin = python::Documentation::Own;
    std::optional<python::Signature> code;
    Reading docstring;
    /// Where only a constructor's docstring lists a class's parameters, the English is that one.
    PerLanguage<Description> described;
};

/// All the text of one page, with unsaved edits.
struct PageReading {
    /// A page that is a Python file or a docstring has the definitions there as its entries.
    static PageReading of(const Project& project, python::Library& library, const Page& page);

    /// Its files and docstrings, each once.
    QList<const Reading*> documents() const;
    /// The one among them that has this id, or null.
    const Reading* find(const DocumentId& id) const;

    Page page;
    PerLanguage<Reading> files;
    /// See `Page::homeTranslation`.
    Reading homeTranslation;
    /// The messages of each of its documents that is a page of a catalogue.
    QHash<DocumentId, std::shared_ptr<const Translation>> translations;
    QList<EntryReading> entries;
};

} // namespace diglot
