#include "features/drafting/sending_dialog.h"

#include "workbench/form_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPlainTextEdit>

namespace diglot {
namespace {

DraftPlan planInto(DraftPlan plan, Language language) {
    for (DraftPlan::OfPage& page : plan.pages)
        page.requests.removeIf(
            [language](const DraftRequest& request) { return request.language != language; });
    plan.pages.removeIf([](const DraftPlan::OfPage& page) { return page.requests.isEmpty(); });
    return plan;
}

QString requestsAsText(const DraftPlan& plan) {
    constexpr Index mostShown = 50;
    QStringList shown;
    for (const DraftPlan::OfPage& page : plan.pages) {
        for (const DraftRequest& request : page.requests) {
            if (shown.size() == mostShown)
                return shown.join("\n\n") + "\n\n" +
                       Tr::tr("These are the first %1 requests.").arg(mostShown);
            QString& text = shown.emplace_back(u"——— %1 ———"_s.arg(shown.size() + 1));
            for (const ChatMessage& message : request.conversation)
                text += "\n[" + message.role + "]\n" + message.text;
        }
    }
    return shown.join("\n\n");
}

} // namespace

std::optional<DraftConsent> askToDraft(QWidget* parent, const Service& service, const DraftPlan& plan,
                                       bool isOneBlock) {
    FormDialog dialog(parent, Tr::tr("Send"), plan.estimate().describe(service));
    dialog.setWindowTitle(Tr::tr("Machine drafts"));
    dialog.resize(760, 480);
    auto* estimate = dialog.findChild<QLabel*>();
    const QList<DraftPlan> choices{plan, planInto(plan, Language::Chinese),
                                   planInto(plan, Language::English)};
    auto* direction = dialog.add(new QComboBox);
    direction->setAccessibleName(Tr::tr("Direction"));
    direction->addItems(
        {Tr::tr("Into both languages"), Tr::tr("Only into Chinese"), Tr::tr("Only into English")});
    if (choices[1].pages.isEmpty() || choices[2].pages.isEmpty())
        direction->hide();
    auto* requests = dialog.add(new QPlainTextEdit(requestsAsText(plan)));
    requests->setAccessibleName(Tr::tr("What will be sent"));
    requests->setReadOnly(true);
    requests->setTabChangesFocus(true);
    auto* isStanding =
        dialog.add(new QCheckBox(Tr::tr("Send further single blocks &without asking, until Diglot closes")));
    isStanding->setObjectName("isStanding");
    if (!isOneBlock)
        isStanding->hide();
    QObject::connect(direction, &QComboBox::currentIndexChanged, &dialog, [&](int number) {
        estimate->setText(choices[number].estimate().describe(service));
        requests->setPlainText(requestsAsText(choices[number]));
    });
    if (!dialog.run([] { return true; }))
        return {};
    return DraftConsent{choices[direction->currentIndex()], isStanding->isChecked()};
}

bool askToCompare(QWidget* parent, const Service& service, const Estimate& estimate) {
    FormDialog dialog(
        parent, Tr::tr("Send"),
        estimate.describe(service) + "\n\n" +
            Tr::tr(
                "Each request holds one block of this page in both languages. What the service finds is a hint, and what it passes may still differ."));
    dialog.setWindowTitle(Tr::tr("Does it say the same?"));
    return dialog.run([] { return true; });
}

} // namespace diglot
