#include "page/conflict_notice.h"

#include "text/paths.h"
#include "text/tr.h"

#include <QAction>

namespace diglot {

ConflictNotice::ConflictNotice(QWidget* parent) : KMessageWidget(parent) {
    setMessageType(Error);
    setTextFormat(Qt::PlainText);
    setWordWrap(true);
    setCloseButtonVisible(false);
    auto* show = new QAction(Tr::tr("Go to It"), this);
    connect(show, &QAction::triggered, this, &ConflictNotice::showRequested);
    addAction(show);
    for (const auto& [title, tip] :
         {std::pair(Tr::tr("Keep Ours"), Tr::tr("The upper version, which follows “<<<<<<<”.")),
          {Tr::tr("Keep Theirs"), Tr::tr("The lower version, which follows “=======”.")},
          {Tr::tr("Keep Both"), Tr::tr("The upper version, then the lower.")}}) {
        auto* choice = new QAction(title, this);
        choice->setToolTip("<p>" + tip.toHtmlEscaped() + "</p>");
        connect(choice, &QAction::triggered, this, [this, fix = int(choices_.size())] { emit chosen(fix); });
        addAction(choices_.emplace_back(choice));
    }
    hide();
}

void ConflictNotice::setConflict(const std::optional<LocatedProblem>& conflict, Index count) {
    conflict_ = conflict;
    if (conflict) {
        const bool hasChoices = !conflict->problem.fixes.isEmpty();
        const QString place =
            Tr::tr("Merge conflicts: %1. This one is in %2, at line %3.")
                .arg(QString::number(count), fileNameOf(conflict->path), QString::number(conflict->line));
        setText(hasChoices ? place : place + u' ' + conflict->problem.message);
        for (QAction* choice : std::as_const(choices_))
            choice->setEnabled(hasChoices);
    }
    setVisible(conflict.has_value());
}

} // namespace diglot
