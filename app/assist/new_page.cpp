#include "assist/new_page.h"

#include "project/language_marks.h"
#include "project/toctrees.h"
#include "project/unfinished_marks.h"
#include "text/characters.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QRegularExpression>

namespace diglot {
namespace {

QString textOf(const NewPage& page, Language language, bool isMarkdown) {
    static const std::array<PerLanguage<QStringList>, 2> sections{
        {{{"准备工作", "步骤", "下一步"}, {"Before you start", "Steps", "Next steps"}},
         {{"新特性", "不兼容的改动", "问题修复"}, {"New features", "Breaking changes", "Fixes"}}}};
    const auto heading = [isMarkdown](const QString& title, bool isTop) -> QString {
        return isMarkdown
                   ? QString((isTop ? "# " : "## ") + title + "\n\n")
                   : QString(title + u'\n' + QString(displayWidth(title), isTop ? u'=' : u'-') + "\n\n");
    };
    QString text = heading(page.titles[language], true);
    for (const QString& title : sections[size_t(page.form)][language])
        text += heading(title, false) + undescribedMark(language) + "\n\n";
    return text.chopped(1);
}

QString withStem(const QString& path, const QString& stem, const QString& name) {
    const Index at = path.indexOf(stem, path.lastIndexOf(u'/') + 1);
    return QString(path).replace(at < 0 ? path.size() : at, stem.size(), name);
}

Changes listedAfter(const Project& project, const QString& sibling, const QString& stem,
                    const QString& name) {
    Changes changes;
    for (const auto& [path, facts] : project.facts.asKeyValueRange()) {
        for (const Landmark& listed : facts.landmarks) {
            if (listed.type != Landmark::Listed || listed.isPattern ||
                !listedPages(project, path, listed).contains(sibling))
                continue;
            const QRegularExpression line(
                uR"(^([ \t]*)(?:[^`\n]*<)?%1>?[ \t]*$)"_s.arg(QRegularExpression::escape(listed.name)),
                QRegularExpression::MultilineOption);
            const auto text = project.files.text(path);
            if (const auto match = line.match(text ? *text : QString()); match.hasMatch())
                changes[path].append({{match.capturedEnd(), match.capturedEnd()},
                                      u'\n' + match.captured(1) + withStem(listed.name, stem, name)});
        }
    }
    return changes;
}

} // namespace

Result<FileChanges> newPageBeside(const Project& project, const Page& sibling, const NewPage& page) {
    FileChanges created;
    Changes listings;
    for (const Language language : bothLanguages) {
        const QString& beside = sibling.files[language];
        if (!isEditablePageFile(beside))
            continue;
        const QString stem = fileNameOf(LanguageMarks::of(beside).subject);
        const QString path = withStem(beside, stem, page.name);
        if (project.files.isFile(path))
            return Failure{path, Tr::tr("This file exists already.")};
        created.append({path, {}, textOf(page, language, extensionOf(path) == u"md")});
        addChanges(listings, listedAfter(project, beside, stem, page.name));
    }
    const auto listed = fileChangesOf(project.files, listings);
    return listed ? Result(created + *listed) : listed;
}

} // namespace diglot
