#include "cli/command.h"
#include "publish/coverage.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <cmath>

namespace diglot::cli {
namespace {

// Rounded down, so that 100 means all.
double shownPercent(const CoverageCount& count) {
    return std::floor(count.percent() * 10) / 10;
}

QJsonObject coverageJson(const Coverage& coverage) {
    QJsonArray modules;
    for (const ModuleCoverage& module : coverage.modules) {
        QJsonArray incomplete;
        for (const ObjectCoverage& object : module.objects) {
            QJsonArray gaps;
            std::ranges::transform(object.gaps, std::back_inserter(gaps), gapKey);
            incomplete.append(QJsonObject{
                {"name", object.name}, {"path", object.path}, {"line", object.line}, {"gaps", gaps}});
        }
        modules.append(QJsonObject{{"name", module.name},
                                   {"percent", shownPercent(module.count)},
                                   {"objects", module.count.objects},
                                   {"incomplete", incomplete}});
    }
    return {
        {"percent", shownPercent(coverage.count)}, {"objects", coverage.count.objects}, {"modules", modules}};
}

QString coverageText(const Coverage& coverage) {
    const auto line = [](const QString& name, const CoverageCount& count) {
        return Tr::tr("%1: %2% (public objects: %3)")
                   .arg(printable(name), QString::number(shownPercent(count)),
                        QString::number(count.objects)) +
               u'\n';
    };
    QString text;
    for (const ModuleCoverage& module : coverage.modules) {
        text += line(module.name, module.count);
        for (const ObjectCoverage& object : module.objects) {
            QStringList gaps;
            std::ranges::transform(object.gaps, std::back_inserter(gaps), gapLabel);
            text +=
                "  " +
                printable(Failure{object.path, object.name + ": " + gaps.join(", "), object.line}.message()) +
                u'\n';
        }
    }
    return text + line(Tr::tr("Total"), coverage.count);
}

Exit reportCoverage(const QCommandLineParser& given) {
    bool isNumber = true;
    const double least = given.isSet("min") ? given.value("min").remove(u'%').toDouble(&isNumber) : 0;
    if (!isNumber || !(least >= 0 && least <= 100))
        return fail({{}, Tr::tr("--min takes a number from 0 to 100.")});
    const auto format = choice(given, "format", {"text", "json"});
    const auto project = format ? openWithPackages(given) : format.failure();
    if (!project)
        return fail(project.failure());
    const Coverage coverage = Coverage::of(*project);
    print(*format == u"json" ? QJsonDocument(coverageJson(coverage)).toJson()
                             : coverageText(coverage).toUtf8());
    if (coverage.count.percent() >= least)
        return Exit::Success;
    say(Tr::tr("The coverage is %1%, below %2%.").arg(shownPercent(coverage.count)).arg(least));
    return Exit::Found;
}

} // namespace

Command coverageCommand() {
    return {"coverage",
            Tr::tr("List what the public API lacks: docstrings, parameters, examples and pages."),
            {"[PROJECT]"},
            {{"format", Tr::tr("text (the default) or json."), "FORMAT"},
             {"min", Tr::tr("Exit with 1 if the coverage is lower."), "PERCENT"}},
            reportCoverage};
}

} // namespace diglot::cli
