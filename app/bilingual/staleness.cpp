#include "bilingual/staleness.h"

#include "bilingual/block_changes.h"
#include "bilingual/block_content.h"
#include "bilingual/catalogues/message_alignment.h"
#include "bilingual/drafts/confirmations.h"
#include "bilingual/foreign_prose.h"
#include "bilingual/history/past_document.h"
#include "bilingual/meaning.h"
#include "project/unfinished_marks.h"
#include "storage/git_history.h"
#include "text/line_diff.h"

#include <QRegularExpression>

namespace diglot {
namespace {

constexpr Index now = std::numeric_limits<Index>::max();

/// One side of a part through time. Each state knows which of its blocks became which of today's.
class Timeline {
public:
    struct State {
        Index time;
        Outline blocks;
        QList<Index> ofPresent; ///< For each present block, its number then, or -1.
    };
    /// The times at which a present block appeared and changed.
    struct Trace {
        Index born = 0;
        QList<Index> changes; ///< The latest first.
    };

    Timeline(QList<State> past, const Blocks& present) : states_(std::move(past)), traces_(present.size()) {
        states_.append({now, outlineOf(present), QList<Index>(present.size())});
        std::iota(states_.last().ofPresent.begin(), states_.last().ofPresent.end(), 0);
        for (Index at = states_.size() - 1; at >= 0; --at) {
            const QList<Ancestor> ancestors =
                at > 0 ? ancestorsOf(states_[at - 1].blocks, states_[at].blocks) : QList<Ancestor>();
            for (Index block = 0; block < present.size(); ++block) {
                const Index number = states_[at].ofPresent[block];
                const Ancestor ancestor = ancestors.value(number);
                if (number >= 0)
                    traces_[block].born = states_[at].time;
                if (ancestor.block >= 0 && !ancestor.isSame)
                    traces_[block].changes.append(states_[at].time);
                if (at > 0)
                    states_[at - 1].ofPresent.append(ancestor.block);
            }
        }
    }

    Index start() const { return states_.first().time; }
    const Trace& traceOf(Index block) const { return traces_[block]; }
    Index lastTouched(Index block) const { return traces_[block].changes.value(0, traces_[block].born); }
    /// When the last block with these words went.
    Index timeOfLoss(const QString& wording) const {
        for (Index at = states_.size() - 2; at >= 0; --at) {
            if (std::ranges::find(states_[at].blocks, wording, &BlockOutline::wording) !=
                states_[at].blocks.end())
                return states_[at + 1].time;
        }
        return now;
    }
    const State& at(Index time) const {
        return *(std::ranges::upper_bound(states_, std::max(time, start()), {}, &State::time) - 1);
    }

    QString wordingAt(Index time, Range run) const {
        QStringList parts;
        for (Index block = run.begin; block < run.end; ++block) {
            if (const Index number = at(time).ofPresent[block]; number >= 0)
                parts.append(at(time).blocks[number].wording);
        }
        return parts.join(u' ');
    }

private:
    QList<State> states_;
    QList<Trace> traces_;
};

bool isInOwnLanguage(const QString& wording, Language language) {
    const bool isMarked = std::ranges::any_of(
        unfinishedMarks(), [&wording](const QString& mark) { return wording.contains(mark); });
    return !isMarked && (language == Language::Chinese ? countHan(wording) > 0
                                                       : countHan(wording) * 4 < wording.size() + 1);
}

Index commitAt(Index time) {
    return time == now || time == 0 ? -1 : GitHistory::maxCommits - time;
}

// What such a commit changes follows the other language, however freely it is worded.
bool translates(const Project& project, Index commit) {
    static const QRegularExpression words(R"(\btranslat(?:e[ds]?|ions?|ing)\b(?![./]\w)|翻译|译文)",
                                          QRegularExpression::CaseInsensitiveOption);
    return project.history && project.history->commits().value(commit).summary.contains(words);
}

class LagFinder {
public:
    LagFinder(const Project& project, const AlignedPart& part, Index number, Timeline chinese,
              Timeline english, PerLanguage<PastDocument*> earlier, Staleness& found)
        : project_(project), part_(part), number_(number), timelines_{std::move(chinese), std::move(english)},
          earlier_(earlier), isRecorded_(found.isRecorded), lags_(found.lags) {}

    void run() {
        for (const Link& link : part_.links)
            checkLink(link);
        for (const Language language : bothLanguages) {
            for (Index block = 0; block < part_.blocks[language].size(); ++block) {
                if (part_.lacksCounterpart(language, block))
                    checkLoneBlock(language, block);
            }
        }
    }

private:
    const Timeline& of(Language language) const { return timelines_[int(language)]; }

