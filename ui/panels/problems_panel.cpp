#include "panels/problems_panel.h"

#include "text/paths.h"

#include <QHeaderView>
#include <QPainter>

namespace diglot {
namespace {

constexpr Index mostRows = 1000;

} // namespace

ProblemsPanel::ProblemsPanel(QWidget* parent) : QTreeWidget(parent) {
    setAccessibleName(Tr::tr("Problems"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    const auto activate = [this](QTreeWidgetItem* item) {
        emit problemActivated(rows_.value(indexOfTopLevelItem(item)));
    };
    connect(this, &QTreeWidget::itemClicked, this, activate);
    connect(this, &QTreeWidget::itemActivated, this, activate);
}

void ProblemsPanel::setProblems(const QList<LocatedProblem>& problems) {
    problems_ = problems;
    rebuild();
}

void ProblemsPanel::setFailures(const QList<Failure>& failures, const QString& notice) {
    notice_ = notice;
    failures_ = failures;
    rebuild();
}

void ProblemsPanel::rebuild() {
    QList<LocatedProblem> rows = problems_;
    for (const Failure& failure : std::as_const(failures_))
        rows.append({{"project", Severity::Error, {}, {}, failure.cause}, failure.path, failure.line});
    if (!notice_.isEmpty())
        rows.append(LocatedProblem{{"unknown-markup", Severity::Info, {}, {}, notice_}});
    std::ranges::stable_sort(rows, std::greater(),
                             [](const LocatedProblem& row) { return row.problem.severity; });
    const auto looksTheSame = [](const LocatedProblem& a, const LocatedProblem& b) {
        return a.path == b.path && a.line == b.line && a.problem.message == b.problem.message;
    };
    if (std::ranges::equal(std::exchange(rows_, rows), rows, looksTheSame))
        return;
    clear();
    for (const auto& [problem, path, line] : rows.mid(0, mostRows)) {
        const QString place = (problem.document.isEmpty() ? path : fileNameOf(path)) +
                              (line > 0 ? u':' + QString::number(line) : QString());
        auto* item = new QTreeWidgetItem(this, {place, problem.rule, problem.message});
        item->setIcon(0, QIcon::fromTheme(std::array{"data-information", "data-warning",
                                                     "data-error"}[int(problem.severity)]));
        item->setForeground(1, QColor(0x80, 0x88, 0x92));
        item->setToolTip(2, "<p>" + problem.message.toHtmlEscaped() + "</p>");
    }
}

void ProblemsPanel::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!rows_.isEmpty())
        return;
    QPainter painter(viewport());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     Tr::tr("No problems. Mistakes in the markup appear here as you type."));
}

} // namespace diglot
