#include "markup/rst/inlines/near_misses.h"

#include "markup/rst/inlines/boundaries.h"
#include "text/characters.h"
#include "text/edit.h"

#include <QRegularExpression>

namespace diglot::rst {
namespace {

// One character added, dropped or changed, two swapped, or the long word for a short name.
bool isSlipFor(const QString& name, const QString& known) {
    static const QHash<QString, QString> longForms{
        {"function", "func"}, {"method", "meth"}, {"module", "mod"}, {"attribute", "attr"},
        {"exception", "exc"}, {"object", "obj"},  {"cls", "class"},  {"reference", "ref"}};
    const Edit edit = difference(name, known);
    const bool isSwap =
        edit.range.size() == 2 && edit.text == QString(name[edit.range.begin + 1]) + name[edit.range.begin];
    return longForms.value(name) == known || (std::max(name.size(), known.size()) >= 4 &&
                                              (isSwap || (edit.range.size() <= 1 && edit.text.size() <= 1)));
}

void reportTouching(Context& context, Place place) {
    context.tree.report(
        "inline-markup", Severity::Warning, place,
        Tr::tr(
            "This markup touches Chinese text, so it is published as plain characters. Put a space on each side of it."));
}

// Brackets and most other marks beside markup do it no harm.
bool touchesChinese(const QString& text, Range span) {
    const char32_t before = characterBefore(text, span.begin);
    const char32_t after = characterAt(text, span.end);
    return (isWide(before) && !mayPrecedeMarkup(before)) || (isWide(after) && !mayFollowMarkup(after));
}

} // namespace

void noteUnknownName(Context& context, const QString& name, const QStringList& known, Place place) {
    const auto meant =
        std::ranges::find_if(known, [&name](const QString& each) { return isSlipFor(name, each); });
    const MarkupSettings& settings = context.options.settings;
    if (meant == known.end() || settings.hasUnseenMarkup || settings.mentioned.contains(name)) {
        context.tree.unknownNames.insert(name);
        return;
    }
    context.tree.slips[name].append(place);
    context.tree.report("unknown-name", Severity::Warning, place,
                        Tr::tr("Sphinx does not know “%1”. Did you mean “%2”?").arg(name, *meant));
}

void reportTouchingMarkup(Context& context, const Source& source, QStringView text, Index offset) {
    static const QRegularExpression marked(
        R"((?<![\x00\\*`])(?:(\*\*|``?)[^\s*`](?:[^*`]{0,200}[^\s*`])?\1(?:(?<=`)__?)?|:[a-z:]{1,20}:(?:`[^`]{1,200}`|\z)))");
    const bool mayOpen = text.contains(u'`') || text.contains(u"**");
    const bool mayClose = mayOpen && (text.mid(2).contains(u'`') || text.mid(2).contains(u'*'));
    if (!mayClose && !text.endsWith(u':'))
        return;
    for (const auto& match : marked.globalMatchView(text)) {
        const Range span{offset + match.capturedStart(), offset + match.capturedEnd()};
        const bool isBareColon =
            match.capturedView().endsWith(u':') && characterAt(source.text(), span.end) != U'`';
        // A fragment that was cut out of a longer run of marks is not what the writer meant.
        const bool isFragment =
            characterAt(source.text(), span.end) == U'`' && match.capturedView().endsWith(u'`');
        if (!isBareColon && !isFragment &&
            (isWide(characterBefore(source.text(), span.begin)) ||
             isWide(characterAt(source.text(), span.end)))) {
            reportTouching(context, source.place(span));
        }
    }
}

void reportTouchingRstMarkup(Context& context, const Source& source, QStringView text, Index offset) {
    // A star beside a digit, or in a sum, is a sign of multiplication.
    static const QRegularExpression marked(
        R"((?<![\x00*\w])\*(?![\d.])[^\s*`/=+.][^*`/=+\n]{0,40}[^\s*`\x00]\*(?![*\w])|(?<![\x00|])\|[A-Za-z][\w -]{0,40}\||(?<!\x00)\[(?:\d{1,3}|#[\w-]*|\*|[A-Za-z][\w.-]{0,40})\]_(?!\w))");
    const bool isSum = text.contains(u'=') || text.count(u'*') % 2 != 0;
    if ((isSum || !text.contains(u'*')) && !text.contains(u'|') && !text.contains(u"]_"))
        return;
    for (const auto& match : marked.globalMatchView(text)) {
        const Range span{offset + match.capturedStart(), offset + match.capturedEnd()};
        if (!(isSum && match.capturedView().startsWith(u'*')) && touchesChinese(source.text(), span))
            reportTouching(context, source.place(span));
    }
}

void reportStrayEmphasis(Context& context, const Source& source, Range whole) {
    const char32_t first = characterAt(source.text(), whole.begin + 1);
    if (isWide(first) && (QChar::category(first) == QChar::Punctuation_Close ||
                          QChar::category(first) == QChar::Punctuation_Other))
        context.tree.report(
            "inline-markup", Severity::Warning, source.place(whole),
            Tr::tr(
                "These two stars are read as emphasis, and are not published. Put a backslash before each."));
}

} // namespace diglot::rst
