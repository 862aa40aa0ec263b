#include "bilingual/block_content.h"
#include "checks/prose/prose.h"
#include "text/characters.h"
#include "text/line_index.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

bool isCaption(const Reading& file, Index at, const QString& words) {
    static const QRegularExpression numbered(
        R"(\A(?:附?[图表]|图[片表]|表格|代码|清单|公式|示?例|Fig(?:ure|\.)?|Table) ?[\d一二三四五六七八九十]+(?:[-.]\d+)*[ :：.、])");
    return numbered.match(words).hasMatch() ||
           (at > 0 && file.blocks[at - 1].type == Block::Image && !words.contains(u'，'));
}

bool beginsWithNumber(const QString& words) {
    static const QRegularExpression number(
        R"(\A(?:[(（]?(?:\d+|[a-zA-Z一二三四五六七八九十])[)）、.．]|[①-⑳•·●■]))");
    return number.match(words).hasMatch();
}

// Whether the sentence goes on in what follows it: a list, a table, code, or anything else that is set apart.
bool leadsOn(const Reading& file, const ProseMap& map, Index at, const QString& words) {
    static const QRegularExpression opening(
        R"((?:如下(?:所示)?|[图表]所示|以下|包括|包含|不限于|例如|比如|这样|分别是|[为是有即])\z|(?:以下|如下|下列|下面)[^，。]{0,12}\z)");
    const Block& block = file.blocks[at];
    if (at + 1 == file.blocks.size() || file.blocks[at + 1].type == Block::Heading ||
        file.blocks[at + 1].type == Block::Signature)
        return false;
    const Block& next = file.blocks[at + 1];
    const Index end = block.node.place.range.end;
    const Index after =
        std::find_if(file.text.begin() + end, file.text.end(), [](QChar each) { return !each.isSpace(); }) -
        file.text.begin();
    const auto columnOf = [&file](Index offset) { return offset - lineAt(file.text, offset).begin; };
    const bool isBold = next.node.children.size() == 1 && next.node.children.first().kind == Kind::Strong;
    return !next.isProse() || next.type == Block::Row || next.depth > block.depth ||
           map.at(after) == Ground::Verbatim || columnOf(after) > columnOf(block.node.place.range.begin) ||
           (next.type == Block::Paragraph &&
            (isBold || beginsWithNumber(next.node.plainText()) || opening.match(words.right(20)).hasMatch()));
}

// An item does not get a stop unless all the others of its list then have one.
void doubtLoneItems(Check& check, const Reading& file, const QHash<Index, Index>& problemOfBlock) {
    const auto willEnd = [&](Index at) {
        if (problemOfBlock.contains(at))
            return check.problems[problemOfBlock[at]].fixes.first().isSafe;
        const QString words = file.blocks[at].node.plainText().trimmed();
        return !words.isEmpty() && QStringView(u"。！？：").contains(words.back());
    };
    const auto isInList = [&file](Index at) {
        return file.blocks[at].type != Block::Heading && file.blocks[at].depth > 0;
    };
    for (Index begin = 0, end = 0; begin < file.blocks.size(); begin = ++end) {
        QSet<int> unevenDepths;
        for (; end < file.blocks.size() && isInList(end); ++end) {
            const Block& block = file.blocks[end];
            if ((block.type == Block::Item || block.type == Block::Parameter) && !willEnd(end))
                unevenDepths.insert(block.depth);
        }
        for (Index at = begin; at < end; ++at) {
            if (problemOfBlock.contains(at) && unevenDepths.contains(file.blocks[at].depth))
                check.problems[problemOfBlock[at]].fixes.first().isSafe = false;
        }
    }
}

void checkEndPunctuation(Check& check) {
    const Reading& file = check.page.files.chinese;
    QHash<Index, Index> problemOfBlock;
    for (Index at = 0; at < file.blocks.size(); ++at) {
        const Block& block = file.blocks[at];
        const bool isInEntry = block.entry >= 0;
        const bool isSentence = (block.type == Block::Paragraph || block.type == Block::Parameter ||
                                 (block.type == Block::Item && isInEntry)) &&
                                block.node.kind == Kind::Paragraph;
        const QString words = isSentence && block.isOwn() ? block.node.plainText().trimmed() : QString();
        // A short line in a guide is a caption, and a bold one a heading.
        if (countHan(words) < (isInEntry ? 2 : 15) || block.node.children.last().kind == Kind::Strong ||
            block.node.children.last().kind == Kind::Raw || block.node.children.last().kind == Kind::Image)
            continue;
        // A label with its value, as in "返回类型：Tensor", is no sentence, and a link may stand without a
        // stop.
        const QString value = words.section(u'：', -1);
        const bool isLabelled = block.type != Block::Parameter && words.contains(u'：') && !value.isEmpty() &&
                                countHan(value) < 8 && !words.contains(u'。');
        const Kind lastKind = block.node.children.last().kind;
        const Index end = block.node.place.range.end;
        const ProseMap& map = check.proseMap(file);
        if (isLabelled || lastKind == Kind::Emphasis ||
            (!isInEntry && (lastKind == Kind::Reference || isCaption(file, at, words))) ||
            map.at(end - 1) == Ground::Verbatim)
            continue;
        const QChar last = words.back();
        const bool endsInMarkup = block.node.children.last().kind != Kind::Text;
        const bool hasLatinStop =
            last == u'.' && !words.endsWith(u"..") && !isHan(words[words.size() - 2].unicode());
        const bool isOpen = last.isLetterOrNumber() ||
                            (endsInMarkup && !QStringView(u"。：！？").contains(last)) || hasLatinStop;
        if (check.otherwiseUsual(isInEntry ? "end-punctuation" : "end-punctuation-guides",
                                 isOpen ? "omitted" : "written") != u"written" ||
            block.range.of(file.text).endsWith(u"::"))
            continue;
        const bool isLeadIn = !hasLatinStop && leadsOn(file, map, at, words);
        const QString mark = isLeadIn ? "：" : "。";
        // In a guide, a line without a clause in it may be a slogan or a heading, and a numbered one an item.
        const bool isSurelySentence = isInEntry || (block.depth == 0 && !beginsWithNumber(words) &&
                                                    (words.contains(u'，') || words.contains(u'。')));
        const bool mayAsk = QStringView(u"吗呢么").contains(last);
        problemOfBlock.insert(at, check.problems.size());
        Problem& problem = check.report(file.id, {end - 1, end},
                                        Tr::tr("This sentence does not end with Chinese punctuation."));
        offerEdit(problem, Tr::tr("End it with “%1”").arg(mark),
                  {{hasLatinStop && !endsInMarkup ? end - 1 : end, end}, mark},
                  isSurelySentence && map.at(end - 1) != Ground::Doubtful && !isLeadIn && !mayAsk &&
                      !(hasLatinStop && words[words.size() - 2].isLetterOrNumber()));
    }
    doubtLoneItems(check, file, problemOfBlock);
}

} // namespace

Rule endPunctuation() {
    return {
        "end-punctuation",
        Severity::Info,
        checkEndPunctuation,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A Chinese sentence ends with no punctuation or with a Latin full stop, in a project that closes its sentences."),
        {"//- clip_cn.rst\n.. py:function:: pkg.clip()\n\n    限制数值\n", "数值", "数值。"},
        Rule::LearnsHabits};
}

} // namespace diglot::rules
