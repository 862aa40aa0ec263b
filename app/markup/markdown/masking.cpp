#include "markup/markdown/masking.h"

#include "markup/rst/markers.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::markdown {
namespace {

// Punctuation in a formula moves to this private-use block, where Markdown gives it no meaning.
constexpr char16_t disguise = 0xF700;

void maskFormulas(QString& text, Range prose, bool isJupyter) {
    // A formula holds no backquote and no blank line. A price, as in "$5 and $6", is none.
    static const QRegularExpression formula(
        R"(\\.|``.+?``|`[^`\n]+`|(\$\$)(?:[^$`\n]|\$(?!\$)|\n(?![ >]*\n))++\$\$|(\$)(?:(?![\s$])(?:\\.|[^$`\n\\])++(?<!\s)| (?:\\.|[^$`\n\\|])++(?<= ))\$(?!\d))");
    // In a notebook, one between single signs may also have any space at its ends, and several lines.
    static const QRegularExpression inJupyter(
        R"(\\.|``.+?``|`[^`\n]+`|(\$\$)(?:[^$`\n]|\$(?!\$)|\n(?![ >]*\n))++\$\$|(\$)(?:\\[^\n]|[^$`\n]|\n(?![ >]*\n))++\$(?!\d))");
    const QString original = prose.of(text).toString();
    if (!original.contains(u'$'))
        return;
    for (const auto& match : (isJupyter ? inJupyter : formula).globalMatch(original)) {
        const Index dollars = match.capturedLength(1) + match.capturedLength(2);
        const Range span{prose.begin + match.capturedStart(), prose.begin + match.capturedEnd()};
        bool inQuotePrefix = false;
        for (Index at = span.begin; dollars > 0 && at < span.end; ++at) {
            const QChar character = text.at(at);
            inQuotePrefix = character == u'\n' || (inQuotePrefix && (character == u' ' || character == u'>'));
            if (at < span.begin + dollars)
                text[at] = mathOpen;
            else if (at >= span.end - dollars)
                text[at] = mathClose;
            // Spaces at the end of a line would make a line break, and cut the formula in two.
            else if (!inQuotePrefix &&
                     (rst::isAsciiPunctuation(character) || (character == u' ' && text.at(at + 1) == u'\n')))
                text[at] = char16_t(disguise + character.unicode());
        }
    }
}

} // namespace

MaskedText mask(const QString& text, const MarkupSettings& settings, bool mayHaveFrontMatter, bool isMyst) {
    const bool hasFormulas = settings.allowsInMarkdown("dollarmath");
    const bool hasColonFences = settings.allowsInMarkdown("colon_fence");
    static const QRegularExpression frontMatter(
        R"(\A---[ \t]*\n(?=[\w"'#-])(?:.*+\n)*?(?:---|\.\.\.)[ \t]*(?=\n|\z))",
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression fence(
        R"(^[ \t>]*+(?:[-*+] +|\d+[.)] +)?(`{3,}(?=[^`\n]*$)|~{3,}|:{3,})(.*)$)",
        QRegularExpression::MultilineOption);
    MaskedText masked{text, {0, mayHaveFrontMatter ? frontMatter.match(text).capturedLength() : 0}};
    for (Index at = 0; at < masked.frontMatter.end; ++at) {
        if (text[at] != u'\n')
            masked.text[at] = u' ';
    }
    // Formulas come first, since a line within one may look like a comment or begin an environment.
    const auto maskProse = [&](Range prose) {
        if (hasFormulas)
            maskFormulas(masked.text, prose, settings.isJupyter);
        if (isMyst || settings.isJupyter)
            masked.blocks += maskMystBlocks(masked.text, prose, settings);
    };
    Index proseStart = masked.frontMatter.end;
    QString open;
    for (const auto& match : fence.globalMatch(text, proseStart)) {
        const QString marker = match.captured(1);
        const QString info = match.captured(2).trimmed();
        const bool opens =
            open.isEmpty() && (marker[0] != u':' || (hasColonFences && (isMyst || info.startsWith(u'{'))));
        const bool closes = !open.isEmpty() && marker.startsWith(open) && info.isEmpty();
        if (!opens && !closes)
            continue;
        if (opens)
            maskProse({proseStart, match.capturedStart()});
        if (marker[0] == u':')
            masked.text.replace(match.capturedStart(1), marker.size(), QString(marker.size(), u'~'));
        open = opens ? marker : QString();
        proseStart = match.capturedEnd();
    }
    if (open.isEmpty())
        maskProse({proseStart, text.size()});
    return masked;
}

QString unmask(QString text) {
    for (Index at = 0; at < text.size(); ++at) {
        const char16_t character = text.at(at).unicode();
        if (character == mathOpen || character == mathClose)
            text[at] = u'$';
        else if (character > disguise && character < disguise + 128)
            text[at] = char16_t(character - disguise);
    }
    return text;
}

} // namespace diglot::markdown
