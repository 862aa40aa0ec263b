#include "features/review/review_prompts.h"

#include "checks/check.h"
#include "workbench/form_dialog.h"

#include <QCheckBox>
#include <QListWidget>
#include <QPlainTextEdit>

namespace diglot {
namespace {

QListWidget* newTickList(const QString& name, const QStringList& texts, Qt::CheckState state) {
    auto* list = new QListWidget;
    list->setAccessibleName(name);
    for (const QString& text : texts)
        (new QListWidgetItem(text, list))->setCheckState(state);
    return list;
}

QStringList tickedIn(const QListWidget* list) {
    QStringList texts;
    for (int row = 0; row < list->count(); ++row) {
        if (list->item(row)->checkState() == Qt::Checked)
            texts.append(list->item(row)->text());
    }
    return texts;
}

} // namespace

std::optional<ReviewEvent> askForComment(QWidget* parent, const QString& quote) {
    FormDialog dialog(parent, Tr::tr("Comment"),
                      quote.isEmpty() ? Tr::tr("On the whole page") : "“" + excerpt(quote) + "”");
    QPlainTextEdit* message = dialog.addText(Tr::tr("Comment"));
    auto* suggests = dialog.add(new QCheckBox(Tr::tr("&Suggest a replacement")));
    QPlainTextEdit* suggestion = dialog.addText(Tr::tr("Replacement"));
    suggestion->setPlainText(quote);
    suggestion->setEnabled(false);
    suggests->setVisible(!quote.isEmpty());
    suggestion->setVisible(!quote.isEmpty());
    QObject::connect(suggests, &QCheckBox::toggled, suggestion, [&](bool isOn) {
        suggestion->setEnabled(isOn);
        suggestion->setFocus();
        suggestion->selectAll();
        dialog.validate();
    });
    if (!dialog.run([&] { return suggests->isChecked() || !message->toPlainText().trimmed().isEmpty(); }))
        return {};
    ReviewEvent event{ReviewAction::Comment};
    event.message = message->toPlainText().trimmed();
    if (suggests->isChecked())
        event.suggestion = suggestion->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n');
    return event;
}

QString askForReason(QWidget* parent, const QStringList& objections) {
    constexpr Index mostShown = 8;
    FormDialog dialog(
        parent, Tr::tr("Approve"),
        "• " + objections.mid(0, mostShown).join("\n• ") + (objections.size() > mostShown ? "\n…" : "") +
            "\n\n" + Tr::tr("To approve all the same, give a reason. It is recorded with the approval."));
    const QPlainTextEdit* reason = dialog.addText(Tr::tr("Reason"));
    return dialog.run([reason] { return !reason->toPlainText().trimmed().isEmpty(); })
               ? reason->toPlainText().trimmed()
               : QString();
}

std::optional<QStringList> askForTicks(QWidget* parent, const Project& project) {
    if (!project.settings.config.review.requiresChecklist)
        return QStringList();
    FormDialog dialog(parent, Tr::tr("Approve"), Tr::tr("Tick what you have checked on all these pages."));
    const QListWidget* list =
        dialog.add(newTickList(Tr::tr("Checklist"), itemsToTick(project.settings), Qt::Unchecked));
    return dialog.run([] { return true; }) ? std::optional(tickedIn(list)) : std::nullopt;
}

QString askForCommit(QWidget* parent, QStringList& files, bool runsHooks) {
    FormDialog dialog(
        parent, Tr::tr("Commit"),
        runsHooks ? Tr::tr("The repository's hooks will run.")
                  : Tr::tr("The repository's hooks will not run until you trust the project, under Tools."));
    const QPlainTextEdit* message = dialog.addText(Tr::tr("Commit message"));
    QListWidget* list = dialog.add(newTickList(Tr::tr("Files to commit"), files, Qt::Checked));
    // The paths of a page's reviews differ only at their ends.
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setTextElideMode(Qt::ElideMiddle);
    QObject::connect(list, &QListWidget::itemChanged, &dialog, &FormDialog::validate);
    if (!dialog.run([=] { return !message->toPlainText().trimmed().isEmpty() && !tickedIn(list).isEmpty(); }))
        return {};
    files = tickedIn(list);
    return message->toPlainText().trimmed();
}

} // namespace diglot
