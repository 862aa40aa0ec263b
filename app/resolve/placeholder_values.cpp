// Fills in placeholders such as Espressif's {IDF_TARGET_NAME}, which a page may also define for itself.
#include "resolve/steps.h"
#include "text/changes.h"

#include <QRegularExpression>

namespace diglot::resolving {
namespace {

using Values = QHash<QString, QHash<QString, QString>>;

// A line such as {IDF_TARGET_PIN: default="4", esp32="5"} defines one, and is not published.
void takeDefinitions(Node& parent, const QString& prefix, Values& values) {
    static const QRegularExpression definition(R"(\G\s*\{(\w+):([^{}\n]+)\})");
    static const QRegularExpression choice(R"-((\w+)\s*=\s*"([^"]*)")-");
    parent.children.removeIf([&](const Node& node) {
        const QString text = node.kind == Kind::Paragraph ? node.plainText() : QString();
        Index end = 0;
        for (const auto& match : definition.globalMatch(text)) {
            if (!match.captured(1).startsWith(prefix))
                break;
            for (const auto& each : choice.globalMatch(match.captured(2)))
                values[match.captured(1)].insert(each.captured(1), each.captured(2));
            end = match.capturedEnd();
        }
        return end > 0 && end == text.size();
    });
    for (Node& child : parent.children)
        takeDefinitions(child, prefix, values);
}

} // namespace

void fillPlaceholders(Job& job) {
    static const QRegularExpression use(R"(\{(\w+)\})");
    const QString& prefix = job.settings().placeholderPrefix;
    if (prefix.isEmpty() || job.project.readsAsFirstRelease)
        return;
    Values values = job.settings().placeholders;
    takeDefinitions(job.tree().root, prefix, values);
    const auto filled = [&](const QString& text) {
        QList<Edit> edits;
        for (const auto& match : use.globalMatch(text.contains(prefix) ? text : QString())) {
            const QHash<QString, QString> choices = values.value(match.captured(1));
            // With no build chosen and no default, the name itself says best what will stand there.
            QString value = choices.value("default", match.captured());
            for (const QString& tag : job.project.sites.chosenTags)
                value = choices.value(tag, value);
            if ((job.added += value.size()) <= maxPageWeight)
                edits.append({{match.capturedStart(), match.capturedEnd()}, value});
        }
        return withEdits(text, edits);
    };
    visit(job.tree().root, [&filled](Node& node) {
        node.text = filled(node.text);
        for (Attribute& attribute : node.attributes)
            attribute.value = filled(attribute.value);
    });
}

} // namespace diglot::resolving
