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
    /// In the encoding that the writer chose. It refuses bytes that would not be written back as they are.
    static Result<TextFile> decodeAs(const QByteArray& encoding, const QByteArray& bytes,
                                     const QString& name);
    /// For reading only: a mark stands for each byte that is not UTF-8 text.
    static TextFile lossy(const QByteArray& bytes);

    const QString& text() const { return text_; }
    const QByteArray& encoding() const { return encoding_; }
    /// The bytes of `edited` in this file's encoding. Lines that were here keep their own line ends.
    Result<QByteArray> encode(const QString& edited) const;

    /// The same file holding other text.
    TextFile withText(const QString& text) const {
        TextFile file = *this;
        file.text_ = text;
        return file;
    }

    /// The same text and line ends in UTF-8.
    TextFile inUtf8() const {
        TextFile file = *this;
        file.encoding_ = "UTF-8";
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
