#include "drafting/guard/guard.h"

#include "drafting/guard/carried.h"
#include "drafting/guard/languages.h"
#include "drafting/guard/numbers.h"
#include "drafting/guard/placing.h"
#include "drafting/guard/reply_text.h"
#include "drafting/guard/same_places.h"
#include "markup/flavours.h"

namespace diglot {
namespace {

/// Some words as they are read in a slot.
struct Trial {
    static Trial of(const ParsedDocument& document, const Node& holder, Range range) {
        Trial trial{Carried::of(document, holder, range)};
        for (const Problem& problem : document.tree.problems) {
            if (problem.severity >= Severity::Warning && problem.document == document.id &&
                range.touches(problem.range.begin))
                trial.mistakes.append(problem);
        }
        return trial;
    }

    static Result<Trial> of(const Slot& slot, const QString& text) {
        const auto placed =
            Placed::of(*slot.document, {{slot.piece, spelledIn(*slot.document, slot.piece, text)}});
        if (!placed)
            return placed.failure();
        return of(placed->after, placed->holders.first(), placed->ranges.first());
    }

    Carried carried;
    QList<Problem> mistakes;
};

Result<> requireLikeSource(const Slot& slot, const Trial& source, const Carried& earlier,
                           const QString& text) {
    const auto reply = Trial::of(slot, text);
    if (!reply)
        return reply.failure();
    Result<> verdict = requireCarried(source.carried, reply->carried, earlier);
    if (verdict && reply->mistakes.size() > source.mistakes.size())
        verdict = Failure{{}, Tr::tr("This would break the markup. %1").arg(reply->mistakes.last().message)};
    verdict =
        verdict ? requireTranslated(source.carried.prose, reply->carried.prose, slot.language) : verdict;
    return verdict ? requireSameNumbers(source.carried.prose, reply->carried.prose) : verdict;
}

} // namespace

Result<QString> guardedReply(const Slot& slot, const QString& reply, const Typographer& typographer) {
    const auto unwrapped = wordsOfReply(reply, slot.source, slot.piece);
    if (!unwrapped)
        return unwrapped;
    const AgreedTexts agreed = withAddressesAgreed(typographer.project(), slot, *unwrapped);
    const QString& words = agreed.reply;
    const Trial present = Trial::of(*slot.document, slot.piece.holder, slot.piece.range);
    const bool isInPlace = agreed.source == slot.piece.text && !slot.piece.isMarked;
    const auto source = isInPlace ? Result(present) : Trial::of(slot, agreed.source);
    if (!source)
        return Failure{
            {}, Tr::tr("The source itself would not be read as this block, so no reply can be verified.")};
    const auto fixed = [&](const QString& text) {
        return typographer.fixed(text, *slot.document, slot.language);
    };
    const QString spaced = withMarkupSpaced(words, isInMarkdown(*slot.document));
    QStringList candidates{fixed(words), spaced == words ? words : fixed(spaced), words};
    candidates.removeDuplicates();
    Failure reason;
    for (const QString& text : std::as_const(candidates)) {
        const auto verdict =
            requireLikeSource(slot, *source, slot.isRevision ? present.carried : Carried(), text);
        if (verdict)
            return text;
        // Spaces are put in for a model, so it is told what is wrong once they are.
        if (text != words || reason.cause.isEmpty())
            reason = verdict.failure();
    }
    return reason;
}

} // namespace diglot
