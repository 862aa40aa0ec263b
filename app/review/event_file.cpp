#include "review/event_file.h"

#include "storage/toml_document.h"
#include "text/tr.h"

namespace diglot {
namespace {

// Version 2 added the actions that decide no state. The others are still written as version 1.
constexpr int newestEventVersion = 2;

QMap<QString, QString> textsIn(const QVariant& table) {
    QMap<QString, QString> texts;
    for (const auto& [name, value] : table.toMap().toStdMap())
        texts.insert(name, value.toString());
    return texts;
}

// On several lines, so that it reads well in a diff.
QString longString(const QString& text) {
    QStringList lines = text.split(u'\n');
    for (QString& line : lines)
        line = tomlString(line).sliced(1).chopped(1);
    return lines.size() == 1 ? tomlString(text) : "\"\"\"\n" + lines.join(u'\n') + "\"\"\"";
}

QString table(const QString& name, const QMap<QString, QString>& values) {
    QString text = values.isEmpty() ? QString() : "\n[" + name + "]\n";
    for (const auto& [key, value] : values.asKeyValueRange())
        text += tomlString(key) + " = " + longString(value) + u'\n';
    return text;
}

} // namespace

Result<ReviewEvent> readEventFile(const ProjectFiles& files, const QString& path) {
    const auto text = files.text(path);
    const auto document = text ? TomlDocument::parse(*text, path, newestEventVersion) : text.failure();
    if (!document)
        return document.failure();
    const QVariantMap& values = document->values;
    const auto action = actionNamed(values["action"].toString());
    if (!action)
        return document->failure(
            "action", Tr::tr("“action” must be one of: %1.")
                          .arg("submit, approve, request-changes, reset, in-step, comment, resolve, reopen"));
    ReviewEvent event{*action,
                      values["by"].toString(),
                      QDateTime::fromString(values["at"].toString(), Qt::ISODate),
                      {},
                      {},
                      values[*action == ReviewAction::Approve ? "reason" : "message"].toString(),
                      values["ticked"].toStringList(),
                      values["thread"].toString()};
    if (event.by.isEmpty() || !event.at.isValid())
        return document->failure(event.by.isEmpty() ? "by" : "at",
                                 Tr::tr("A review must say who acted, in “by”, and when, in “at”."));
    for (const Language language : bothLanguages) {
        event.content[language] = textsIn(values[languageCode(language)]);
        event.texts[language] = textsIn(values["texts"].toMap()[languageCode(language)]);
    }
    if (*action == ReviewAction::Approve && event.content == Fingerprint())
        return document->failure("action", Tr::tr("This approval does not say what was approved."));
    if (const auto anchor = textsIn(values["anchor"]); !anchor.isEmpty())
        event.anchor = {anchor["language"] == u"zh" ? Language::Chinese : Language::English,
                        anchor["text"],
                        anchor["quote"],
                        anchor["before"],
                        anchor["after"],
                        anchor["unique"] == u"true"};
    if (values.contains("suggestion"))
        event.suggestion = values["suggestion"].toString();
    event.formerPaths = values["formerly"].toStringList();
    event.coversAll = values["covers"].toInt() >= 2;
    return event;
}

QString eventFileText(const ReviewEvent& event) {
    QString text = u"version = %1\naction = %2\nby = %3\nat = %4\n"_s.arg(
        QString::number(event.decidesState() ? 1 : newestEventVersion), tomlString(actionKey(event.action)),
        tomlString(event.by), tomlString(event.at.toUTC().toString(Qt::ISODate)));
    if (event.coversAll)
        text += "covers = 2\n";
    if (!event.thread.isEmpty())
        text += "thread = " + tomlString(event.thread) + u'\n';
    if (!event.message.isEmpty())
        text += (event.action == ReviewAction::Approve ? "reason = " : "message = ") +
                longString(event.message) + u'\n';
    if (event.suggestion)
        text += "suggestion = " + longString(*event.suggestion) + u'\n';
    if (!event.ticked.isEmpty())
        text += "ticked = " + tomlArray(event.ticked) + u'\n';
    if (!event.formerPaths.isEmpty())
        text += "formerly = " + tomlArray(event.formerPaths) + u'\n';
    if (const auto& anchor = event.anchor) {
        text += table("anchor", {{"language", languageCode(anchor->language)},
                                 {"text", anchor->textName},
                                 {"quote", anchor->quote},
                                 {"before", anchor->before},
                                 {"after", anchor->after}});
        text += anchor->wasUnique ? "unique = true\n" : "";
    }
    for (const Language language : bothLanguages)
        text += table(languageCode(language), event.content[language]);
    for (const Language language : bothLanguages)
        text += table("texts." + languageCode(language), event.texts[language]);
    return text;
}

} // namespace diglot
