#include "features/drafting/draft_commands.h"

#include "features/drafting/sending_dialog.h"
#include "features/drafting/service_runner.h"
#include "features/drafting/service_settings.h"
#include "features/preferences/preferences_dialog.h"
#include "features/translating/block_commands.h"
#include "features/translating/memory_commands.h"
#include "page/progress_dialog.h"
#include "workbench/form_dialog.h"

namespace diglot {
namespace {

// Nothing, with a word to the writer, if it cannot be used now.
std::optional<Service> readyService(Workbench& window) {
    if (window.panel<ServiceRunner>().isBusy()) {
        window.say(Tr::tr("The service is still at work. Wait for it, or cancel it."));
        return {};
    }
    if (!isProjectRead(window))
        return {};
    if (Service::saved().address.isEmpty()) {
        if (FormDialog(
                window.widget(), Tr::tr("Open Preferences"),
                Tr::tr(
                    "This needs a service of your own, on this computer or hosted. Give its address in the preferences."))
                .run([] { return true; }))
            showServicePreferences(window);
        if (Service::saved().address.isEmpty())
            return {};
    }
    const auto service = withItsKey(Service::saved());
    if (const auto endpoint = service ? service->endpoint() : service.failure(); !endpoint) {
        showFailure(window.widget(), Tr::tr("Could not use the service."), endpoint.failure());
        return {};
    }
    return *service;
}

void draftPages(Workbench& window, const QList<Page>& pages, const DraftScope& scope,
                const std::function<void()>& afterwards = {}) {
    const auto service = readyService(window);
    const auto survey = service ? currentSurvey(window) : std::nullopt;
    DraftPlan plan;
    const auto prepare = [&, project = window.workspace()->snapshot()](const Progress& progress) {
        plan = DraftPlan::of(project, pages, scope, &survey->memory, progress);
    };
    if (!survey ||
        !runWithProgress(window.widget(), Tr::tr("Looking for what is left to translate…"), prepare))
        return;
    if (plan.pages.isEmpty()) {
        constexpr Index mostCauses = 10;
        QStringList causes;
        for (const Failure& failure : plan.leftAlone.mid(0, mostCauses))
            causes.append(failure.message());
        return causes.isEmpty() ? window.say(Tr::tr("There is nothing to draft."))
                                : showFailure(window.widget(), Tr::tr("There is nothing to draft."),
                                              {{}, causes.join(u'\n')});
    }
    auto& runner = window.panel<ServiceRunner>();
    const bool isTrusted = scope.block && runner.trustedAddress == service->address;
    const auto consent =
        isTrusted ? DraftConsent{plan} : askToDraft(window.widget(), *service, plan, scope.block.has_value());
    if (!consent)
        return;
    if (consent->isStanding)
        runner.trustedAddress = service->address;
    window.say(consent->plan.estimate().describe(*service));
    runner.draft(*service, consent->plan, afterwards);
}

} // namespace

void draftBlock(Workbench& window) {
    whenExamined(window, [&window](const PageReport& report) {
        const PageWork work = workOf(window, report);
        const Caret caret = caretOf(window);
        const PendingBlock* block = pendingAt(work, report.findings.parts, caret);
        if (!block || block->state == PendingBlock::Drafted)
            return window.say(Tr::tr("Put the cursor in a block that is missing or behind."));
        draftPages(window, {report.reading.page}, {{}, *block},
                   [&window, caret, source = block->sourceDocument] {
                       // Unless the writer has gone on.
                       if (const Caret now = caretOf(window); now.document == source &&
                                                              now.document == caret.document &&
                                                              now.selection == caret.selection)
                           enterCounterpart(window);
                   });
    });
}

void draftAllIn(Workbench& window, Extent extent) {
    draftPages(window,
               extent == Extent::Project ? window.workspace()->project().pages.all
                                         : QList{window.tabs().current()->page()},
               {});
}

void compareMeaning(Workbench& window) {
    const auto service = readyService(window);
    MeaningPlan plan;
    Estimate estimate;
    const auto prepare = [&, project = window.workspace()->snapshot(),
                          page = window.tabs().current()->page()](const Progress& progress) {
        plan = MeaningPlan::of(project, {page}, progress);
        estimate = plan.estimate(*service);
    };
    if (!service || !runWithProgress(window.widget(), Tr::tr("Reading the pages…"), prepare))
        return;
    if (plan.questions.isEmpty())
        return window.say(Tr::tr("This page has no translated text to compare."));
    // What was answered before is not sent again.
    if (estimate.requests == 0 || askToCompare(window.widget(), *service, estimate))
        window.panel<ServiceRunner>().compare(*service, plan);
}

void cancelService(Workbench& window) {
    if (auto& runner = window.panel<ServiceRunner>(); runner.isBusy())
        runner.cancel();
    else
        window.say(Tr::tr("Nothing is being sent."));
}

} // namespace diglot
