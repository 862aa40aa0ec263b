#pragma once

#include "editor/document_editor.h"

#include <QPointer>

class QBoxLayout;
class QComboBox;
class QLabel;
class QStackedWidget;

namespace diglot {

class DiskNotice;
class FindBar;

/// A document that a pane can be switched to.
struct PaneChoice {
    QString label;
    DocumentId id;
    QString entry; ///< The entry's name, if it is the docstring of one.

    bool operator==(const PaneChoice&) const = default;
};

/// One language's side of the window: an editor, or a notice where there is nothing to edit.
class EditorPane : public QWidget {
    Q_OBJECT
public:
    explicit EditorPane(Language language, QWidget* parent = nullptr);

    DocumentEditor* editor() const { return editor_; }
    FindBar& findBar() const { return *findBar_; }

    /// Stands above the editor, as a docstring's signature does. Empty hides it.
    void setHeading(const QString& text);
    void showEditor(DocumentEditor* editor);
    /// Each action becomes a button.
    void showNotice(const QString& text, const QList<QAction*>& actions = {});
    void setChoices(const QList<PaneChoice>& choices, Index current);

signals:
    void chosen(const diglot::PaneChoice& choice);

private:
    void setEditor(DocumentEditor* editor);

    QPointer<DocumentEditor> editor_;
    QList<PaneChoice> choices_;
    QComboBox* chooser_;
    QLabel* name_;
    QLabel* heading_;
    DiskNotice* diskNotice_;
    QStackedWidget* stack_;
    QLabel* noticeText_;
    QBoxLayout* noticeButtons_;
    FindBar* findBar_;
};

} // namespace diglot
