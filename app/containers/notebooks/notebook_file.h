#pragma once

#include "containers/notebooks/cell_display.h"
#include "containers/notebooks/cell_source.h"
#include "markup/notebook/cell_borders.h"
#include "text/result.h"

#include <memory>

namespace diglot::notebook {

struct StoredCell {
    CellType type = CellType::Markdown;
    /// In the file.
    Range whole, sourceValue;
    QString id;
    Source source;
};

/// A notebook's JSON, with the place of each cell.
class NotebookFile {
public:
    /// The last few files are remembered. Of one that differs from them in one cell's source, only that is
    /// read, so that a keystroke costs no reading of outputs.
    static Result<std::shared_ptr<const NotebookFile>> of(const QString& path, const QString& text);
    /// The texts of that file that are remembered, the latest first.
    static QList<std::shared_ptr<const NotebookFile>> remembered(const QString& path);

    /// It is decoded when first asked for, on any thread.
    const CellDisplay& displayOf(Index cell) const;
    /// Its cells as they are edited.
    QString cellText() const;

    QString path;
    QString text;
    /// Between the brackets.
    Range cellList;
    QList<StoredCell> cells;
    /// Whether its version of the format gives each cell an id.
    bool hasIds = false;
    /// That of its code.
    QString language;
    JsonStyle style;

private:
    struct LazyDisplay;

    static Result<NotebookFile> scan(const QString& path, const QString& text);
    std::optional<NotebookFile> withOneSourceChanged(const QString& changed) const;

    QList<std::shared_ptr<LazyDisplay>> displays_;
};

} // namespace diglot::notebook
