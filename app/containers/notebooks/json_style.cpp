#include "containers/notebooks/json_style.h"

#include "text/edit.h"

namespace diglot::notebook {
namespace {

struct Member {
    QString name;
    Range whole;
    Range value;
};

QList<Member> membersOf(QStringView object) {
    QList<Member> members;
    JsonValue(object).forEachMember([&](JsonValue name, JsonValue value) {
        members.append(
            {name.text(), {name.rangeIn(object).begin, value.rangeIn(object).end}, value.rangeIn(object)});
    });
    return members;
}

QString edited(QStringView object, const Edit& edit) {
    QString text = object.toString();
    edit.applyTo(text);
    return text;
}

} // namespace

JsonStyle JsonStyle::of(JsonValue file) {
    JsonStyle style;
    const QStringView text = file.inside();
    const QStringView lead = text.first(std::max<Index>(text.indexOf(u'"'), 0));
    const Index lineEnd = lead.lastIndexOf(u'\n');
    style.indent = lineEnd < 0 ? std::nullopt : std::optional(lead.sliced(lineEnd + 1).toString());
    const Index colon = text.indexOf(u"\":");
    style.colon = colon < 0 || text.sliced(colon + 2).startsWith(u' ') ? u": "_s : u":"_s;
    return style;
}

void JsonStyle::learnEscapes(JsonValue strings) {
    strings.forEachString([this](JsonValue string) {
        const QStringView inside = string.inside();
        for (Index at = 0; at < inside.size();) {
            const Index begin = at;
            const QChar unit = takeUnit(inside, at);
            const QStringView spelling = Range{begin, at}.of(inside);
            if (unit.unicode() >= 0x80 && spelling.size() == 1) {
                hasUnescapedNonAscii = true;
            } else if (unit.unicode() >= 0x80) {
                escapesNonAscii = true;
                hasUpperCaseEscapes |=
                    std::ranges::any_of(spelling, [](QChar each) { return each.isUpper(); });
            } else if (spelling.size() > 1 && unit >= u' ' && unit != u'"' && unit != u'\\') {
                asciiEscapes.insert(unit, spelling.toString());
            }
        }
    });
}

QString JsonStyle::margin(int depth) const {
    return indent ? u'\n' + indent->repeated(depth) : QString();
}

QString JsonStyle::separator(int depth) const {
    return u',' + (indent ? margin(depth) : colon.sliced(1));
}

QString JsonStyle::escaped(QStringView text) const {
    QString inside;
    for (const QChar unit : text) {
        if (const Index known = QStringView(u"\"\\\n\r\t\b\f").indexOf(unit); known >= 0) {
            inside.append(u'\\').append(QStringView(u"\"\\nrtbf")[known]);
        } else if (unit < u' ' || (unit.unicode() >= 0x80 && escapesNonAscii && !hasUnescapedNonAscii)) {
            const QString digits = QString::number(unit.unicode(), 16).rightJustified(4, u'0');
            inside.append(u"\\u").append(hasUpperCaseEscapes ? digits.toUpper() : digits);
        } else if (const auto chosen = asciiEscapes.constFind(unit); chosen != asciiEscapes.cend()) {
            inside.append(*chosen);
        } else {
            inside.append(unit);
        }
    }
    return inside;
}

QString JsonStyle::withMember(QStringView object, int depth, const QString& name,
                              const QString& value) const {
    const QList<Member> members = membersOf(object);
    if (const auto same = std::ranges::find(members.rbegin(), members.rend(), name, &Member::name);
        same != members.rend())
        return edited(object, {same->value, value});
    const QString member = quoted(name) + colon + value;
    if (members.isEmpty())
        return u'{' + margin(depth + 1) + member + margin(depth) + u'}';
    const auto next = std::ranges::find_if(members, [&name](const Member& each) { return each.name > name; });
    const Index at = next == members.end() ? members.last().whole.end : next->whole.begin;
    return edited(object, {{at, at},
                           next == members.end() ? QString(separator(depth + 1) + member)
                                                 : QString(member + separator(depth + 1))});
}

QString withoutMember(QStringView object, QStringView name) {
    const QList<Member> members = membersOf(object);
    QString rest;
    for (Index number = 0; number < members.size(); ++number) {
        const Range whole = members[number].whole;
        if (members[number].name != name)
            rest += Range{rest.isEmpty() ? whole.begin : members[number - 1].whole.end, whole.end}.of(object);
    }
    return rest.isEmpty() ? u"{}"_s
                          : edited(object, {{members.first().whole.begin, members.last().whole.end}, rest});
}

} // namespace diglot::notebook
