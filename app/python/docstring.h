#pragma once

#include "python/module.h"
#include "python/string_literal.h"
#include "text/edit.h"

namespace diglot::python {

/// A docstring as the writer sees it: its value, without quotes, escapes or the indentation of the code.
/// Whatever is typed, the file keeps a valid literal with that value, and all else as it was.
class Docstring {
public:
    /// Nothing if the literal has an escape that Python rejects.
    static std::optional<Docstring> open(const Module& module, const Definition& definition);

    const QString& text() const { return text_; }
    Range rangeInFile() const { return {begin_, begin_ + source_.size()}; }
    Index fileOffset(Index offset) const;
    Index textOffset(Index fileOffset) const;

    /// Applies an edit of the text, and returns the edit that it means for the file.
    Edit replace(const Edit& edit);
    /// Follows an edit earlier in the file.
    void shift(Index by) { begin_ += by; }

private:
    struct Shown {
        Unit unit;
        /// After a line end: the indentation that is hidden, and whether its line was blank.
        QList<Unit> margin;
        bool wasBlank = false;
    };

    void divide(const QList<Unit>& units);
    void findMargin(const QList<Unit>& units, Range body);
    void respell();

    Index begin_ = 0;
    Quoting quoting_;
    QString margin_;
    /// What must surround a docstring that is new.
    QString before_, after_;
    QList<Unit> head_, tail_;

    QList<Shown> shown_;
    QString text_, source_;
    QList<Index> offsets_;

    // Going back to the first text restores the first spelling exactly.
    QList<Shown> firstShown_;
    QString firstText_, firstSource_;
};

/// The docstring's text, or empty if there is none.
QString docstringText(const Module& module, const Definition& definition);
/// The docstring exactly as Python's `ast.get_docstring` gives it, with tabs expanded.
std::optional<QString> cleanedDocstring(const Module& module, const Definition& definition);

} // namespace diglot::python
