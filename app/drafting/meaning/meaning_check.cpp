#include "drafting/meaning/meaning_check.h"

#include "bilingual/block_content.h"
#include "checks/checker.h"
#include "checks/conflicts/merge_conflicts.h"
#include "checks/silencing.h"
#include "drafting/block_facts.h"
#include "drafting/meaning/answers.h"
#include "project/unfinished_marks.h"

namespace diglot {
namespace {

Problem meaningProblem(const MeaningQuestion& question, Language language) {
    return {"meaning", Severity::Info, question.documents[language], question.ranges[language],
            {},        question.entry};
}

QList<MeaningQuestion> questionsOn(const Project& project, const PageReading& page, Index number) {
    constexpr Index longest = 20'000;
    QList<MeaningQuestion> questions;
    for (const AlignedPart& part : alignPage(project, page)) {
        for (const Link& link : part.links) {
            MeaningQuestion question{part.documents, {}, {}, part.entry, number};
            bool isComparable = true;
            for (const Language language : bothLanguages) {
                question.ranges[language] = part.rangeOf(language, link[language]);
                const QString& text = question.texts[language] =
                    wordingOfRun(part.blocks[language], link[language]);
                const bool isInLanguage =
                    language == Language::Chinese ? countHan(text) > 0 : 4 * countHan(text) < text.size();
                isComparable = isComparable && isInLanguage &&
                               part.blocks[language][link[language].begin].isProse() &&
                               text.size() <= longest && !question.ranges[language].isEmpty() &&
                               !text.contains(untranslatedMark(language));
            }
            if (isComparable && question.texts.chinese != question.texts.english)
                questions.append(question);
        }
    }
    // What a comment silences on either side is not sent at all.
    questions.removeIf([&page](const MeaningQuestion& question) {
        QList<Problem> problems{meaningProblem(question, Language::Chinese),
                                meaningProblem(question, Language::English)};
        dropSilenced(problems, page);
        return problems.size() < 2;
    });
    return questions;
}

bool isQuotedFrom(const QString& quote, const QString& text) {
    const QString words = quote.simplified().remove(u' ');
    return std::ranges::any_of(words, [](QChar each) { return each.isLetterOrNumber(); }) &&
           QString(text).remove(u' ').contains(words);
}

// One pair of blocks gives one finding, on the side that is the translation.
std::optional<Problem> findingOf(const MeaningPlan& plan, const MeaningQuestion& question,
                                 const QList<Disagreement>& said) {
    constexpr Index longestReason = 200;
    const auto found = std::ranges::find_if(said, [&question](const Disagreement& each) {
        return isQuotedFrom(each.quotes.chinese, question.texts.chinese) &&
               isQuotedFrom(each.quotes.english, question.texts.english);
    });
    if (found == said.end())
        return {};
    Problem problem = meaningProblem(
        question, otherLanguage(plan.pages[question.page].original().value_or(Language::English)));
    problem.message = Tr::tr("The service finds a difference between “%1” and “%2”. %3")
                          .arg(found->quotes.chinese.simplified(), found->quotes.english.simplified(),
                               found->reason.simplified().left(longestReason))
                          .trimmed();
    return problem;
}

/// The questions that have no answer in the cache, each text once.
QList<Index> unansweredIn(const MeaningPlan& plan, const Service& service) {
    QList<Index> numbers;
    QSet<std::pair<QString, QString>> seen;
    for (Index number = 0; number < plan.questions.size(); ++number) {
        const MeaningQuestion& question = plan.questions[number];
        if (!seen.contains({question.texts.chinese, question.texts.english}) &&
            !cachedAnswer(service, question))
            numbers.append(number);
        seen.insert({question.texts.chinese, question.texts.english});
    }
    return numbers;
}

QList<Conversation> promptsFor(const MeaningPlan& plan, const QList<Index>& numbers) {
    QList<Conversation> prompts;
    for (const Index number : numbers)
        prompts.append(promptFor(plan.questions[number]));
    return prompts;
}

} // namespace

MeaningPlan MeaningPlan::of(const Project& project, const QList<Page>& pages, const Progress& progress) {
    MeaningPlan plan{project, pages};
    if (!Checker(project, {}).severityOf({"meaning"}))
        return plan;
    python::Library library = project.library();
    for (Index number = 0; number < pages.size() && (!progress || progress(number, pages.size())); ++number) {
        if (pages[number].hasBothLanguages() && requireNoConflict(project, pages[number]))
            plan.questions += questionsOn(project, PageReading::of(project, library, pages[number]), number);
    }
    return plan;
}

Estimate MeaningPlan::estimate(const Service& service) const {
    return estimateOf(promptsFor(*this, unansweredIn(*this, service)));
}

MeaningFindings checkMeaning(const Service& service, const MeaningPlan& plan, const Progress& progress) {
    MeaningFindings findings;
    const QList<Index> asked = unansweredIn(plan, service);
    QHash<std::pair<QString, QString>, QString> replies;
    const auto listen = [&](Index number, const Result<ChatReply>& reply) {
        const MeaningQuestion& question = plan.questions[asked[number]];
        if (!reply) {
            findings.failure = reply.failure();
            return Conversation();
        }
        replies.insert({question.texts.chinese, question.texts.english}, reply->text);
        // One that cannot be understood is asked for again next time.
        if (const auto kept =
                disagreementsIn(reply->text) ? cacheAnswer(service, question, reply->text) : Result<>();
            !kept)
            findings.failure = kept.failure();
        return Conversation();
    };
    if (const auto outcome = converse(service, promptsFor(plan, asked), listen, progress); !outcome)
        findings.failure = outcome.failure();
    const Checker checker(plan.project, {});
    QList<Problem> problems;
    for (const MeaningQuestion& question : plan.questions) {
        const auto fresh = replies.constFind({question.texts.chinese, question.texts.english});
        const auto reply = fresh != replies.cend() ? std::optional(*fresh) : cachedAnswer(service, question);
        const auto said = reply ? disagreementsIn(*reply) : std::nullopt;
        auto problem = said ? findingOf(plan, question, *said) : std::nullopt;
        if (problem) {
            problem->severity = checker.severityOf(*problem).value_or(Severity::Info);
            problems.append(*problem);
        } else if (reply && (!said || !said->isEmpty())) {
            ++findings.unusable;
        }
    }
    findings.problems = locateProblems(plan.project, problems);
    return findings;
}

} // namespace diglot
