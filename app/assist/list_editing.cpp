#include "assist/list_editing.h"

#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

QRegularExpressionMatch itemIn(QStringView line) {
    static const QRegularExpression item(
        R"(\A(?<indent>[ \t]*)(?:(?<bullet>[-*+]|#\.)|(?<number>\d{1,8})(?<close>[.)]))(?<gap> +)(?<task>\[[ xX]\] +)?)");
    return item.match(line.toString());
}

bool opensBody(QStringView line) {
    // Whether a Python object's description is indented depends on the house, so that is left to the writer.
    static const QRegularExpression opening(
        R"(\A\s*\.\. (?!py:|auto|image|include|literalinclude|currentmodule|module|highlight)[\w:-]+::|\A(?!\s*\.\. ).*::\z)");
    return opening.matchView(line).hasMatch();
}

bool isBlank(QStringView line) {
    return line.trimmed().isEmpty();
}

// The indentation that makes an item the child of the one before it, or the sibling of its parent.
std::optional<Index> newIndentOf(const QString& text, const LineIndex& lines, Index number, bool deeper) {
    const Index own = leadingSpace(lines.line(number).of(text)).size();
    while (--number >= 0) {
        const QStringView line = lines.line(number).of(text);
        const Index indent = leadingSpace(line).size();
        if (isBlank(line) || indent > own || (!deeper && indent == own))
            continue;
        const auto item = itemIn(line);
        if (item.hasMatch() && (indent == own) == deeper)
            return deeper ? item.capturedEnd("gap") : indent;
        break;
    }
    return {};
}

} // namespace

MaybeRewrite continuedBlock(const TextSite& site) {
    if (!site.isMarkup() || !site.selection.isEmpty())
        return {};
    const Range line = lineAt(site.text, site.selection.begin);
    const QStringView before = Range{line.begin, site.selection.begin}.of(site.text);
    const QString indent = u'\n' + leadingSpace(before).toString();
    const auto item = itemIn(before);
    if (!item.hasMatch())
        return !site.isMarkdown() && before.size() == line.size() && opensBody(before)
                   ? MaybeRewrite(Rewrite::typing(site.selection, indent + "    "))
                   : std::nullopt;
    if (item.capturedLength() == line.size())
        return Rewrite::typing(line, indent);
    const QString marker = item.hasCaptured("bullet") ? item.captured("bullet")
                                                      : QString::number(item.captured("number").toInt() + 1) +
                                                            item.captured("close");
    return Rewrite::typing(site.selection,
                           indent + marker + item.captured("gap") + (item.hasCaptured("task") ? "[ ] " : ""));
}

MaybeRewrite markerTypedOver(const TextSite& site, QChar typed) {
    const Range line = lineAt(site.text, site.selection.begin);
    const auto item = itemIn(line.of(site.text));
    if (!item.hasMatch() || item.capturedLength() != line.size() || site.selection.begin != line.end ||
        item.captured("bullet") != typed || typed == u'*')
        return {};
    return Rewrite::typing({line.begin + item.capturedEnd("indent"), line.end}, typed);
}

MaybeRewrite shiftedItem(const TextSite& site, bool deeper) {
    const LineIndex lines(site.text);
    const Index first = lines.lineOf(site.selection.begin);
    const auto textOf = [&](Index number) { return lines.line(number).of(site.text); };
    const auto item = itemIn(textOf(first));
    const Index column = site.selection.begin - lines.line(first).begin;
    if (!site.isMarkup() || !site.selection.isEmpty() || !item.hasMatch() ||
        (deeper && column > item.capturedLength()))
        return {};
    const Index own = item.capturedLength("indent");
    const auto wanted = newIndentOf(site.text, lines, first, deeper);
    if (!wanted)
        return {};
    Index last = first;
    for (Index next = first + 1;
         next < lines.count() && (isBlank(textOf(next)) || leadingSpace(textOf(next)).size() > own); ++next)
        last = isBlank(textOf(next)) ? last : next;
    QStringList shifted;
    for (Index number = first; number <= last; ++number)
        shifted.append(isBlank(textOf(number)) ? QString()
                                               : QString(*wanted, u' ') + textOf(number).mid(own));
    // reST needs a blank line wherever the level changes.
    const auto gapTo = [&](Index number) {
        return !site.isMarkdown() && number >= 0 && number < lines.count() && !isBlank(textOf(number)) &&
                       leadingSpace(textOf(number)).size() != *wanted
                   ? u"\n"_s
                   : QString();
    };
    const Index begin = lines.line(first).begin;
    const Index cursor = begin + gapTo(first - 1).size() + *wanted + std::max<Index>(column - own, 0);
    return Rewrite{{{begin, lines.line(last).end}, gapTo(first - 1) + shifted.join(u'\n') + gapTo(last + 1)},
                   {cursor, cursor}};
}

} // namespace diglot
