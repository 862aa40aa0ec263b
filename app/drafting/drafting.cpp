#include "drafting/drafting.h"

#include "drafting/prompt.h"
#include "text/tr.h"

namespace diglot {

Result<> requestDrafts(const Service& service, const DraftPlan& plan,
                       const std::function<void(const PageDrafts&)>& deliver, const Progress& progress) {
    struct Asked {
        Index page;
        const DraftRequest* request;
        bool isRepeated = false;
        std::optional<Draft> draft;
    };
    QList<Asked> asked;
    QList<Conversation> conversations;
    QList<PageDrafts> pages;
    QList<Range> numbers;
    QList<Index> open;
    for (const DraftPlan::OfPage& page : plan.pages) {
        numbers.append({asked.size(), asked.size() + page.requests.size()});
        for (const DraftRequest& request : page.requests) {
            asked.append({pages.size(), &request});
            conversations.append(request.conversation);
        }
        pages.append({page.page});
        open.append(page.requests.size());
    }
    // Replies come in any order, and a page is delivered in its own.
    const auto deliverPage = [&](Index page) {
        for (Index number = numbers[page].begin; number < numbers[page].end; ++number) {
            if (const auto& draft = asked[number].draft)
                pages[page].drafts.append(*draft);
        }
        std::ranges::stable_sort(pages[page].refused, {}, &Failure::line);
        deliver(pages[page]);
    };
    const auto listen = [&](Index number, const Result<ChatReply>& reply) {
        Asked& own = asked[number];
        const Failure& place = own.request->place;
        if (!reply) {
            pages[own.page].unanswered.append({place.path, reply.failure().cause, place.line});
        } else if (const Result<QString> text =
                       reply->flaw.isEmpty() ? own.request->verify(reply->text) : Failure{{}, reply->flaw}) {
            own.draft.emplace(own.request->draft).text = *text;
        } else if (!std::exchange(own.isRepeated, true)) {
            return repeatedPrompt(own.request->conversation, reply->text, text.failure().cause);
        } else {
            pages[own.page].refused.append(
                {place.path, Tr::tr("The draft was refused. %1").arg(text.failure().cause), place.line});
        }
        if (--open[own.page] == 0)
            deliverPage(own.page);
        return Conversation();
    };
    const auto outcome = converse(service, conversations, listen, progress);
    for (Index page = 0; page < pages.size(); ++page) {
        if (open[page] > 0 && open[page] < numbers[page].size())
            deliverPage(page);
    }
    return outcome;
}

} // namespace diglot
