#include "assist/renaming/renaming.h"
#include "checks/check.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

void checkEntryName(Check& check) {
    static const QRegularExpression dotted(R"(\A[A-Za-z_][\w.]*\z)");
    const Reading& file = check.page.files.chinese;
    if (file.entries.isEmpty())
        return;
    const QString name = file.entries.first().name;
    const bool isAboutOne = std::ranges::all_of(file.entries, [&name](const Entry& each) {
        return each.name == name || each.name.startsWith(name + u'.');
    });
    const auto isNamed = [&name](const QString& written) {
        return (u'.' + name)
            .endsWith(u'.' + written, written.contains(u'.') ? Qt::CaseSensitive : Qt::CaseInsensitive);
    };
    const Block& title = file.blocks.first();
    const QString heading =
        title.type == Block::Heading && title.isOwn() ? title.node.plainText() : QString();
    const Range signature =
        firstLineOf(file.text, check.page.entries.first().described.chinese.blocks.value(0).range);
    if (isAboutOne &&
        check.otherwiseUsual("api-titles", title.type == Block::Signature ? "omitted" : "written") ==
            u"written" &&
        !check.setup.includedNames.contains(fileNameOf(file.id.path)))
        check
            .report(file.id, signature,
                    Tr::tr("This page has no title, though the project's other API pages have."), name)
            .severity = Severity::Info;
    // The page of a package or a module may well have one entry.
    const bool namesModule = (u'.' + name).contains(u'.' + heading + u'.') && !isNamed(heading);
    if (!isAboutOne || namesModule || !dotted.match(heading).hasMatch())
        return;
    const QString stem = stemOf(file.id.path);
    // A name that differs from another only in case needs some mark to have a file of its own.
    const bool fileFits =
        isNamed(stem) || isNamed(stem.section("__", 0, 0)) || stem.endsWith(u'_' + name.section(u'.', -1));
    const bool isUsuallyNamed = check.otherwiseUsual("file-names", fileFits ? "object" : "free") != u"free" &&
                                check.project.settings.habits.settled("file-names") != u"free";
    if (!isNamed(heading))
        check.report(file.id, signature,
                     Tr::tr("The title says “%1”, but the directive describes %2.").arg(heading, name), name);
    else if (!fileFits && isUsuallyNamed)
        check
            .report(file.id, title.range, Tr::tr("The file is named “%1”, but describes %2.").arg(stem, name),
                    name)
            .severity = stem.contains(u'.') ? Severity::Warning : Severity::Info;
}

} // namespace

Rule entryName() {
    return {
        "entry-name",
        Severity::Warning,
        checkEntryName,
        QT_TRANSLATE_NOOP(
            "Tr", "The file name, the title and the directive of an API page do not name the same object."),
        {"//- clip_cn.rst\nclip\n====\n\n.. py:function:: pkg.clamp()\n", "clamp", "clip"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
