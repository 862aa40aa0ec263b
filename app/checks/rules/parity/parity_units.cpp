#include "checks/lone_blocks.h"

#include <QRegularExpression>

namespace diglot::rules {
namespace {

/// A number with its unit, or a rate such as "per second", which has the number `/`.
struct Quantity {
    QString number;
    QString written;
    Index family = 0;
    Index unit = 0;
};

// Each line has the units of one kind of quantity, and each of those its spellings.
const QList<QList<QRegularExpression>>& families() {
    static const QList<QList<QRegularExpression>> all = [] {
        QList<QList<QRegularExpression>> patterns;
        for (
            const QString& line : QStringList{
                "ns|nanoseconds?|纳秒 [uμµ]s|microseconds?|微秒 ms|milliseconds?|毫秒 s|secs?|seconds?|秒钟? mins?|minutes?|分钟 h|hours?|个?小时 days?|天",
                "bits?|比特 [Bb]ytes?|个?字节 [Kk]i?B Mi?B Gi?B Ti?B", "H[Zz]|赫兹 [Kk]H[Zz] MH[Zz] GH[Zz]",
                "[uμµ]m|微米 mm|毫米 cm|厘米 m|meters?|metres?|米 km|千米|公里", "m[Vv]|毫伏 [Vv]|volts?|伏",
                "[uμµ]A|微安 mA|毫安 A|安培", "mW|毫瓦 W|watts?|瓦 kW|千瓦", "bps [Kk]bps Mbps Gbps",
                "pF nF [uμµ]F"}) {
            patterns.emplace_back();
            for (const QString& spellings : line.split(u' '))
                patterns.last().append(QRegularExpression("\\G(?:" + spellings + ")(?![A-Za-z])"));
        }
        return patterns;
    }();
    return all;
}

QList<Quantity> quantitiesIn(const AlignedPart& part, const Link& link, Language language) {
    static const QRegularExpression lead(
        R"((?<![\w.])(\d+(?:\.\d+)?)[ -]?(?=[^\d\s.,)])|\b(?:per|every|each) |每)");
    constexpr Index mostQuantities = 50;
    QString text;
    for (Index block = link[language].begin; block < link[language].end; ++block)
        text += wordingOf(part.blocks[language][block]) + u' ';
    QList<Quantity> quantities;
    for (const auto& match : lead.globalMatch(text)) {
        for (Index family = 0; family < families().size() && quantities.size() < mostQuantities; ++family) {
            for (Index unit = 0; unit < families()[family].size(); ++unit) {
                if (const auto named = families()[family][unit].match(text, match.capturedEnd());
                    named.hasMatch())
                    quantities.append({match.hasCaptured(1) ? match.captured(1) : u"/"_s,
                                       match.captured() + named.captured(), family, unit});
            }
        }
    }
    return quantities;
}

void checkParityUnits(Check& check) {
    for (const AlignedPart* part : check.translatedParts()) {
        for (const Link& link : part->links) {
            const Block& block = part->blocks.chinese[link.chinese.begin];
            QList<Quantity> chinese = block.isProse() && block.isOwn()
                                          ? quantitiesIn(*part, link, Language::Chinese)
                                          : QList<Quantity>();
            QList<Quantity> english =
                chinese.isEmpty() ? chinese : quantitiesIn(*part, link, Language::English);
            const auto isIn = [](QList<Quantity> others) {
                return [others = std::move(others)](const Quantity& one) {
                    return std::ranges::any_of(others, [&one](const Quantity& each) {
                        return std::tie(each.number, each.family, each.unit) ==
                               std::tie(one.number, one.family, one.unit);
                    });
                };
            };
            const auto isInChinese = isIn(chinese);
            chinese.removeIf(isIn(english));
            english.removeIf(isInChinese);
            for (const Quantity& ours : std::as_const(chinese)) {
                const auto theirs =
                    std::ranges::find_if(std::as_const(english), [&ours](const Quantity& each) {
                        return each.number == ours.number && each.family == ours.family;
                    });
                if (theirs == english.cend())
                    continue;
                reportLinked(check, *part, link, Language::Chinese,
                             Tr::tr("A unit differs: “%1” in Chinese, “%2” in English.")
                                 .arg(ours.written, theirs->written));
                break;
            }
        }
    }
}

} // namespace

Rule parityUnits() {
    return {
        "parity-units",
        Severity::Warning,
        checkParityUnits,
        QT_TRANSLATE_NOOP("Tr", "The same number or rate has one unit in Chinese and another in English."),
        {"//- guide_cn.md\n请等待 30 秒。\n//- guide_en.md\nWait for 30 minutes.\n", "minutes", "seconds"}};
}

} // namespace diglot::rules
