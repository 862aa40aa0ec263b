#include "features/navigation/focus_order.h"

#include "workbench/applying.h"

#include <KMessageWidget>

namespace diglot {
namespace {

// A panel's list matters more than the buttons above it.
QWidget* entranceOf(const QWidget& part) {
    QList<QWidget*> controls = part.findChildren<QWidget*>();
    controls.removeIf([&part](const QWidget* each) {
        return !(each->focusPolicy() & Qt::TabFocus) || !each->isVisibleTo(&part) || !each->isEnabled() ||
               each->inherits("QLabel");
    });
    const auto list =
        std::ranges::find_if(controls, [](QWidget* each) { return each->inherits("QAbstractScrollArea"); });
    return list == controls.end() ? controls.value(0) : *list;
}

} // namespace

void focusNextPart(Workbench& window) {
    QList<QWidget*> parts;
    for (KMessageWidget* bar : window.widget()->findChildren<KMessageWidget*>()) {
        if (bar->isVisible())
            parts.append(bar);
    }
    for (QWidget* widget : window.widget()->findChildren<QWidget*>()) {
        if (widget->property(panelProperty).toBool() && widget->isVisible())
            parts.append(widget);
    }
    parts.removeIf([](const QWidget* part) { return !entranceOf(*part); });
    const auto current = std::ranges::find_if(
        parts, [&window](const QWidget* part) { return part->isAncestorOf(window.widget()->focusWidget()); });
    const Index next = current == parts.end() ? 0 : current - parts.begin() + 1;
    if (next >= parts.size() && window.tabs().current())
        return window.tabs().view().focusLanguage(window.tabs().current()->focus);
    if (const QWidget* part = parts.value(next < parts.size() ? next : 0))
        entranceOf(*part)->setFocus(Qt::TabFocusReason);
}

void goToNextProblem(Workbench& window) {
    whenExamined(window, [&window](const PageReport&) {
        DocumentEditor* editor = window.activeEditor();
        QList<Range> marks = editor ? editor->rangesOf(DocumentEditor::Layer::Problems) +
                                          editor->rangesOf(DocumentEditor::Layer::Spelling)
                                    : QList<Range>();
        if (marks.isEmpty())
            return window.say(Tr::tr("Nothing is underlined in this editor."));
        std::ranges::sort(marks, {}, &Range::begin);
        const auto later =
            std::ranges::upper_bound(marks, editor->textCursor().position(), {}, &Range::begin);
        const Index offset = (later == marks.end() ? marks.first() : *later).begin;
        editor->select({offset, offset});
        editor->setFocus();
        window.say(editor->problemsAtCursor().value(0).message);
    });
}

} // namespace diglot
