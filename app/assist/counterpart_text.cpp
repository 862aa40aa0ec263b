#include "assist/counterpart_text.h"

#include "assist/section_text.h"
#include "assist/signature_sync.h"
#include "bilingual/block_content.h"
#include "markup/read.h"
#include "project/unfinished_marks.h"
#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot {
namespace {

QString indentOfLine(const QString& text, Index offset) {
    return leadingSpace(lineAt(text, offset).of(text)).toString();
}

QString indentedLines(QString text, const QString& indent) {
    static const QRegularExpression lineStart("^(?=.)", QRegularExpression::MultilineOption);
    return text.replace(lineStart, indent);
}

class CounterpartWriter {
public:
    explicit CounterpartWriter(const BlockAt& lone)
        : part_(*lone.part), number_(lone.block), from_(lone.language), to_(otherLanguage(from_)),
          block_(part_.blocks[from_][number_]), source_(part_.texts[from_]), target_(part_.texts[to_]),
          isMarkdown_(formatOf(part_.documents[to_]) == Format::Markdown),
          changesFormat_(isMarkdown_ != (formatOf(part_.documents[from_]) == Format::Markdown)) {}

    Edit edit(const QString& newSectionPattern) const {
        Index above = number_ - 1;
        while (above >= 0 && !(part_.linkOf(from_, above) && part_.counterpartOf(from_, above).end > 0))
            --above;
        const bool opensSection =
            !block_.role.isEmpty() &&
            std::ranges::find(part_.blocks[to_], block_.role, &Block::role) == part_.blocks[to_].end();
        if (opensSection && !newSectionPattern.isEmpty() && !part_.blocks[to_].isEmpty())
            return after(lastOwnBlock(), "\n\n" + newSection(newSectionPattern));
        if (above < 0 && part_.blocks[to_].value(0).type != Block::Signature)
            return {{0, 0}, text() + "\n\n"};
        const Block& theirs = above < 0 ? part_.blocks[to_].first()
                                        : part_.blocks[to_][(*part_.linkOf(from_, above))[to_].end - 1];
        if (above < 0)
            return after(
                theirs,
                "\n\n" + indentedLines(
                             text(), indentOfLine(target_, part_.blocks[to_].value(1, theirs).range.begin)));
        // It is indented as much more or less than the block above as it is in the original.
        const Block& ours = part_.blocks[from_][above];
        const Index width = indentOfLine(target_, theirs.range.begin).size() +
                            indentOfLine(source_, block_.range.begin).size() -
                            indentOfLine(source_, ours.range.begin).size();
        const bool continuesList =
            block_.type == ours.type &&
            (block_.type == Block::Item || block_.type == Block::Row || block_.type == Block::Parameter);
        const bool opensNote = !block_.admonition.isEmpty() &&
                               part_.blocks[from_][number_ - 1].admonition.isEmpty() && !isMarkdown_;
        const QString indent(
            std::max<Index>(opensNote ? indentOfLine(target_, theirs.range.begin).size() : width, 0), u' ');
        return after(theirs, (continuesList ? "\n" : "\n\n") +
                                 indentedLines(opensNote ? ".. " + block_.admonition + "::\n" +
                                                               indentedLines(text(), "    ")
                                                         : text(),
                                               indent));
    }

private:
    // Before any example, which comes last.
    const Block& lastOwnBlock() const {
        const Blocks& blocks = part_.blocks[to_];
        return *std::find_if(blocks.rbegin(), blocks.rend() - 1, [this](const Block& each) {
            return each.isOwn() && (each.role != u"examples" || block_.role == u"examples");
        });
    }

    Edit after(const Block& block, const QString& text) const {
        const Index at =
            lineAt(target_, block.type == Block::Heading || block.type == Block::Signature ? block.whole.end
                                                                                           : block.range.end)
                .end;
        return {{at, at}, text};
    }

