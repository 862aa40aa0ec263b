#pragma once

#include "containers/notebooks/notebook_file.h"

namespace diglot::notebook {

/// A cell while its notebook is edited. Its JSON follows from what it was at first and what it is now, so a
/// change that is taken back leaves the same bytes.
class EditedCell {
public:
    EditedCell(const NotebookFile& file, Index number);
    /// A new cell. `id` is empty where the format has none.
    EditedCell(CellType type, const QString& id, const JsonStyle& style);

    CellType type() const { return type_; }
    const Source& source() const { return source_; }
    const QString& id() const { return id_; }
    /// The same for all states of one cell.
    const void* identity() const { return identity_.get(); }
    /// What stood between it and the cell before it, if any did.
    QStringView separator() const { return first_.separator.of(first_.text); }

    void change(CellType type, const Source& source, const JsonStyle& style);
    void changeId(const QString& id, const JsonStyle& style);
    /// Lets go of the file that it came from.
    void keepOnlyItself();

    /// The attachments that its source has come to name, and that it does not hold.
    QStringList wantedAttachments() const;
    /// As JSON, or nothing.
    QString attachment(const QString& name) const;
    bool names(const QString& attachment) const;
    /// It holds the attachment for as long as its source names it.
    void borrow(const QString& name, const QString& bundle, const JsonStyle& style);

    /// Its JSON is these three.
    QStringView head() const { return Range{frame_.whole.begin, frame_.source.begin}.of(frame_.text); }
    QStringView sourceValue() const {
        return sourceValue_.isEmpty() ? frame_.source.of(frame_.text) : sourceValue_;
    }
    QStringView tail() const { return Range{frame_.source.end, frame_.whole.end}.of(frame_.text); }
    Index size() const { return head().size() + sourceValue().size() + tail().size(); }
    /// Whether head and tail are known to be the same, without reading them.
    bool sharesFrameWith(const EditedCell& other) const { return head().data() == other.head().data(); }

private:
    /// A cell's JSON within some text.
    struct Frame {
        static Frame of(const QString& cell);

        QString text;
        Range whole, source, separator;
    };

    void reframe(const JsonStyle& style);
    QStringList borrowedInUse() const;

    std::shared_ptr<const char> identity_ = std::make_shared<char>();
    Frame first_, frame_;
    CellType firstType_, type_;
    QString firstId_, id_;
    Source firstSource_, source_;
    /// Empty while the source is the first one.
    QString sourceValue_;
    QMap<QString, QString> borrowed_;
};

} // namespace diglot::notebook
