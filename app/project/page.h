#pragma once

#include "text/language.h"
#include "text/range.h"

#include <QList>

namespace diglot {

/// One API object that a page describes.
struct Entry {
    QString name;
    QString signature; ///< As the page writes it.
    Range range;       ///< From its signature to the end of its description.
    bool isHeading = false;
    QString docstring; ///< Its address, or empty if the object was not found.

    bool operator==(const Entry&) const = default;
};

/// The Chinese and English documents on one subject.
struct Page {
    /// Project paths; empty for a missing language.
    PerLanguage<QString> files;
    QList<Entry> entries;
    /// Whether the English text is in the entries' docstrings: there is no English file, or only a stub.
    bool englishIsDocstrings = false;
    /// False for a notebook and the like.
    bool isEditable = true;
    QString title;

    /// Its name within a project.
    const QString& key() const { return files.chinese.isEmpty() ? files.english : files.chinese; }
    /// The file, or for English without one the first docstring. Empty if the language is missing.
    QString address(Language language) const {
        if (language == Language::Chinese || !files.english.isEmpty())
            return files[language];
        for (const Entry& entry : entries) {
            if (!entry.docstring.isEmpty())
                return entry.docstring;
        }
        return {};
    }
    bool operator==(const Page&) const = default;
};

} // namespace diglot
