#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

/// The glossary's file as rows of cells, each with its place, so that a change touches nothing else.
class GlossaryTable {
public:
    enum Column : quint8 { English, Chinese, Banned, Note };
    using Cells = std::array<QString, 4>;
    struct Line {
        Cells cells;
        /// Its number among `lines()`, or -1 for one that is new.
        Index number = -1;
    };

    /// Without a file it is empty, and its first edit creates one.
    static Result<GlossaryTable> of(const Project& project);

    const QString& path() const { return path_; }
    /// Those that hold a term.
    QList<Line> lines() const;
    /// What leaves the file with these lines. New ones go to its end.
    Result<WorkspaceEdit> editTo(const QList<Line>& wanted) const;
    /// Adds a term, or a further translation to one that is there.
    Result<WorkspaceEdit> editToAdd(const Cells& term) const;

    /// The words of a cell that offers several.
    static QStringList alternativesIn(const QString& cell);

private:
    struct Cell {
        QString value;
        /// With its quotation marks.
        Range range;
    };
    using Row = QList<Cell>;

    static Result<GlossaryTable> read(const QString& path, const QString& text);
    Result<> readRows();
    void findColumns();
    QString spelled(const QString& value, bool wasQuoted = false) const;
    /// `values` are by their positions in the row, which grows if need be.
    QList<Edit> editsOfRow(const Row& row, const QMap<Index, QString>& values) const;

    QString path_, text_;
    bool exists_ = true;
    QChar separator_;
    Row header_;
    QList<Row> rows_;
    /// -1 for one that the file lacks.
    std::array<Index, 4> columns_{};
};

} // namespace diglot
