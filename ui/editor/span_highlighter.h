#pragma once

#include "editor/editor_theme.h"
#include "workspace/analysis.h"

#include <QSyntaxHighlighter>

namespace diglot {

/// Paints the colours of an analysis. Each line keeps its last colours until the next analysis arrives,
/// so nothing flickers while the writer types.
class SpanHighlighter : public QSyntaxHighlighter {
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

    void setTheme(const EditorTheme& theme);
    void followFont();
    /// The analysis must be of the document's present text.
    void apply(const Analysis& analysis);

protected:
    void highlightBlock(const QString& text) override;

private:
    const EditorTheme* theme_ = nullptr;
    QFont narrow_ = EditorTheme::narrowFont();
};

} // namespace diglot
