#include "bilingual/catalogues/drafted_messages.h"
#include "checks/check.h"

namespace diglot::rules {
namespace {

bool continues(const Lag* earlier, const Lag& lag) {
    const Language leader = otherLanguage(lag.behind);
    return earlier && earlier->part == lag.part && earlier->behind == lag.behind &&
           earlier->commit == lag.commit && earlier->before.isEmpty() && lag.before.isEmpty() &&
           earlier->blocks[leader].end == lag.blocks[leader].begin;
}

void checkStaleTranslation(Check& check) {
    const Lag* previous = nullptr;
    for (const Lag& lag : check.staleness().lags) {
        const AlignedPart& part = check.parts()[lag.part];
        if (lag.fuzzy && isDraftAt(*part.translation, lag.fuzzy->begin))
            continue;
        if (lag.fuzzy) {
            check.report(part.documents[lag.behind], *lag.fuzzy,
                         Tr::tr("This translation is fuzzy.") + u' ' + reasonFor(lag, check.project));
            continue;
        }
        // Blocks that were added together are one thing to translate.
        if (continues(std::exchange(previous, &lag), lag))
            continue;
        const QString leader = languageName(otherLanguage(lag.behind));
        const Range range =
            lag.blocks[lag.behind].isEmpty()
                ? part.counterpartOf(otherLanguage(lag.behind), lag.blocks[otherLanguage(lag.behind)].begin)
                : part.rangeOf(lag.behind, lag.blocks[lag.behind]);
        const QString message =
            lag.before.isEmpty() ? Tr::tr("Text was added here in %1: “%2”").arg(leader, excerpt(lag.after))
            : lag.after.isEmpty()
                ? Tr::tr("The counterpart of this text was removed in %1.").arg(leader)
                : Tr::tr("This is behind the %1, which now says: “%2”").arg(leader, excerpt(lag.after));
        // History alone cannot tell a change of meaning from a better wording.
        check
            .report(part.documents[lag.behind], firstLineOf(part.texts[lag.behind], range),
                    message + u' ' + reasonFor(lag, check.project), part.entry)
            .severity = check.staleness().isRecorded ? Severity::Warning : Severity::Info;
    }
}

} // namespace

Rule staleTranslation() {
    return {
        "stale-translation",
        Severity::Warning,
        checkStaleTranslation,
        QT_TRANSLATE_NOOP(
            "Tr",
            "One language has changed and the other has not followed. It is a warning if the page was approved or marked as in step before, and a note if only git's history shows it."),
        {"//- guide_cn.md\n默认启用缓存。\n//- guide_en.md\nThe cache is now off by default.\n", "now off",
         "on"}};
}

} // namespace diglot::rules
