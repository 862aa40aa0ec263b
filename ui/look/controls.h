#pragma once

#include "look/icons.h"

class QAction;
class QBoxLayout;
class QLabel;
class QLineEdit;
class QToolButton;

namespace diglot {

// The small parts that panels and bars are made of, so that they look alike and all have names.

/// Its text without the mark of its key in a menu.
QString plainTitleOf(const QAction& action);
/// A click on it leaves the cursor in the editor. Without an icon it shows its name.
QToolButton* newFlatButton(const QString& name, const QIcon& icon = {});
/// It is enabled and checked as the action is, and its tip gives the action's key.
QToolButton* newActionButton(QAction* action, const QIcon& icon = {}, const QString& text = {});
QLineEdit* newField(const QString& name);
/// For plain text that wraps, and never widens its panel.
QLabel* newNote(const QString& text = {});
/// The widgets side by side. The one at `stretched` takes the room that is left.
QBoxLayout* newRow(const QList<QWidget*>& widgets, int stretched = -1);
QBoxLayout* newPanelLayout(QWidget* panel);

} // namespace diglot
