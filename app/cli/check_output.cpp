#include "cli/check_output.h"

#include "checks/rule.h"
#include "cli/command.h"
#include "cli/json_writer.h"
#include "render/html.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtConcurrentMap>

namespace diglot::cli {
namespace {

QString textLine(const LocatedProblem& located) {
    const Problem& problem = located.problem;
    return printable(u"%1:%2:%3: %4: %5 [%6]"_s.arg(
        located.path, QString::number(located.line), QString::number(located.column),
        severityKey(problem.severity), problem.message, problem.rule));
}

QByteArray jsonLine(const LocatedProblem& located) {
    const Problem& problem = located.problem;
    return JsonWriter()
        .raw("{\"rule\": ")
        .string(problem.rule)
        .raw(", \"severity\": ")
        .string(severityKey(problem.severity))
        .raw(", \"path\": ")
        .string(located.path)
        .raw(", \"line\": ")
        .number(located.line)
        .raw(", \"column\": ")
        .number(located.column)
        .raw(", \"message\": ")
        .string(problem.message)
        .raw(", \"symbol\": ")
        .stringOrNull(problem.symbol)
        .raw(", \"fix\": ")
        .stringOrNull(problem.fixes.isEmpty()        ? u""
                      : problem.fixes.first().isSafe ? u"safe"
                                                     : u"offered")
        .raw("}")
        .bytes();
}

// A workflow command. Its escapes keep a path or a message from starting another.
QString githubLine(const LocatedProblem& located) {
    const auto data = [](QString text) {
        return text.replace("%", "%25").replace("\r", "%0D").replace("\n", "%0A");
    };
    const Problem& problem = located.problem;
    return printable(u"::%1 file=%2,line=%3,col=%4,title=%5::%6"_s.arg(
        problem.severity == Severity::Info ? u"notice"_s : severityKey(problem.severity),
        data(located.path).replace(":", "%3A").replace(",", "%2C"), QString::number(located.line),
        QString::number(located.column), problem.rule, data(problem.message)));
}

QByteArray sarifOf(const QList<LocatedProblem>& problems) {
    const auto levelOf = [](Severity severity) {
        return severity == Severity::Info ? u"note"_s : severityKey(severity);
    };
    // A single brace would begin a placeholder.
    const auto textOf = [](QString text) {
        return QJsonObject{{"text", text.replace("{", "{{").replace("}", "}}")}};
    };
    QJsonArray rules;
    for (const Rule& rule : allRules())
        rules.append(QJsonObject{{"id", rule.name},
                                 {"shortDescription", textOf(Tr::tr(rule.explanation))},
                                 {"defaultConfiguration", QJsonObject{{"level", levelOf(rule.severity)}}}});
    QJsonArray results;
    for (const LocatedProblem& located : problems) {
        const QJsonObject place{
            {"artifactLocation", QJsonObject{{"uri", urlEncoded(located.path)}, {"uriBaseId", "%SRCROOT%"}}},
            {"region", QJsonObject{{"startLine", located.line}, {"startColumn", located.column}}}};
        results.append(QJsonObject{{"ruleId", located.problem.rule},
                                   {"level", levelOf(located.problem.severity)},
                                   {"message", textOf(located.problem.message)},
                                   {"locations", QJsonArray{QJsonObject{{"physicalLocation", place}}}}});
    }
    const QJsonObject driver{
        {"name", "Diglot"}, {"version", QCoreApplication::applicationVersion()}, {"rules", rules}};
    const QJsonObject run{
        {"tool", QJsonObject{{"driver", driver}}}, {"columnKind", "unicodeCodePoints"}, {"results", results}};
    return QJsonDocument(QJsonObject{{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                                     {"version", "2.1.0"},
                                     {"runs", QJsonArray{run}}})
        .toJson();
}

} // namespace

void printProblems(const QList<LocatedProblem>& problems, const QString& format) {
    if (format == u"sarif")
        return print(sarifOf(problems));
    if (format == u"json")
        return printJsonArray(QtConcurrent::blockingMapped(problems, jsonLine));
    const auto lineOf = format == u"github" ? githubLine : textLine;
    print(QtConcurrent::blockingMapped(problems, [lineOf](const LocatedProblem& located) -> QByteArray {
              return lineOf(located).toUtf8() + '\n';
          }).join());
}

} // namespace diglot::cli
