#pragma once

#include "text/result.h"

#include <QByteArray>
#include <QList>

namespace diglot {

/// A file's text with LF line ends, and all that is needed to write it back as it was.
class TextFile {
public:
    /// UTF-8, unless a byte order mark or a Python coding declaration says otherwise.
    /// `name` stands in messages, and tells whether the file is Python.
    static Result<TextFile> decode(const QByteArray& bytes, const QString& name);

    const QString& text() const { return text_; }
    /// The bytes of `edited` in this file's encoding. Lines that were here keep their own line ends.
    Result<QByteArray> encode(const QString& edited) const;

    /// The same file holding other text.
    TextFile withText(const QString& text) const {
        TextFile file = *this;
        file.text_ = text;
        return file;
    }

private:
    enum class LineEnd : quint8 { Lf, CrLf, Cr };

    void separateLineEnds();
    QString withLineEnds(const QString& edited) const;

    QString name_;
    QString text_;
    QByteArray encoding_ = "UTF-8";
    QByteArray byteOrderMark_;
    QList<LineEnd> lineEnds_; ///< Empty when all are LF.
};

} // namespace diglot
