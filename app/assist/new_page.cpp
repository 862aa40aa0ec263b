#include "assist/new_page.h"

#include "assist/renaming.h"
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

Changes listedAfter(const Project& project, const QString& sibling, const QString& path) {
    const QString old = withoutExtension(fileNameOf(sibling));
    const QString name = withoutExtension(fileNameOf(path));
    Changes changes;
    for (const auto& [index, facts] : project.facts.asKeyValueRange()) {
        for (const Landmark& listed : facts.landmarks) {
            if (listed.type != Landmark::Listed || listed.isPattern ||
                !listedPages(project, index, listed).contains(sibling))
                continue;
            const QRegularExpression line(
                uR"(^([ \t]*)(?:[^`\n]*<)?%1>?[ \t]*$)"_s.arg(QRegularExpression::escape(listed.name)),
                QRegularExpression::MultilineOption);
            const auto text = project.files.text(index);
            const QString written =
                QString(listed.name).replace(listed.name.lastIndexOf(old), old.size(), name);
            if (const auto match = line.match(text ? *text : QString()); match.hasMatch())
                changes[index].append(
                    {{match.capturedEnd(), match.capturedEnd()}, u'\n' + match.captured(1) + written});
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
        const QString path = withStem(beside, page.name);
        if (project.files.isFile(path))
            return Failure{path, Tr::tr("This file exists already.")};
        created.append({path, {}, textOf(page, language, extensionOf(path) == u"md")});
        addChanges(listings, listedAfter(project, beside, path));
    }
    const auto listed = fileChangesOf(project.files, listings);
    return listed ? Result(created + *listed) : listed;
}

} // namespace diglot
