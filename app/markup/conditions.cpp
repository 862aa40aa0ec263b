#include "markup/conditions.h"

#include "text/limits.h"

#include <QRegularExpression>

namespace diglot {
namespace {

/// Tags joined by `and`, `or`, `not` and brackets.
class TagExpression {
public:
    TagExpression(QString text, const QStringList& tags)
        : words_(text.replace("(", " ( ").replace(")", " ) ").simplified().split(u' ')), tags_(tags) {
        // Each word may recurse once, so a longer expression counts as malformed.
        isWellFormed = words_.size() <= 16 * maxNesting;
        value = isWellFormed && either();
        isWellFormed = isWellFormed && words_.isEmpty();
    }

    bool isWellFormed;
    bool value;
    QSet<QString> names;

private:
    bool take(QStringView word) { return words_.value(0) == word && (words_.removeFirst(), true); }

    bool either() {
        bool result = both();
        while (take(u"or"))
            result = both() || result;
        return result;
    }

    bool both() {
        bool result = single();
        while (take(u"and"))
            result = single() && result;
        return result;
    }

    bool single() {
        static const QRegularExpression tag(R"(\A(?!(?:and|or)\z)[^\W\d]\w*\z)",
                                            QRegularExpression::UseUnicodePropertiesOption);
        if (take(u"not"))
            return !single();
        if (take(u"(")) {
            const bool result = either();
            isWellFormed = take(u")") && isWellFormed;
            return result;
        }
        const QString word = words_.isEmpty() ? QString() : words_.takeFirst();
        isWellFormed = isWellFormed && tag.match(word).hasMatch();
        names.insert(word);
        return tags_.contains(word);
    }

    QStringList words_;
    const QStringList& tags_;
};

QStringList tagsInAll(const Conditions& conditions) {
    QSet<QString> tags;
    for (const Condition& condition : conditions)
        tags += tagsIn(condition);
    return tags.values();
}

Conditions undecidedAmong(Conditions conditions) {
    conditions.removeIf([](const Condition& each) { return each.isOfTags; });
    return conditions;
}

} // namespace

std::optional<Condition> conditionOf(const Node& node) {
    if (!node.has("condition"))
        return {};
    const QString text = node.get("condition");
    return Condition{text, !node.has("config") && TagExpression(text, {}).isWellFormed};
}

QSet<QString> tagsIn(const Condition& condition) {
    return condition.isOfTags ? TagExpression(condition.text, {}).names : QSet<QString>();
}

QStringList builderTags() {
    return {"html", "format_html", "builder_html"};
}

bool holdFor(const Conditions& conditions, const QStringList& tags) {
    return std::ranges::all_of(conditions, [&tags](const Condition& each) {
        return !each.isOfTags || TagExpression(each.text, tags).value;
    });
}

bool shareABuild(const Conditions& first, const Conditions& second) {
    const Conditions undecided[] = {undecidedAmong(first), undecidedAmong(second)};
    if (!undecided[0].isEmpty() && !undecided[1].isEmpty() && undecided[0] != undecided[1])
        return false;
    const Conditions both = first + second;
    QList<QStringList> builds{QStringList()};
    for (const QString& tag : tagsInAll(both))
        builds.append(QStringList{tag});
    // Only "and" says that several tags are set together.
    for (const Conditions& side : {first, second}) {
        if (side.size() > 1 || side.value(0).text.contains(u" and "))
            builds.append(tagsInAll(side));
    }
    return std::ranges::any_of(builds, [&both](const QStringList& tags) { return holdFor(both, tags); });
}

void markExcluded(Node& root, const QStringList& tags) {
    visit(root, [&tags](Node& node) {
        if (const auto condition = conditionOf(node); condition && !holdFor({*condition}, tags))
            node.set("excluded");
    });
}

} // namespace diglot
