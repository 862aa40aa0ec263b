#pragma once

#include "assist/colour_spans.h"

#include <QTextCharFormat>

class QPalette;

class QPlainTextEdit;

namespace diglot {

/// The colours of the editor, taken from one of KSyntaxHighlighting's themes.
struct EditorTheme {
    /// Light or dark, as the palette is.
    static const EditorTheme& of(const QPalette& palette);
    /// Fixed-width Latin letters, with a Chinese face whose characters are two columns wide.
    static QFont font();
    /// In pixels. It is even, so that a Latin letter is a whole number of them wide.
    static int textSize();
    static void applyPreferences(QPlainTextEdit& editor);

    static constexpr int usualTextSize = 14;
    static constexpr const char* familySetting = "editor/fontFamily";
    static constexpr const char* sizeSetting = "editor/textSize";
    static constexpr const char* whiteSpaceSetting = "editor/showsWhiteSpace";
    /// For box drawing, arrows and the like, which a Chinese face draws wide although they count as one
    /// column.
    static QFont narrowFont();

    QColor text, background, selection, currentLine, lineNumber, field;
    QMap<Severity, QColor> severities;
    QMap<Ink, QTextCharFormat> inks;
    /// By `CodeSpan::style`.
    QList<QTextCharFormat> codeStyles;
};

} // namespace diglot
