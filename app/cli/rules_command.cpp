#include "checks/rule.h"
#include "cli/command.h"
#include "workspace/application.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace diglot::cli {
namespace {

QString exampleText(const RuleExample& example) {
    const auto indented = [](const QString& text) {
        return "    " + text.trimmed().replace("\n", "\n    ").replace("//- ", "▸ ") + u'\n';
    };
    return indented(example.files) + u'\n' + Tr::tr("Put right:") + "\n\n" +
           indented(QString(example.files).replace(example.wrong, example.right));
}

Exit listRules(const QCommandLineParser& given) {
    const auto format = choice(given, "format", {"text", "json"});
    const QString wanted = given.positionalArguments().value(0);
    if (!format || (!wanted.isEmpty() && !ruleNamed(wanted)))
        return fail(format ? Failure{{}, Tr::tr("There is no rule “%1”.").arg(wanted)} : format.failure());
    QJsonArray json;
    for (const Rule& rule : wanted.isEmpty() ? allRules() : QList{*ruleNamed(wanted)}) {
        if (*format == u"json") {
            json.append(QJsonObject{
                {"name", rule.name},
                {"severity", severityKey(rule.severity)},
                {"explanation", QJsonObject{{"en", rule.explanation}, {"zh", inChinese(rule.explanation)}}},
                {"example", QJsonObject{{"files", rule.example.files},
                                        {"wrong", rule.example.wrong},
                                        {"right", rule.example.right}}}});
        } else if (wanted.isEmpty()) {
            print((QString(rule.name).leftJustified(24) + severityKey(rule.severity).leftJustified(9) +
                   Tr::tr(rule.explanation) + u'\n')
                      .toUtf8());
        } else {
            print(u"%1 (%2)\n\n%3\n%4\n\n%5"_s
                      .arg(rule.name, severityKey(rule.severity), rule.explanation,
                           inChinese(rule.explanation), exampleText(rule.example))
                      .toUtf8());
        }
    }
    if (*format == u"json")
        print(QJsonDocument(json).toJson());
    return Exit::Success;
}

} // namespace

Command rulesCommand() {
    return {"rules",
            Tr::tr("List the rules of “check”, or explain one with an example."),
            {"[RULE]"},
            {{"format", Tr::tr("text (the default) or json."), "FORMAT"}},
            listRules};
}

} // namespace diglot::cli
