#pragma once

#include "text/document_id.h"
#include "text/edit.h"
#include "text/result.h"

#include <memory>

namespace diglot {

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

    /// Applies an edit of the text, and returns the smallest edit of the file that has the same effect.
    virtual Edit replace(const Edit& edit) = 0;
    /// Follows an edit earlier in the file.
    virtual void shift(Index by) = 0;
};

/// One way for a file to hold documents.
struct Container {
    /// The names of the parts that have text.
    QStringList (*partsOf)(const QString& path, const QString& fileText);
    Result<std::unique_ptr<ContainedText>> (*open)(const DocumentId& id, const QString& fileText);
};

} // namespace diglot
