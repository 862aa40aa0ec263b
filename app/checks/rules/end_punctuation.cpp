#include "bilingual/block_content.h"
#include "checks/check.h"
#include "text/characters.h"

namespace diglot::rules {
namespace {

void checkEndPunctuation(Check& check) {
    const Reading& file = check.page.files.chinese;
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
        if (isLabelled || lastKind == Kind::Emphasis || (!isInEntry && lastKind == Kind::Reference))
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
        const Index end = block.node.place.range.end;
        const Block next = file.blocks.value(at + 1);
        const bool leadsOn = at + 1 < file.blocks.size() &&
                             (!next.isProse() ? next.type != Block::Signature
                                              : next.type == Block::Item && next.depth > block.depth) &&
                             !hasLatinStop;
        const QString mark = leadsOn ? "：" : "。";
        Problem& problem = check.report(file.address, {end - 1, end},
                                        Tr::tr("This sentence does not end with Chinese punctuation."));
        offerEdit(problem, Tr::tr("End it with “%1”").arg(mark),
                  {{hasLatinStop && !endsInMarkup ? end - 1 : end, end}, mark},
                  !leadsOn && !(hasLatinStop && words[words.size() - 2].isLetterOrNumber()));
    }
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
