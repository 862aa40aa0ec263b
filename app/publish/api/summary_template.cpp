#include "publish/api/summary_template.h"

#include "text/paths.h"

#include <QRegularExpression>

namespace diglot {
namespace {

std::optional<QString> nearestTemplate(const ProjectFiles& files, const QString& page, const QString& name) {
    for (QString folder = folderOf(page);; folder = folderOf(folder)) {
        for (const char* templates : {"_templates/", "templates/"}) {
            const QString path = joinPath(folder, templates + name);
            if (const auto text = files.isFile(path) ? files.text(path) : Failure())
                return *text;
        }
        if (folder.isEmpty())
            return {};
    }
}

// Where a template has branches, those for particular objects come first, and the general one last.
std::optional<QStringList> optionsIn(const QString& text, const QString& kind) {
    static const QRegularExpression directive(
        R"(\.\. auto(\w+|\{\{ *objtype *\}\})::.*((?:\n[ \t]+:[\w-]+:.*)*+))");
    std::optional<QStringList> options;
    for (const auto& match : directive.globalMatch(text)) {
        if (match.captured(1) != kind && !match.captured(1).startsWith(u'{'))
            continue;
        options.emplace();
        for (const QString& line : match.captured(2).split(u'\n', Qt::SkipEmptyParts)) {
            if (!line.contains(u'{'))
                options->append(line.trimmed());
        }
    }
    return options;
}

} // namespace

SummaryTemplate SummaryTemplate::find(const ProjectFiles& files, const QString& page, const QString& name,
                                      const QString& kind) {
    static const QRegularExpression firstName(R"(\{\{-? *(name|objname|fullname)\b)");
    static const QRegularExpression listsMembers(
        R"(\{%-? *for \w+ in (all_)?(methods|members|functions|classes)\b)");
    const QString text = nearestTemplate(files, page, name.isEmpty() ? "autosummary/" + kind + ".rst" : name)
                             .value_or(QString());
    const auto options = optionsIn(text, kind);
    SummaryTemplate found{!firstName.match(text).hasMatch() ||
                              firstName.match(text).captured(1) == u"fullname",
                          options.value_or(QStringList())};
    const bool hasMembers = kind == u"class" || kind == u"module";
    if (hasMembers && !found.hasOption("members") && (!options || text.contains(listsMembers)))
        found.options.append(":members:");
    return found;
}

bool SummaryTemplate::hasOption(const QString& name) const {
    return std::ranges::any_of(options,
                               [&name](const QString& line) { return line.section(u':', 1, 1) == name; });
}

} // namespace diglot
