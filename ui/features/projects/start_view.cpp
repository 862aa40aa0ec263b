#include "features/projects/start_view.h"

#include "text/tr.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace diglot {

StartView::StartView(QWidget* parent) : QWidget(parent), advice_(new QLabel), buttons_(new QWidget) {
    auto* logo = new QLabel;
    logo->setPixmap(QIcon(":/icons/diglot.svg").pixmap(96));
    buttons_->setLayout(new QHBoxLayout);
    auto* layout = new QVBoxLayout(this);
    layout->addStretch();
    for (QWidget* widget : std::initializer_list<QWidget*>{logo, advice_, buttons_})
        layout->addWidget(widget, 0, Qt::AlignHCenter);
    layout->addStretch();
    setHasProject(false);
}

void StartView::offer(QAction* action) {
    auto* button = new QPushButton(action->text().remove(u'&'));
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    buttons_->layout()->addWidget(button);
}

void StartView::setHasProject(bool hasProject) {
    advice_->setText(hasProject ? Tr::tr("Choose a page on the left, or press Ctrl+P and type its name.")
                                : Tr::tr("Open a documentation repository, or drop its folder here."));
    buttons_->setVisible(!hasProject);
}

} // namespace diglot