    bool isOfTranslator(Index time) const { return !isRecorded_ && translates(project_, commitAt(time)); }

    // A change on one side puts the other behind, until that changes too.
    void checkLink(const Link& link) {
        if (part_.blocks.chinese[link.chinese.begin].node.kind == Kind::CopiedExample ||
            part_.englishOnlyRoles.contains(part_.blocks.english[link.english.begin].role))
            return;
        QMap<Index, PerLanguage<bool>> events;
        Index matched = 0;
        for (const Language language : bothLanguages) {
            Index first = now;
            for (Index block = link[language].begin; block < link[language].end; ++block) {
                const Timeline::Trace& trace = of(language).traceOf(block);
                first = std::min(first, trace.born);
                for (const Index time : trace.changes + QList{trace.born})
                    events[time][language] = true;
            }
            matched = std::max(matched, first);
        }
        std::optional<Language> leader;
        Index ledSince = now;
        for (auto event = std::as_const(events).upperBound(matched); event != events.cend(); ++event) {
            const Language changed = event->chinese ? Language::Chinese : Language::English;
            const auto wordingAt = [&](Index time) { return of(changed).wordingAt(time, link[changed]); };
            const bool isTranslation = !isInOwnLanguage(wordingAt(event.key() - 1), changed) &&
                                       isInOwnLanguage(wordingAt(event.key()), changed);
            if ((event->chinese && event->english) || leader == otherLanguage(changed) || isTranslation ||
                isOfTranslator(event.key()) || !needsFollowing(link, changed, matched, event.key())) {
                leader.reset();
                matched = event.key();
            } else if (!leader) {
                leader = changed;
                ledSince = event.key();
            }
        }
        if (leader)
            lags_.append({number_, otherLanguage(*leader), link,
                          of(*leader).wordingAt(matched, link[*leader]),
                          of(*leader).wordingAt(now, link[*leader]), commitAt(ledSince)});
    }

    // A change may have been taken back, a paragraph only split, or the other side may have led all along.
    bool needsFollowing(const Link& link, Language changed, Index from, Index to) const {
        const QString before = of(changed).wordingAt(from, link[changed]);
        const QString after = of(changed).wordingAt(to, link[changed]);
        const QString theirs = of(otherLanguage(changed)).wordingAt(to, link[otherLanguage(changed)]);
        const auto compact = [](const QString& text) {
            return text.normalized(QString::NormalizationForm_KC).remove(u' ');
        };
        if (compact(after) == compact(before) || compact(after) == compact(theirs))
            return false;
        // Chinese that goes out of the English page has been translated.
        if (isLanguageSwitch(after) || (changed == Language::English && countHan(after) < countHan(before)))
            return false;
        if (const Block& block = part_.blocks[changed][link[changed].begin];
            !block.isProse() && block.type != Block::Image)
            return true;
        // Years of history would bury the real changes in better wordings.
        return movesMeaning(before, after, theirs, isRecorded_);
    }

    // A block is alone because it was added, because its counterpart was removed, or because it always was.
    void checkLoneBlock(Language language, Index block) {
        if (facesLoneBlock(language, block) || isLanguageSwitch(wordingOf(part_.blocks[language][block])))
            return;
        const Language other = otherLanguage(language);
        const Index start = std::max(of(language).start(), of(other).start());
        Link alone;
        alone[language] = {block, block + 1};
        if (const QString removed =
                removedCounterpart(language, block, std::max(of(language).lastTouched(block), start));
            !removed.isEmpty())
            return lags_.append(
                {number_, language, alone, removed, {}, commitAt(of(other).timeOfLoss(removed))});
        const Index born = of(language).traceOf(block).born;
        if (born > start && !isOfTranslator(born) && !neighbourChangedSince(language, block, born))
            lags_.append(
                {number_, other, alone, {}, wordingOf(part_.blocks[language][block]), commitAt(born)});
    }

    // Where both languages have a block left over in one place, the two may just be written too freely to
    // match.
    bool facesLoneBlock(Language language, Index block) const {
        constexpr Index farthest = 200;
        const Language other = otherLanguage(language);
        Index above = block;
        while (above >= 0 && block - above < farthest && !part_.linkOf(language, above))
            --above;
        const Link* link = part_.linkOf(language, above);
        const Index facing = link ? (*link)[other].end : 0;
        return facing < part_.blocks[other].size() && part_.lacksCounterpart(other, facing) &&
               part_.blocks[other][facing].isProse() == part_.blocks[language][block].isProse();
    }

