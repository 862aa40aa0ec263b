// The inline constructs that hold no further markup.
#include "markup/html/html_content.h"
#include "markup/markdown/emoji.h"
#include "markup/python_markdown/inline_text.h"

#include <QRegularExpression>

namespace diglot::python_markdown {
namespace {

bool isEscaped(const InlineText& text, Index at, Range range) {
    Index backslashes = 0;
    while (text.at(at - 1 - backslashes, range) == u'\\')
        ++backslashes;
    return backslashes % 2 == 1;
}

// Calls `take` with the range of each match, and the match.
template <typename Taker>
void takeMatches(InlineText& text, Range range, QStringView sign, const QRegularExpression& pattern,
                 const Taker& take) {
    if (text.find(sign, range.begin, range) < 0)
        return;
    for (const auto& match : pattern.globalMatch(range.of(text.shown).toString()))
        take(Range{range.begin + match.capturedStart(), range.begin + match.capturedEnd()}, match);
}

QString nameOfKey(const QString& written) {
    static const QHash<QString, QString> names{
        {"ctrl", "Ctrl"},       {"control", "Ctrl"},     {"command", "Cmd"}, {"delete", "Del"},
        {"escape", "Esc"},      {"windows", "Win"},      {"arrow-up", "Up"}, {"arrow-down", "Down"},
        {"arrow-left", "Left"}, {"arrow-right", "Right"}};
    if (written.startsWith(u'"') || written.startsWith(u'\''))
        return written.sliced(1).chopped(1);
    QStringList words = written.toLower().split(u'-');
    for (QString& word : words)
        word = word.left(1).toUpper() + word.mid(1);
    return names.value(written.toLower(), words.join(u' '));
}

} // namespace

void takeMacros(InlineText& text, Range range) {
    static const QRegularExpression macro(R"(\{\{([^{}]*+)\}\}|\{%[^{}%]*+%\}|\{#(?= )[^{}#]*+#\})");
    if (!text.extensions.macros)
        return;
    takeMatches(text, range, u"{", macro, [&text](Range found, const QRegularExpressionMatch& match) {
        if (const auto value = text.extensions.variable(match.captured(1).trimmed()))
            text.take(found, Kind::Inline, *value);
        else
            text.take(found, Kind::Inline, found.of(text.text).toString()).addClass("macro");
    });
}

void takeCode(InlineText& text, Range range) {
    static const QRegularExpression language(R"(\A(?::{3,}+|#!)[\w#.+-]*+\s++(?=.))");
    QList<Range> runs;
    QHash<Index, QList<Index>> bySize;
    for (Index at = text.find(u"`", range.begin, range); at >= 0; at = text.find(u"`", at, range)) {
        const Index begin = at;
        while (text.at(at, range) == u'`')
            ++at;
        runs.append({begin, at});
        bySize[at - begin].append(begin);
    }
    Index reached = range.begin;
    for (Range run : std::as_const(runs)) {
        if (run.begin < reached)
            continue;
        run.begin += isEscaped(text, run.begin, range) ? 1 : 0;
        // Of a run that nothing closes, fewer backquotes may open the code, and the others are its text.
        for (Index size = run.size(); size > 0; --size) {
            const QList<Index> closers = bySize.value(size);
            const auto close = std::ranges::lower_bound(closers, run.end);
            if (close == closers.end())
                continue;
            QString code = Range{run.begin + size, *close}.of(text.text).trimmed().toString();
            if (text.extensions.has("pymdownx.inlinehilite"))
                code.remove(language);
            text.take({run.begin, reached = *close + size}, Kind::Literal,
                      withoutCriticMarks(text.extensions, code));
            break;
        }
    }
}

void takeFormulas(InlineText& text, Range range) {
    if (!text.extensions.formulas)
        return;
    const auto isPlain = [&](Index at) { return !isEscaped(text, at, range); };
    const bool isTight = text.extensions.isOn("pymdownx.arithmatex", "smart_dollar", true);
    const Positions dollars(text, u"$", range, isPlain);
    for (Index number = 0; number + 1 < dollars.size(); ++number) {
        const Range content{dollars[number] + 1, dollars[number + 1]};
        if (content.isEmpty() ||
            (isTight && (text.shown[content.begin].isSpace() || text.shown[content.end - 1].isSpace())))
            continue;
        text.take({content.begin - 1, content.end + 1}, Kind::Math,
                  content.of(text.text).trimmed().toString());
        ++number;
    }
    const Positions closers(text, u"\\)", range);
    for (const Index open : Positions(text, u"\\(", range, isPlain)) {
        if (const Index close = closers.next(open + 3); close >= 0 && text.shown[open] == u'\\')
            text.take({open, close + 2}, Kind::Math,
                      Range{open + 2, close}.of(text.text).trimmed().toString());
    }
}

void takeKeys(InlineText& text, Range range) {
    static const QString key = R"-((?:[\w-]++|"[^"\n]{1,40}"|'[^'\n]{1,40}'))-";
    static const QRegularExpression keys(R"((?<!\\)\+\+()" + key + "(?:\\+" + key + R"(){0,8}+)\+\+)");
    static const QRegularExpression oneKey(key);
    if (!text.extensions.has("pymdownx.keys"))
        return;
    takeMatches(text, range, u"++", keys, [&text](Range found, const QRegularExpressionMatch& match) {
        Node& all = text.take(found, Kind::Inline).addClass("keys");
        for (const auto& each : oneKey.globalMatch(match.captured(1))) {
            if (!all.children.isEmpty())
                all.add(Kind::Inline, "+");
            all.add(Kind::Inline, nameOfKey(each.captured())).set("tag", "kbd");
        }
    });
}

void takeEscapes(InlineText& text, Range range) {
    for (Index at = text.find(u"\\", range.begin, range); at >= 0; at = text.find(u"\\", at + 2, range)) {
        if (const QChar next = text.at(at + 1, range); text.extensions.escapable.contains(next))
            text.take({at, at + 2}, Kind::Text, next);
    }
}

void takeLineBreaks(InlineText& text, Range range) {
    const QStringView lineBreak = text.extensions.has("nl2br") ? QStringView(u"\n") : QStringView(u"  \n");
    for (const Index at : Positions(text, lineBreak, range))
        text.take({at, at + lineBreak.size()}, Kind::LineBreak);
}

void takeEntities(InlineText& text, Range range) {
    static const QRegularExpression entity(R"(&(?:#[0-9]{1,8}|#x[0-9a-fA-F]{1,8}|[a-zA-Z0-9]{1,32});)");
    takeMatches(text, range, u"&", entity, [&text](Range found, const QRegularExpressionMatch& match) {
        text.take(found, Kind::Text, characterOfEntity(match.captured()));
    });
}

// The theme's icons are not at hand, so each is shown by its name.
void takeIcons(InlineText& text, Range range) {
    static const QRegularExpression name(R"(:(?=([-+\w]++):))");
    static const QRegularExpression family(
        R"(\A(?:material|octicons|simple|lucide|fontawesome-(?:brands|regular|solid))-)");
    if (!text.extensions.has("pymdownx.emoji"))
        return;
    takeMatches(text, range, u":", name, [&text](Range found, const QRegularExpressionMatch& match) {
        if (text.shown[found.begin] != u':')
            return;
        found.end += match.capturedLength(1) + 1;
        if (const QString emoji = markdown::emojiNamed(match.captured(1)); !emoji.isEmpty())
            text.take(found, Kind::Inline, emoji).addClass("emoji").set("pictured");
        else if (family.match(match.captured(1)).hasMatch())
            text.take(found, Kind::Inline, match.captured(1).remove(family)).addClass("icon").set("pictured");
    });
}

} // namespace diglot::python_markdown
