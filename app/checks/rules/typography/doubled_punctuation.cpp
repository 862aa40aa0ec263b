#include "checks/check.h"

namespace diglot::rules {
namespace {

void checkDoubledPunctuation(Check& check) {
    constexpr QStringView marks = u"，。、；：";
    for (const Prose& prose : check.prose()) {
        const QStringView text = prose.text();
        for (Index at = 0; at + 1 < text.size(); ++at) {
            if (text[at].unicode() < 0x3000 || !marks.contains(text[at]))
                continue;
            Index end = at + 1;
            while (end < text.size() &&
                   (marks.contains(text[end]) || ((text[end] == u'.' || text[end] == u',') &&
                                                  (end + 1 == text.size() || text[end + 1].isSpace()))))
                ++end;
            // Three or more stand for an ellipsis.
            if (end - at == 2) {
                Problem& problem =
                    check.report(prose.reading->id, {prose.range.begin + at, prose.range.begin + end},
                                 Tr::tr("Two punctuation marks stand together."));
                // Between other pairs, as in "默认值：。", something may be missing.
                static const QStringList slips{"。.", "，,", "，。", "；。", "、。"};
                const QStringView pair = text.mid(at, 2);
                if (prose.isFixable)
                    offerReplacement(problem, pair.contains(u'。') ? u"。"_s : QString(pair[0]),
                                     pair[0] == pair[1] || slips.contains(pair));
            }
            at = end - 1;
        }
    }
}

} // namespace

Rule doubledPunctuation() {
    return {"doubled-punctuation",
            Severity::Info,
            checkDoubledPunctuation,
            QT_TRANSLATE_NOOP("Tr", "Two Chinese punctuation marks stand together where one is meant."),
            {"//- guide_cn.md\n安装完成。。\n", "。。", "。"}};
}

} // namespace diglot::rules
