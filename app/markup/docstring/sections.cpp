#include "markup/docstring/sections.h"

#include <algorithm>

namespace diglot::docstring {
namespace {

using rst::Line;
using rst::Lines;

QString roleOf(QStringView title, const MarkupSettings& settings) {
    static const QHash<QString, QString> roles = [] {
        const std::pair<const char*, const char*> groups[] = {
            {"parameters", "args,arguments,parameters,other parameters"},
            {"keywords", "keyword args,keyword arguments"},
            {"attributes", "attributes"},
            {"receives", "receive,receives"},
            {"raises", "raise,raises"},
            {"warns", "warn,warns"},
            {"returns", "return,returns"},
            {"yields", "yield,yields"},
            {"methods", "methods"},
            {"examples", "example,examples"},
            {"admonition",
             "attention,caution,danger,error,hint,important,note,tip,todo,warning,warnings,see also"},
            // The last five are those that Paddle and MindSpore add.
            {"text", "notes,references,shape,shapes,inputs,outputs,supported platforms"}};
        QHash<QString, QString> table;
        for (const auto& [role, titles] : groups) {
            for (const QString& title : QString(titles).split(u','))
                table.insert(title, role);
        }
        return table;
    }();
    const QString key = title.size() < 40 ? title.toString().toLower() : QString();
    if (!settings.docstringSections.contains(key))
        return roles.value(key);
    const QString like = settings.docstringSections[key];
    return like == u"params_style"    ? "attributes"
           : like == u"returns_style" ? "yields"
                                      : roles.value(like, "text");
}

bool isUnderlinedHeader(const Lines& lines, Index at, const MarkupSettings& settings) {
    const QStringView below = at + 1 < lines.size() ? lines[at + 1].text : QStringView();
    return below.size() >= 2 &&
           std::ranges::all_of(below,
                               [](QChar each) { return QStringView(u"=-`:'\"~^_*+#<>").contains(each); }) &&
           !roleOf(lines[at].text, settings).isEmpty();
}

} // namespace

std::optional<Section> sectionAt(const Lines& lines, Index at, const MarkupSettings& settings) {
    const QStringView header = lines[at].text;
    const bool isUnderlined = isUnderlinedHeader(lines, at, settings);
    if (!isUnderlined && !header.endsWith(u':'))
        return {};
    const QStringView title = isUnderlined ? header : header.chopped(1);
    Section section{lines.mid(at, isUnderlined ? 2 : 1), title.toString(), roleOf(title, settings),
                    isUnderlined};
    Index first = at + section.header.size();
    while (!section.role.isEmpty() && first < lines.size() && lines[first].isBlank())
        ++first;
    const Index indent = first < lines.size() ? lines[first].indent() : 0;
    if (section.role.isEmpty() || (!isUnderlined && indent == 0))
        return {};
    // It ends at a line that is indented less than its first. An underlined one also ends at the next, and
    // at two blank lines.
    const auto endsAt = [&](Index line) {
        if (lines[line].isBlank())
            return isUnderlined && line + 1 < lines.size() && lines[line + 1].isBlank();
        return lines[line].indent() < indent || (isUnderlined && isUnderlinedHeader(lines, line, settings));
    };
    for (section.end = first; section.end < lines.size() && !endsAt(section.end);)
        ++section.end;
    section.body = rst::withoutBlankEnds(rst::dedented(lines.mid(first, section.end - first)));
    return section;
}

} // namespace diglot::docstring