    Blocks blocksAt(Language language, Index time) const {
        const Timeline::State& state = of(language).at(time);
        return state.time == now ? part_.blocks[language]
                                 : earlier_[language]->blocksAt(state.time, part_.entry);
    }

    QString removedCounterpart(Language language, Index block, Index time) {
        const Language other = otherLanguage(language);
        const Timeline::State& theirs = of(other).at(time);
        if (theirs.time == now)
            return {};
        if (!pastLinks_.contains(time))
            pastLinks_.insert(time,
                              align({blocksAt(Language::Chinese, time), blocksAt(Language::English, time)}));
        const Index then = of(language).at(time).ofPresent[block];
        for (const Link& link : std::as_const(pastLinks_[time])) {
            if (link[language].contains({then, then + 1}) && !theirs.ofPresent.contains(link[other].begin)) {
                // A block that was moved and reworded on its way, or that stands twice, is still there.
                const QString wording = theirs.blocks[link[other].begin].wording;
                const Outline& present = of(other).at(now).blocks;
                return std::ranges::find(present, wording, &BlockOutline::wording) == present.end()
                           ? wording
                           : QString();
            }
        }
        return {};
    }

    // The translator may have worked the new text into a block beside it.
    bool neighbourChangedSince(Language language, Index block, Index time) const {
        const Language other = otherLanguage(language);
        return std::ranges::any_of(std::array{block - 1, block + 1}, [&](Index beside) {
            const Link* link = part_.linkOf(language, beside);
            return link && of(other).lastTouched((*link)[other].begin) >= time;
        });
    }

    const Project& project_;
    const AlignedPart& part_;
    const Index number_;
    const std::array<Timeline, 2> timelines_;
    const PerLanguage<PastDocument*> earlier_;
    const bool isRecorded_;
    QList<Lag>& lags_;
    QHash<Index, QList<Link>> pastLinks_;
};

} // namespace

Staleness Staleness::of(const Project& project, const QList<AlignedPart>& parts, const PastTexts& past) {
    if (!parts.isEmpty() && parts.first().translation)
        return stalenessOfTranslation(parts);
    Staleness staleness{false, past.isRecorded};
    // By the entry too, but for a Chinese page, whose entries share its versions.
    std::map<std::pair<DocumentId, std::optional<QString>>, PastDocument> documents;
    for (Index number = 0; number < parts.size(); ++number) {
        const AlignedPart& part = parts[number];
        PerLanguage<QList<Timeline::State>> states;
        bool hasChanged = false;
        const PerLanguage<QList<PastText>> allVersions{
            past.versions.chinese.value(ownTextName),
            past.versions.english.value(part.entry.isEmpty() ? ownTextName : docstringTextName(part.entry))};
        PerLanguage<QList<PastText>> versions = allVersions;
        if (versions.chinese.isEmpty() || versions.english.isEmpty())
            continue;
        staleness.isKnown = true;
        // Nothing that came before both texts existed can have put one behind.
        const Index start = std::max(versions.chinese.first().time, versions.english.first().time);
        for (const Language language : bothLanguages) {
            while (versions[language].size() > 1 && versions[language][1].time <= start)
                versions[language].removeFirst();
            hasChanged = hasChanged || versions[language].size() > 1 ||
                         versions[language].first().text != part.texts[language];
        }
        if (!hasChanged)
            continue;
        PerLanguage<PastDocument*> earlier;
        for (const Language language : bothLanguages) {
            const DocumentId& id = part.documents[language];
            const bool isWhole = part.entry.isEmpty() || language == Language::English;
            earlier[language] =
                &documents
                     .try_emplace({id, isWhole ? std::optional(part.entry) : std::nullopt}, project, id,
                                  language, allVersions[language], part.texts[language],
                                  isWhole ? part.blocks[language] : Blocks())
                     .first->second;
            for (const auto& [time, text] : std::as_const(versions[language])) {
                const Outline blocks = !isWhole && text == part.texts[language]
                                           ? outlineOf(part.blocks[language])
                                           : earlier[language]->outlineAt(time, part.entry);
                if (!blocks.isEmpty() || !states[language].isEmpty())
                    states[language].append({time, blocks});
            }
        }
        LagFinder(project, part, number, {states.chinese, part.blocks.chinese},
                  {states.english, part.blocks.english}, earlier, staleness)
            .run();
    }
    staleness.lags.removeIf(
        [&](const Lag& lag) { return areConfirmed(project, parts[lag.part], lag.blocks); });
    return staleness;
}

} // namespace diglot
