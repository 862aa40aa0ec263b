#include "bilingual/aligned_page.h"
#include "bilingual/block_content.h"
#include "cli/command.h"
#include "text/line_index.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace diglot::cli {
namespace {

QJsonArray blocksJson(const AlignedPart& part, Language language, Range run, const LineIndex& lines) {
    QJsonArray blocks;
    for (const Block& block : part.blocks[language].mid(run.begin, run.size())) {
        blocks.append(QJsonObject{
            {"line", block.isOwn() ? QJsonValue(lines.lineOf(block.range.begin) + 1) : QJsonValue()},
            {"kind", elementName(block.node.kind)},
            {"text", wordingOf(block)}});
    }
    return blocks;
}

// In the order of the Chinese, with each English block that is alone after the one above it.
QJsonObject partJson(const AlignedPart& part) {
    const LineIndex chineseLines(part.texts.chinese);
    const LineIndex englishLines(part.texts.english);
    QJsonArray rows;
    const auto add = [&](Range chinese, Range english) {
        rows.append(QJsonObject{{"zh", blocksJson(part, Language::Chinese, chinese, chineseLines)},
                                {"en", blocksJson(part, Language::English, english, englishLines)}});
    };
    const auto addLoneEnglishFrom = [&](Index block) {
        for (; block < part.blocks.english.size() && !part.linkOf(Language::English, block); ++block)
            add({}, {block, block + 1});
    };
    addLoneEnglishFrom(0);
    for (Index block = 0; block < part.blocks.chinese.size();) {
        const Link* link = part.linkOf(Language::Chinese, block);
        add(link ? link->chinese : Range{block, block + 1}, link ? link->english : Range());
        if (link)
            addLoneEnglishFrom(link->english.end);
        block = link ? link->chinese.end : block + 1;
    }
    return {{"zh", part.documents.chinese.spelling()},
            {"en", part.documents.english.spelling()},
            {"entry", part.entry.isEmpty() ? QJsonValue() : part.entry},
            {"rows", rows}};
}

Exit printAlignment(const QCommandLineParser& given) {
    const QString path = given.positionalArguments().first();
    const auto subject = openSubject(given, path);
    if (!subject)
        return fail(subject.failure());
    const Project project = scannedInStage(subject->project);
    const Page* page = project.pages.of(subject->document);
    if (!page)
        return fail(
            {path, Tr::tr("This is not a page of the project, nor the docstring of an entry on one.")});
    python::Library library = project.library();
    QJsonArray parts;
    std::ranges::transform(alignPage(project, PageReading::of(project, library, *page)),
                           std::back_inserter(parts), partJson);
    print(QJsonDocument(parts).toJson());
    return Exit::Success;
}

} // namespace

Command alignCommand() {
    return {"align",
            Tr::tr("Print a page's blocks, each with its counterpart, as JSON."),
            {"DOCUMENT"},
            {},
            printAlignment};
}

} // namespace diglot::cli
