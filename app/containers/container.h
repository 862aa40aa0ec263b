#pragma once

#include "text/document_id.h"
#include "text/edit.h"
#include "text/result.h"

#include <functional>
#include <memory>

namespace diglot {

struct Catalogue;
struct OriginalPage;

/// What a container may ask of the project around its file.
struct Surroundings {
    /// The page that a translation is of.
    std::function<Result<std::shared_ptr<const OriginalPage>>(const DocumentId&)> originalOf;
    /// All pages of a catalogue share one scan of its text.
    std::function<Result<std::shared_ptr<const Catalogue>>(const QString& path, const QString& text)>
        catalogueOf;
};

/// A document as it lies in its file: the text that the writer sees, and the way from that to the file's.
class ContainedText {
public:
    ContainedText() = default;
    virtual ~ContainedText() = default;
    Q_DISABLE_COPY_MOVE(ContainedText)

    virtual const QString& text() const = 0;
    /// With its delimiters, such as a docstring's quotes.
    virtual Range rangeInFile() const = 0;
    virtual Index fileOffset(Index offset) const = 0;
    virtual Index textOffset(Index fileOffset) const = 0;
    /// Whether it is not in the file yet, and will begin on a new line below its place.
    virtual bool awaitsItsLine() const { return false; }
    /// Whether some of the text stands for these characters of the file.
    virtual bool shows(Range inFile) const {
        return inFile.begin <= fileOffset(text().size()) && inFile.end >= fileOffset(0);
    }
    /// Whether no edit of another part of the file can change it.
    virtual bool standsApart() const { return true; }
    /// False once something that it draws on in other files has changed.
    virtual bool isCurrent(const Surroundings& /*surroundings*/) const { return true; }

    /// Fails, with a reason for the writer, for an edit that the file cannot hold.
    virtual Result<> admits(const Edit& /*edit*/) const { return {}; }
    /// Applies an edit that it admits, and returns the smallest edit of the file that has the same effect.
    /// The text may change in other places too.
    virtual Edit replace(const Edit& edit) = 0;
    /// The same for edits of one text, in their order. By default the last is made first.
    virtual Result<Edit> replaceAll(const QList<Edit>& edits, const QString& fileText);
    /// Takes over what an earlier opening of the same document remembers, such as cells that undo may bring
    /// back.
    virtual void succeed(const ContainedText& /*earlier*/) {}
    /// Follows an edit earlier in the file.
    virtual void shift(Index by) = 0;
};

/// One way for a file to hold documents.
struct Container {
    /// The names of the parts that have text.
    QStringList (*partsOf)(const QString& path, const QString& fileText);
    Result<std::unique_ptr<ContainedText>> (*open)(const DocumentId& id, const QString& fileText,
                                                   const Surroundings& surroundings);
    /// Whether the whole file is shown through it, and not as the text that it is.
    bool presentsFile = false;
};

} // namespace diglot
