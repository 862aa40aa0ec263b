#include "checks/prose/tagged_stretches.h"

#include <QRegularExpression>

namespace diglot {
namespace {

/// Finds the closing tag of each opening one. An opening tag that is never closed has no body.
class TagPairs {
public:
    void open(const QString& name, Index begin, bool isVerbatim) { open_[name].append({begin, isVerbatim}); }
    bool isOpen(const QString& name) const { return !open_.value(name).isEmpty(); }
    void close(const QString& name, Index end) {
        if (!isOpen(name))
            return;
        if (const auto [begin, isVerbatim] = open_[name].takeLast(); isVerbatim)
            bodies.append({{begin, end}, Ground::Verbatim});
    }

    QList<Stretch> bodies;

private:
    QHash<QString, QList<std::pair<Index, bool>>> open_;
};

bool isTagOfProse(const QString& name) {
    static const QStringList names =
        u"if unless for block note tip hint info notice important warning caution "
        "danger details admonition alert callout tab tabs"_s.split(u' ');
    return names.contains(name);
}

void pairHtmlTags(const Reading& reading, TagPairs& pairs) {
    static const QRegularExpression tag(R"(<(/?)([a-zA-Z][\w-]{0,40}+)([^<>]{0,1000}+)>)");
    static const QRegularExpression codeClass(
        R"(mermaid|math|katex|highlight|language-|notranslate|translate="no")");
    static const QStringList codeTags =
        u"code kbd samp tt var pre script style textarea math svg"_s.split(u' ');
    visit(reading.tree.root, [&](const Node& node) {
        if (node.kind != Kind::Raw || node.place.document != 0)
            return;
        const Range range = node.place.range;
        for (const auto& match : tag.globalMatchView(range.of(reading.text))) {
            const QString name = match.captured(2).toLower();
            // A name with a capital or a hyphen is a component, which may do anything with its body.
            const bool isComponent =
                (name != match.captured(2) && match.captured(2).back().isLower()) || name.contains(u'-');
            if (match.capturedLength(1) > 0)
                pairs.close(u'<' + name, range.begin + match.capturedStart());
            else if (!match.capturedView(3).endsWith(u'/'))
                pairs.open(u'<' + name, range.begin + match.capturedEnd(),
                           codeTags.contains(name) || (isComponent && !isTagOfProse(name)) ||
                               codeClass.matchView(match.capturedView(3)).hasMatch());
        }
    });
}

void pairNamedTags(const QString& text, TagPairs& pairs) {
    static const QRegularExpression tag(
        R"((?|\{%-? {0,9}(end)?|\{\{[<%] {0,9}(/)?|\\(?:begin|(end))\{)([\w*-]{1,40}+))");
    for (const auto& match : tag.globalMatch(text)) {
        if (match.capturedLength(1) > 0)
            pairs.close(match.captured(2), match.capturedEnd());
        else
            pairs.open(match.captured(2), match.capturedStart(), !isTagOfProse(match.captured(2)));
    }
}

void pairFences(const QString& text, TagPairs& pairs) {
    static const QRegularExpression fence(
        R"(^[ \t>]{0,80}+(:{3,}+|/{3,}+|```(?!.*`)|-+8<-+(?= *$)) *+\{?([\w-]*+))",
        QRegularExpression::MultilineOption);
    for (const auto& match : fence.globalMatch(text)) {
        const QString marker = match.captured(1);
        const QString name = match.captured(2);
        if (name.isEmpty() && pairs.isOpen(marker))
            pairs.close(marker, match.capturedEnd());
        else
            pairs.open(marker, match.capturedStart(), !isTagOfProse(name));
    }
}

} // namespace

QList<Stretch> taggedStretchesIn(const QString& text, const Reading& reading) {
    TagPairs pairs;
    pairHtmlTags(reading, pairs);
    pairNamedTags(text, pairs);
    pairFences(text, pairs);
    return pairs.bodies;
}

} // namespace diglot
