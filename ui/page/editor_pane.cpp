#include "page/editor_pane.h"

#include "editor/find_bar.h"
#include "look/elided_label.h"
#include "look/tones.h"
#include "page/conflict_notice.h"
#include "page/disk_notice.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStackedWidget>

namespace diglot {

EditorPane::EditorPane(Language language, QWidget* parent)
    : QWidget(parent), chooser_(new QComboBox), name_(new ElidedLabel(Qt::ElideMiddle)),
      heading_(new ElidedLabel(Qt::ElideRight)), diskNotice_(new DiskNotice), stack_(new QStackedWidget),
      noticeText_(new QLabel), noticeButtons_(new QVBoxLayout), findBar_(new FindBar) {
    auto* title = new QLabel("<b>" + nativeName(language) + "</b>");
    const int headerHeight = fontMetrics().height() + smallGap + 2;
    title->setFixedHeight(headerHeight);
    chooser_->setFixedHeight(headerHeight);
    name_->setForegroundRole(QPalette::PlaceholderText);
    chooser_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    chooser_->setAccessibleName(Tr::tr("Document shown"));
    chooser_->setMaxVisibleItems(25);
    connect(chooser_, &QComboBox::activated, this,
            [this](int number) { emit chosen(choices_.value(number)); });
    auto* header = new QHBoxLayout;
    header->setContentsMargins(panelMargin, 1, smallGap, 1);
    header->setSpacing(10);
    header->addWidget(title);
    header->addWidget(name_, 1);
    header->addWidget(chooser_, 1);

    auto* notice = new QWidget;
    auto* noticeLayout = new QVBoxLayout(notice);
    noticeText_->setTextFormat(Qt::PlainText);
    noticeText_->setWordWrap(true);
    noticeText_->setAlignment(Qt::AlignCenter);
    noticeText_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    noticeLayout->addStretch();
    noticeLayout->addWidget(noticeText_);
    noticeLayout->addLayout(noticeButtons_);
    noticeLayout->addStretch();
    stack_->addWidget(notice);

    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addLayout(header);
    heading_->setObjectName("docstringHeading");
    heading_->setForegroundRole(QPalette::PlaceholderText);
    heading_->setContentsMargins(panelMargin, 0, smallGap, 0);
    heading_->setAlignment(Qt::AlignTop);
    heading_->hide();
    layout->addWidget(heading_);
    layout->addWidget(diskNotice_);
    layout->addWidget(new ConflictNotice);
    layout->addWidget(stack_, 1);
    layout->addWidget(findBar_);
}

void EditorPane::setEditor(DocumentEditor* editor) {
    editor_ = editor;
    diskNotice_->setDocument(editor ? &editor->source() : nullptr);
    findBar_->setEditor(editor);
}

void EditorPane::setHeading(const QString& text) {
    heading_->setText(text);
    heading_->setToolTip("<p>" + text.toHtmlEscaped().replace("\n", "<br>") + "</p>");
    heading_->setVisible(!text.isEmpty());
}

void EditorPane::showEditor(DocumentEditor* editor) {
    if (editor == editor_)
        return;
    if (stack_->indexOf(editor) < 0)
        stack_->addWidget(editor);
    stack_->setCurrentWidget(editor);
    setEditor(editor);
}

void EditorPane::showNotice(const QString& text, const QList<QAction*>& actions) {
    stack_->setCurrentIndex(0);
    setEditor(nullptr);
    if (noticeText_->text() == text)
        return;
    noticeText_->setText(text);
    while (QLayoutItem* item = noticeButtons_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (QAction* action : actions) {
        auto* button = new QPushButton(action->text());
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        noticeButtons_->addWidget(button, 0, Qt::AlignHCenter);
    }
}

void EditorPane::setChoices(const QList<PaneChoice>& choices, Index current) {
    if (std::exchange(choices_, choices) != choices) {
        chooser_->clear();
        for (const PaneChoice& choice : choices)
            chooser_->addItem(choice.label);
    }
    chooser_->setCurrentIndex(int(current));
    chooser_->setVisible(choices.size() > 1);
    name_->setVisible(choices.size() <= 1);
    name_->setText(choices.value(0).label);
    const DocumentId id = choices.value(current).id;

    for (QWidget* widget : std::initializer_list<QWidget*>{name_, chooser_})
        widget->setToolTip(id.isEmpty()
                               ? QString()
                               : "<p style='white-space:pre'>" + id.spelling().toHtmlEscaped() + "</p>");
}

} // namespace diglot
