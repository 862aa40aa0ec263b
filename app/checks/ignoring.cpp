#include "checks/ignoring.h"

#include "bilingual/page_reading.h"
#include "checks/conflicts/merge_conflicts.h"
#include "resolve/documents.h"
#include "storage/toml_document.h"

namespace diglot {
namespace {

QString gapAfter(const QString& text) {
    return text.isEmpty() || text.endsWith(u"\n\n") ? u""_s : text.endsWith(u'\n') ? u"\n"_s : u"\n\n"_s;
}

QString withRuleOff(QString text, const QString& rule) {
    static const QRegularExpression header(R"(^[ \t]*\[ *rules *\].*$)", QRegularExpression::MultilineOption);
    const QString setting = rule + " = \"off\"";
    const auto table = header.match(text);
    if (!table.hasMatch())
        return text + gapAfter(text) + "[rules]\n" + setting + u'\n';
    const QRegularExpression former("^[ \\t]*[\"']?" + QRegularExpression::escape(rule) +
                                        "[\"']? *= *[\"']\\w+[\"']",
                                    QRegularExpression::MultilineOption);
    const auto line = former.match(text, table.capturedEnd());
    return line.hasMatch() ? text.replace(line.capturedStart(), line.capturedLength(), setting)
                           : text.insert(table.capturedEnd(), u'\n' + setting);
}

} // namespace

bool canIgnoreInFile(const LocatedProblem& located) {
    const DocumentId& id = located.problem.document;
    return !id.isEmpty() && !isPython(formatOf(id)) && !isContained(id) && formatOf(id) != Format::Other &&
           located.problem.rule != mergeConflictRule;
}

Result<WorkspaceEdit> ignoredInFiles(const Project& project, const QList<LocatedProblem>& problems) {
    QMap<DocumentId, QStringList> rules;
    for (const LocatedProblem& located : problems) {
        if (canIgnoreInFile(located) && !rules[located.problem.document].contains(located.problem.rule))
            rules[located.problem.document].append(located.problem.rule);
    }
    Changes changes;
    for (const auto& [id, names] : rules.asKeyValueRange()) {
        const auto text = documentText(project, id);
        if (!text)
            return text.failure();
        const ParsedDocument before = parseInProject(project, id, *text);
        const QString words = "diglot: ignore-file " + names.join(u' ');
        const Edit edit{{text->size(), text->size()},
                        gapAfter(*text) +
                            (before.isMarkdown() ? "<!-- " + words + " -->\n" : ".. " + words + u'\n')};
        const ParsedDocument after = before.edited({edit});
        // A fence that is left open would take the comment for code.
        if (!after.nodeAt(after.text.size() - 2, {Kind::Comment, Kind::Raw}))
            return Failure{id.spelling(),
                           Tr::tr("A comment at the end of this page would not be read as one.")};
        changes[id] = {edit};
    }
    return workspaceEditOf(project, changes);
}

Result<WorkspaceEdit> ignoredInProject(const ProjectFiles& files, const QString& rule) {
    if (const auto config = readConfig(files); !config)
        return config.failure();
    const auto before = files.text(configFileName);
    const QString base = before ? *before : u"version = 1\n"_s;
    const QString text = withRuleOff(base, rule);
    const auto valuesOf = [](const QString& toml) {
        const auto document = TomlDocument::parse(toml, configFileName, std::numeric_limits<int>::max());
        return document ? document->values : QVariantMap();
    };
    QVariantMap expected = valuesOf(base);
    QVariantMap rules = expected["rules"].toMap();
    rules[rule] = "off";
    expected["rules"] = rules;
    if (valuesOf(text) != expected)
        return Failure{
            configFileName,
            Tr::tr(
                "Its rules are written in a way that Diglot does not edit. Set “%1” to “off” there yourself.")
                .arg(rule)};
    return WorkspaceEdit{{configFileName, before ? std::optional(*before) : std::nullopt, text}};
}

} // namespace diglot
