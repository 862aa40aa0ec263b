#include "bilingual/parameter_lists.h"

#include "text/limits.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

Index closingBracket(QStringView text, Index open) {
    int depth = 0;
    for (Index at = open; at < text.size() && at < open + 400; ++at) {
        depth += text[at] == u'(' || text[at] == u'（' ? 1 : text[at] == u')' || text[at] == u'）' ? -1 : 0;
        if (depth == 0)
            return at;
    }
    return -1;
}

QList<StatedDefault> defaultsIn(const QString& text, Range part) {
    static const QRegularExpression remark(
        R"((?:(?:默认|缺省)(?:值|参数)?[ ，,]*(?:设置为|取值为|为|是|等于)?\s*[：:]?|\b[Dd]efaults?(?: value)?(?:\s+(?:is|to)\b\s*:?|\s*[:=：]|\s(?=\s*[`\d]|None|True|False)))\s*)"
        R"((?|``(.{1,80}?)``|(?::\w+:)?`([^`]{1,80})`|("[^"\n]{0,80}"|'[^'\n]{0,80}'|“[^”\n]{0,80}”|‘[^’\n]{0,80}’)|(\([^()\n]{0,80}\)|\[[^\]\n]{0,80}\])|)"
        R"(([-+]?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?)(?! ?[-+*/^%×x\d]|\.\d|\w)|(None|True|False)\b|([A-Za-z_]\w*)(?= *(?:[。，；]|\.(?:\s|\z)|\z))))");
    QList<StatedDefault> defaults;
    const QStringView written = part.of(text);
    if (!written.contains(u"默认") && !written.contains(u"efault") && !written.contains(u"缺省"))
        return defaults;
    for (const auto& match : remark.globalMatchView(written)) {
        defaults.append({match.captured(1).trimmed(),
                         {part.begin + match.capturedStart(1), part.begin + match.capturedEnd(1)},
                         {part.begin + match.capturedStart(), part.begin + match.capturedEnd()}});
    }
    return defaults;
}

void setType(ListedParameter& parameter, QString written) {
    static const QRegularExpression optional(
        R"((?:\A|\s*[,，、|])\s*(?:可选的?|[Oo]ptional(?!\[)|必选|required|default\b.*)\s*(?=[,，]|\z))");
    parameter.saysOptional =
        written.contains(u"可选") || optional.match(written).captured().contains(u"ptional");
    parameter.type = written.remove(optional).trimmed();
}

// A docstring's reader has found the name and type already, and only their places are wanted.
ParameterHead headOfField(const Block& block, const QString& text) {
    const QStringView line = Range{block.whole.begin, lineAt(text, block.whole.begin).end}.of(text);
    ParameterHead head;
    for (const QString& name : block.name.split(u',', Qt::SkipEmptyParts))
        head.names.append(name.trimmed());
    const Index name = std::max<Index>(line.startsWith(u':') ? line.indexOf(head.names.value(0) + u':')
                                                             : line.indexOf(head.names.value(0)),
                                       0);
    head.nameRange = {name, std::min(name + head.names.value(0).size(), line.size())};
    const Index type =
        block.typeName.isEmpty()
            ? -1
            : block.whole.of(text).indexOf(block.typeName, line.startsWith(u':') ? 0 : head.nameRange.end);
    head.typeRange =
        type < 0 ? Range{head.nameRange.end, head.nameRange.end} : Range{type, type + block.typeName.size()};
    head.end =
        (block.node.children.isEmpty() ? block.range.end : block.node.place.range.begin) - block.whole.begin;
    return head;
}

} // namespace

bool listsNames(const QString& role) {
    return role == u"parameters" || role == u"keywords" || role == u"raises" || role == u"attributes" ||
           role == u"inputs";
}

std::optional<ParameterHead> readParameterHead(QStringView item) {
    static const QRegularExpression start(
        R"(\A(?:[-+*] +)?([*`\\ ]*)([A-Za-z_][\w\\]*(?:[*`]* ?[,，、/] ?[*`\\]*[A-Za-z_][\w\\]*)*)([*`\\]*)[ \x{a0}]*)");
    static const QRegularExpression name(R"([A-Za-z_]\w*)");
    static const QRegularExpression separator(R"(\G[*\s]*?(?:[-–—:：]+\s*|(?=[^*\s])|\z))");
    const auto match = start.matchView(item.left(400));
    if (!match.hasMatch())
        return {};
    ParameterHead head{{},
                       {match.capturedStart(2), match.capturedEnd(2)},
                       {match.capturedEnd(3), match.capturedEnd(3)},
                       match.capturedEnd()};
    const QString names = match.captured(2).remove(u'\\');
    if (std::ranges::all_of(names, [](QChar each) { return each == u'_' || each.isLetterOrNumber(); })) {
        head.names.append(names);
    } else {
        for (const auto& each : name.globalMatch(names))
            head.names.append(each.captured());
    }
    const QChar next = head.end < item.size() ? item[head.end] : QChar();
    const Index close = next == u'(' || next == u'（' ? closingBracket(item, head.end) : -1;
    if (close > 0)
        head.typeRange = {std::exchange(head.end, close + 1) + 1, close};
    if (close < 0 && match.capturedLength(3) == 0 && !QStringView(u"-–—:：(（").contains(next))
        return {};
    head.end = std::max(head.end, separator.matchView(item, head.end).capturedEnd());
    return head;
}

QList<ListedParameter> listedParameters(const Blocks& blocks, const QString& text) {
    QList<ListedParameter> parameters;
    for (const Block& block : blocks) {
        if (parameters.size() >= maxParameters)
            break;
        if (block.type != Block::Parameter || (block.role != u"parameters" && block.role != u"keywords"))
            continue;
        const QString item = block.isOwn() ? block.whole.of(text).toString() : block.node.plainText();
        const bool isBullet =
            !block.isOwn() || (item.size() > 1 && item[1] == u' ' && QStringView(u"-+*").contains(item[0]));
        const ParameterHead head = isBullet ? readParameterHead(item).value_or(ParameterHead{{block.name}})
                                            : headOfField(block, text);
        const auto placed = [&block](Range range) {
            return Range{block.whole.begin + range.begin, block.whole.begin + range.end};
        };
        ListedParameter parameter{{},          placed(head.nameRange),
                                  {},          placed(head.typeRange),
                                  false,       {},
                                  block.whole, {block.whole.begin + head.end, block.whole.end},
                                  block.role,  !block.isOwn()};
        setType(parameter, isBullet ? head.typeRange.of(item).toString() : block.typeName);
        if (block.isOwn())
            parameter.defaults = defaultsIn(text, {parameter.nameRange.end, block.whole.end});
        for (const QString& name : head.names)
            parameters.emplace_back(parameter).name = name;
    }
    return parameters;
}

} // namespace diglot
