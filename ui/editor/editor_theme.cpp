#include "editor/editor_theme.h"
#include "look/icons.h"

#include <KSyntaxHighlighting/Repository>
#include <KSyntaxHighlighting/Theme>
#include <QFontMetricsF>
#include <QPalette>

#include <QPlainTextEdit>
#include <QSettings>

namespace diglot {
namespace {

using KSyntaxHighlighting::Theme;

EditorTheme build(const Theme& source, bool isDark) {
    const auto tone = [isDark](Tone each) { return colourOf(each, isDark); };
    EditorTheme theme{tone(Tone::Text), tone(Tone::Paper), source.editorColor(Theme::TextSelection),
                      tone(Tone::Tint), tone(Tone::Muted), source.editorColor(Theme::TextSelection)};
    theme.field.setAlpha(90);
    for (const Severity severity : {Severity::Info, Severity::Warning, Severity::Error})
        theme.severities[severity] = tone(toneOf(severity));
    for (int style = Theme::Normal; style <= Theme::Others; ++style) {
        QTextCharFormat& format = theme.codeStyles.emplace_back();
        format.setForeground(QColor(source.textColor(Theme::TextStyle(style))));
        if (source.isBold(Theme::TextStyle(style)))
            format.setFontWeight(QFont::Bold);
    }
    const std::pair<Ink, Theme::TextStyle> styles[] = {
        {Ink::Title, Theme::Function},         {Ink::Literal, Theme::Preprocessor},
        {Ink::Link, Theme::Attribute},         {Ink::Math, Theme::DecVal},
        {Ink::Comment, Theme::Comment},        {Ink::Mistake, Theme::Error},
        {Ink::Punctuation, Theme::Annotation}, {Ink::Keyword, Theme::Function},
        {Ink::Argument, Theme::Variable},      {Ink::Option, Theme::Preprocessor}};
    for (const auto& [ink, style] : styles)
        theme.inks[ink].setForeground(QColor(source.textColor(style)));
    theme.inks[Ink::Title].setFontWeight(QFont::Bold);
    theme.inks[Ink::Strong].setFontWeight(QFont::Bold);
    theme.inks[Ink::Emphasis].setFontItalic(true);
    return theme;
}

} // namespace

const EditorTheme& EditorTheme::of(const QPalette& palette) {
    static const auto themes = [] {
        const KSyntaxHighlighting::Repository repository;
        return std::array{build(repository.theme("Breeze Light"), false),
                          build(repository.theme("GitHub Dark"), true)};
    }();
    return themes[palette.color(QPalette::Window).lightness() < 128 ? 1 : 0];
}

QFont EditorTheme::narrowFont() {
    QFont narrow("DejaVu Sans Mono");
    narrow.setPointSizeF(font().pointSizeF() * 0.85);
    narrow.setLetterSpacing(QFont::AbsoluteSpacing, QFontMetricsF(font()).horizontalAdvance(u'x') -
                                                        QFontMetricsF(narrow).horizontalAdvance(u'x'));
    return narrow;
}

QFont EditorTheme::font() {
    // One face for both scripts is the only way to get exactly two columns, which tables and underlines need.
    QStringList families{QSettings().value(familySetting).toString(), "Sarasa Mono SC",
                         "Noto Sans Mono CJK SC", "DejaVu Sans Mono"};
    families.removeAll(QString());
    QFont font(families);
    font.setStyleHint(QFont::Monospace);
    font.setPointSizeF(textSize() * 0.75);
    return font;
}

int EditorTheme::textSize() {
    return std::clamp(QSettings().value(sizeSetting, usualTextSize).toInt(), 10, 40) / 2 * 2;
}

void EditorTheme::applyPreferences(QPlainTextEdit& editor) {
    editor.setFont(font());
    editor.setTabStopDistance(8 * QFontMetricsF(editor.font()).horizontalAdvance(u' '));
    QTextOption option = editor.document()->defaultTextOption();
    option.setFlags(option.flags().setFlag(QTextOption::ShowTabsAndSpaces,
                                           QSettings().value(whiteSpaceSetting).toBool()));
    editor.document()->setDefaultTextOption(option);
}

} // namespace diglot
