#pragma once

#include "containers/notebooks/json_value.h"

#include <QMap>
#include <QStringList>

namespace diglot::notebook {

/// A stored output or an attachment, in the richest of its forms that needs no script.
struct Output {
    enum Form : quint8 { Text, Stdout, Stderr, Error, Html, Markdown, Latex, Svg, Picture };

    /// A picture's name among the files of its notebook.
    QString fileName() const { return digest.left(16) + u'.' + extension; }

    Form form = Text;
    /// Without a terminal's codes. For a drawing, it is its `data:` address.
    QString text;
    /// Whether the text has lost its end, or all of it, to `maxOutputSize`.
    bool isCut = false;
    QByteArray picture;
    QString extension;
    /// In pixels, if the notebook says.
    QString width;
    /// The same for two outputs that a reader cannot tell apart.
    QString digest;
};

/// What a cell shows besides its source, and what its metadata says about showing it.
struct CellDisplay {
    static CellDisplay of(JsonValue cell);

    QList<Output> outputs;
    QMap<QString, Output> attachments;
    /// With hyphens for underscores, as in `remove-input`.
    QStringList tags;
    bool isHiddenFromNbsphinx = false;
    QString rawFormat;
};

/// The media type of a raw cell.
QString rawFormatOf(JsonValue metadata);
bool isRstFormat(const QString& format);

} // namespace diglot::notebook
