#include "panels/coverage_panel.h"

#include "containers/containers.h"
#include "look/controls.h"
#include "look/hinted_tree.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

#include <cmath>

namespace diglot {
namespace {

QString describe(const CoverageCount& count) {
    return Tr::tr("%1% (public objects: %2)").arg(std::floor(count.percent())).arg(count.objects);
}

} // namespace

CoveragePanel::CoveragePanel(QWidget* parent)
    : QWidget(parent), gap_(new QComboBox), total_(newNote()), tree_(new HintedTree(Tr::tr("Coverage"), 1)),
      job_(BackgroundJob::Urgency::Project, [this] { return prepare(); }) {
    gap_->setAccessibleName(Tr::tr("Gaps to show"));
    gap_->addItem(Tr::tr("All gaps"));
    for (const Gap gap : allGaps)
        gap_->addItem(gapLabel(gap));
    tree_->setObjectName("coverageTree");
    tree_->showGroups();
    tree_->setTextElideMode(Qt::ElideMiddle);
    setFocusProxy(tree_);
    QBoxLayout* layout = newPanelLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{gap_, tree_, total_})
        layout->addWidget(widget);
    const auto activate = [this](QTreeWidgetItem* item) {
        if (item->parent())
            emit docstringActivated(documentNamed(item->data(0, Qt::UserRole).toString()));
    };
    connect(tree_, &QTreeWidget::itemClicked, this, activate);
    connect(tree_, &QTreeWidget::itemActivated, this, activate);
    connect(gap_, &QComboBox::currentIndexChanged, this, &CoveragePanel::rebuild);
}

void CoveragePanel::setWorkspace(Workspace* workspace) {
    workspace_ = workspace;
    coverage_ = {};
    rebuild();
    connect(workspace, &Workspace::scanned, this, &CoveragePanel::refresh);
}

void CoveragePanel::showEvent(QShowEvent*) {
    refresh();
}

void CoveragePanel::refresh() {
    if (!isVisible() || !workspace_ || !workspace_->project().isScanned)
        return;
    tree_->setHint(Tr::tr("Reading the public API…"));
    job_.request();
}

BackgroundJob::Work CoveragePanel::prepare() {
    return [this, project = workspace_->snapshot()](const Progress&) {
        return [this, coverage = Coverage::of(project)] {
            coverage_ = coverage;
            rebuild();
        };
    };
}

void CoveragePanel::rebuild() {
    QSet<QString> open;
    for (int row = 0; row < tree_->topLevelItemCount(); ++row)
        open.insert(tree_->topLevelItem(row)->isExpanded() ? tree_->topLevelItem(row)->text(0) : QString());
    tree_->clear();
    for (const ModuleCoverage& module : std::as_const(coverage_.modules)) {
        QTreeWidgetItem* parent = nullptr;
        for (const ObjectCoverage& object : module.objects) {
            if (gap_->currentIndex() > 0 && !object.gaps.contains(allGaps[gap_->currentIndex() - 1]))
                continue;
            QStringList gaps;
            std::ranges::transform(object.gaps, std::back_inserter(gaps), gapLabel);
            if (!parent) {
                parent = new QTreeWidgetItem(tree_, {module.name});
                parent->setData(0, RowDelegate::BadgeRole, u"%1%"_s.arg(std::floor(module.count.percent())));
                parent->setToolTip(0, describe(module.count));
            }
            auto* row = new QTreeWidgetItem(parent, {object.name.mid(module.name.size() + 1)});
            row->setData(0, RowDelegate::DetailRole, gaps.join(", "));
            row->setToolTip(0, gaps.join(", "));
            row->setData(0, Qt::UserRole, object.docstring.spelling());
        }
        if (parent)
            parent->setExpanded(open.contains(module.name) || coverage_.modules.size() == 1);
    }
    total_->setText(coverage_.modules.isEmpty() ? QString() : describe(coverage_.count));
    tree_->setHint(coverage_.modules.isEmpty()
                       ? Tr::tr("No Python package was found. Add its folder under File.")
                       : Tr::tr("Nothing is lacking."));
}

} // namespace diglot