    QString newSection(const QString& pattern) const {
        const QString margin = indentOfLine(pattern, pattern.indexOf("{{text}}"));
        return QString(pattern).replace(margin + "{{text}}", indentedLines(text(), margin));
    }

    QString heading(const QString& title) const {
        if (isMarkdown_)
            return QString(block_.depth, u'#') + u' ' + title;
        const Blocks& theirs = part_.blocks[to_];
        const auto sameLevel = std::ranges::find_if(theirs, [this](const Block& each) {
            return each.type == Block::Heading && each.depth == block_.depth && each.isOwn();
        });
        const QChar rule = sameLevel == theirs.end()
                               ? QStringView(u"=-^~\"'")[std::clamp(block_.depth - 1, 0, 5)]
                               : target_[sameLevel->whole.end - 1];
        const QString line(displayWidth(title), rule);
        return (sameLevel != theirs.end() && target_[sameLevel->whole.begin] == rule ? line + u'\n'
                                                                                     : QString()) +
               title + u'\n' + line;
    }

    QString text() const {
        const Node& node = block_.node;
        const QString mark = untranslatedMark(to_) + u' ';
        if (block_.type == Block::Heading)
            return heading(mark + node.plainText());
        if (changesFormat_ && block_.type == Block::Code)
            return isMarkdown_ ? "```" + node.get("language") + u'\n' + node.text.trimmed() + "\n```"
                               : ".. code-block:: " + node.get("language") + "\n\n" +
                                     indentedLines(node.text.trimmed(), "    ");
        if (changesFormat_ && block_.type == Block::Formula)
            return isMarkdown_ ? "$$\n" + node.text + "\n$$"
                               : ".. math::\n\n" + indentedLines(node.text, "    ");
        if (changesFormat_ && block_.type == Block::Image)
            return isMarkdown_ ? "![](" + node.get("uri") + u')' : ".. image:: " + node.get("uri");
        const Index start =
            block_.type == Block::Row ? lineAt(source_, block_.range.begin).begin : block_.range.begin;
        QString copy = Range{start, lineAt(source_, block_.range.end).end}.of(source_).toString();
        if (block_.isProse() && block_.type != Block::Row)
            copy.insert(node.place.range.begin - start, mark);
        return copy.replace(u'\n' + indentOfLine(source_, start), "\n").trimmed();
    }

    const AlignedPart& part_;
    const Index number_;
    const Language from_, to_;
    const Block& block_;
    const QString& source_;
    const QString& target_;
    const bool isMarkdown_, changesFormat_;
};

} // namespace

Changes insertedCounterpart(const Project& project, const PageReading& page, const BlockAt& lone) {
    const Block& block = lone.part->blocks[lone.language][lone.block];
    const Language language = otherLanguage(lone.language);
    const auto entry = std::ranges::find(page.entries, lone.part->entry,
                                         [](const EntryReading& each) { return each.entry.name; });
    QString pattern;
    if (entry != page.entries.end()) {
        if (block.type == Block::Parameter && (block.role == u"parameters" || block.role == u"keywords")) {
            const Changes list = entry->described[language].parameters.isEmpty()
                                     ? addedList(project, *entry, language)
                                     : syncedList(project, *entry, language);
            if (!list.isEmpty())
                return list;
        }
        const SnippetSubject subject = SnippetSubject::of(project, *entry, language);
        const QHash<QString, Snippet> variables{
            {"indent", {subject.bodyIndent}}, {"title", {project.dialect.titleOfRole(block.role, language)}}};
        const QString form =
            language == Language::Chinese
                ? subject.pattern("section").replace("{{text}}", subject.pattern("content") + "{{text}}")
            : subject.tables.contains("numpy")
                ? "{{title}}\n" + QString(variables["title"].text.size(), u'-') + "\n{{text}}"
                : "{{title}}:\n" + subject.step + "{{text}}";
        pattern = Snippet::expand(form, variables).text;
    }
    return {{lone.part->documents[language], {CounterpartWriter(lone).edit(pattern)}}};
}

} // namespace diglot
