#pragma once

#include "containers/container.h"
#include "containers/notebooks/edited_cell.h"

namespace diglot::notebook {

/// A notebook's cells as one text. It remembers the cells that were removed, so that pasting one or undoing
/// its removal brings back all that the text does not show.
class NotebookText : public ContainedText {
public:
    explicit NotebookText(std::shared_ptr<const NotebookFile> file);

    const QString& text() const override { return text_; }
    Range rangeInFile() const override;
    Index fileOffset(Index offset) const override;
    Index textOffset(Index fileOffset) const override;

    Result<> admits(const Edit& edit) const override;
    Edit replace(const Edit& edit) override;
    // Nothing lies before it.
    void shift(Index /*by*/) override {}
    void succeed(const ContainedText& earlier) override;

private:
    using Cells = QList<EditedCell>;
    /// The cells as they were before some were added, removed or moved.
    struct Arrangement {
        size_t textHash;
        Cells cells;
    };

    /// Where each character of one cell's source stands.
    struct CellPlaces {
        Index number = -1;
        MappedText inText;
        QList<Index> inValue;
    };

    const CellPlaces& placesOf(Index number) const;
    const Arrangement* arrangementOf(const QString& text) const;
    void rearrange(Range touched, const QList<CellSpan>& now, bool keepsFirstBorder);
    void bury(const Cells& earlier);
    void lendAttachments(Index to);
    QString unusedId(QSet<QString>& used) const;

    /// The list of cells in the file is made of these, one after another.
    QStringView before(const Cells& cells, Index number) const;
    QString spelled(const Cells& cells, Range run) const;
    Index startOf(const Cells& cells, Index number) const;
    Edit editBetween(const Cells& old, const Cells& now) const;
    Index sourceStartOf(Index number) const;

    const std::shared_ptr<const NotebookFile> file_;
    /// What follows the list's opening bracket, stands between two cells, and precedes its closing bracket.
    QString opening_, separator_, closing_;
    QString text_;
    QList<CellSpan> spans_;
    Cells cells_;
    /// The latest first.
    Cells removed_;
    QList<Arrangement> arrangements_;
    /// Of the cell that was last asked about, since one cell may have any number of problems.
    mutable CellPlaces places_;
    /// Where the first cells begin in the file, as far as they have been asked about.
    mutable QList<Index> starts_;
};

} // namespace diglot::notebook
