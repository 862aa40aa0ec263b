#pragma once

#include "text/document_id.h"
#include "text/language.h"

#include <QList>

namespace diglot {

/// One API object that a page describes.
struct Entry {
    QString name;
    QString signature; ///< As the page writes it.
    Range range;       ///< From its signature to the end of its description.
    bool isHeading = false;
    DocumentId docstring; ///< Empty if the object was not found.

    bool operator==(const Entry&) const = default;
};

/// The Chinese and English documents on one subject.
struct Page {
    enum Kind : quint8 {
        OneLanguage,
        /// Either file may be the one that was written first.
        PairedFiles,
        /// Its English text is in its entries' docstrings. It has no English file, or only a stub.
        ApiEntries,
        /// A Python file or one docstring, which no page of the project shows.
        PythonSource,
        /// A source file, and its translation in a gettext catalogue, which may not exist yet.
        Catalogue,
        /// AsciiDoc or the like, which is listed but not read.
        Unread,
    };

    static Page ofPython(const DocumentId& source) {
        return {{{}, source.path}, {}, PythonSource, {}, {{}, source.part}};
    }

    bool isEditable() const { return kind != Unread; }
    /// The language that the other is translated from. Nothing if either may be.
    std::optional<Language> original() const {
        if (kind == ApiEntries || kind == PythonSource)
            return Language::English;
        return kind == Catalogue || files.chinese.isEmpty() || files.english.isEmpty()
                   ? std::optional(keyLanguage())
                   : std::nullopt;
    }
    /// The side that has no file, if there is one.
    std::optional<Language> sideWithoutFile() const {
        const Language other = otherLanguage(keyLanguage());
        return files[other].isEmpty() ? std::optional(other) : std::nullopt;
    }
    bool hasBothLanguages() const {
        return !document(Language::Chinese).isEmpty() && !document(Language::English).isEmpty();
    }

    /// The side whose file names the page within a project, and that file.
    Language keyLanguage() const {
        return files.chinese.isEmpty() || isTranslation(Language::Chinese) ? Language::English
                                                                           : Language::Chinese;
    }
    const QString& key() const { return files[keyLanguage()]; }
    DocumentId id() const { return own(keyLanguage()); }
    /// Whether a side is a page of a catalogue.
    bool isTranslation(Language language) const { return kind == Catalogue && parts[language]; }
    /// The file that has a side's markup: its own, or else the other side's.
    const QString& nearestFile(Language language) const {
        return files[language].isEmpty() || isTranslation(language) ? key() : files[language];
    }

    /// What a side has in its file. Empty if it has no file.
    DocumentId own(Language language) const {
        if (files[language].isEmpty())
            return {};
        DocumentId id{files[language], parts[language]};
        id.original = isTranslation(language) ? key() : QString();
        return id;
    }
    /// What readers get of a side.
    DocumentId published(Language language) const {
        return language == keyLanguage() && !homeTranslation.isEmpty() ? homeTranslation : own(language);
    }
    /// The same, or for an original without a file the first docstring. Empty if the language is missing.
    DocumentId document(Language language) const {
        if (!files[language].isEmpty() || language != original())
            return own(language);
        for (const Entry& entry : entries) {
            if (!entry.docstring.isEmpty())
                return entry.docstring;
        }
        return {};
    }
    bool operator==(const Page&) const = default;

    /// Project paths; empty for a missing language.
    PerLanguage<QString> files;
    QList<Entry> entries;
    Kind kind = OneLanguage;
    QString title;
    /// Set for a side that is only a part of its file.
    PerLanguage<std::optional<QString>> parts;
    /// The page in a catalogue of the original's own language, as for English docstrings in Chinese prose.
    DocumentId homeTranslation;
};

} // namespace diglot
