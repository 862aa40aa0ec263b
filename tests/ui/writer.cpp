#include "ui/writer.h"

#include "panels/diff_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLabel>
#include <QSettings>
#include <QSignalSpy>
#include <QTest>

namespace diglot::test {
namespace {

const QString& afterClearingSettings(const QString& files) {
    QSettings().clear();
    return files;
}

QWidget* focused() {
    if (!waitUntil([] { return QApplication::focusWidget() != nullptr; }))
        qFatal("nothing has the keyboard focus");
    return QApplication::focusWidget();
}

// Offscreen, no window manager hands the focus back when a dialog closes.
void activate(QWidget& window) {
    window.activateWindow();
    if (!waitUntil([&window] { return QApplication::activeWindow() == &window; }))
        qFatal("the window did not become active");
}

} // namespace

Writer::Writer(const QString& files) : folder(afterClearingSettings(files)) {
    window.resize(1400, 800);
    window.show();
    activate(window);
}

void Writer::open(const QString& path) {
    window.openPath(folder.path(path));
    if (!waitUntil([this] { return window.workspace()->project().isScanned; }))
        qFatal("the project was not scanned");
}

void Writer::openAndLoad(const QString& path) {
    open(path);
    if (!waitUntil([this] { return window.workspace()->isLoaded(); }))
        qFatal("the project was not loaded");
}

void Writer::willAcceptDiff() {
    auto* context = new QObject(&window);
    const auto accept = [this, context] {
        auto* dialog = qobject_cast<QDialog*>(QApplication::activeModalWidget());
        if (const auto* view = dialog ? dialog->findChild<DiffView*>() : nullptr) {
            lastQuestion = view->toPlainText();
            qApp->disconnect(context);
            dialog->accept();
        } else if (const auto* box = qobject_cast<QMessageBox*>(dialog)) {
            // A refusal in the diff's place would otherwise wait unseen until the test's time is up.
            qInfo("asked: %s %s", qPrintable(box->text()), qPrintable(box->informativeText()));
        }
    };
    QObject::connect(qApp, &QApplication::focusWindowChanged, context, accept, Qt::QueuedConnection);
}

void Writer::type(const QString& text) {
    activate(QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : window);
    for (const QChar character : text) {
        if (character.unicode() < 128) {
            QTest::keyClick(focused(), character == '\n' ? '\r' : character.toLatin1());
        } else {
            QInputMethodEvent commit;
            commit.setCommitString(character);
            QApplication::sendEvent(focused(), &commit);
        }
    }
}

void Writer::press(const QString& keys) {
    for (const QString& key : keys.split(' ')) {
        activate(QApplication::activeModalWidget() ? *QApplication::activeModalWidget() : window);
        const QKeyCombination combination = QKeySequence(key)[0];
        QTest::keyClick(focused(), combination.key(), combination.keyboardModifiers());
    }
}

void Writer::click(const QString& buttonText) {
    QAbstractButton* found = nullptr;
    const auto isOffered = [&] {
        for (QAbstractButton* button : window.findChildren<QAbstractButton*>())
            found =
                button->isVisible() && button->isEnabled() &&
                        (button->text().remove('&') == buttonText || button->accessibleName() == buttonText)
                    ? button
                    : found;
        return found != nullptr;
    };
    if (!waitUntil(isOffered))
        qFatal("there is no button %s", qPrintable(buttonText));
    // A button that has only just been shown has no place yet.
    QCoreApplication::processEvents();
    QTest::mouseClick(found, Qt::LeftButton);
}

void Writer::clickRow(QTreeWidget& tree, const QString& text, Qt::MouseButton button) {
    const auto rows = [&] { return tree.findItems(text, Qt::MatchExactly | Qt::MatchRecursive); };
    if (!waitUntil([&] { return !rows().isEmpty(); }))
        qFatal("there is no row %s", qPrintable(text));
    activate(window);
    tree.scrollToItem(rows().first());
    QTest::mouseClick(tree.viewport(), button, {}, tree.visualItemRect(rows().first()).center());
}

QStringList Writer::menuAt(QWidget& widget, QPoint place) {
    if (QWidget* open = QApplication::activePopupWidget())
        open->close();
    QContextMenuEvent asked(QContextMenuEvent::Mouse, place, widget.mapToGlobal(place));
    QApplication::sendEvent(&widget, &asked);
    if (!waitUntil([] { return QApplication::activePopupWidget() != nullptr; }))
        qFatal("no menu popped up");
    QStringList items;
    for (const QAction* action : QApplication::activePopupWidget()->actions())
        items.append((action->text().remove('&') + ' ' + action->shortcut().toString()).trimmed());
    return items;
}

void Writer::chooseFromMenu(const QString& text) {
    for (QAction* action : window.findChildren<QAction*>()) {
        if (action->text().remove('&') == text)
            return action->trigger();
    }
    qFatal("there is no menu item %s", qPrintable(text));
}

void Writer::chooseFromPopUp(const QString& keys, const QString& text) {
    if (!keys.isEmpty())
        press(keys);
    if (!waitUntil([] { return QApplication::activePopupWidget() != nullptr; }))
        qFatal("no menu popped up");
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    for (QAction* action : menu->actions()) {
        if (action->text().remove('&') == text) {
            menu->setActiveAction(action);
            return QTest::keyClick(menu, Qt::Key_Return);
        }
    }
    qFatal("the menu has no item %s", qPrintable(text));
}

void Writer::inNextDialog(const std::function<void(QWidget&)>& act) {
    auto* context = new QObject(&window);
    QObject::connect(
        qApp, &QApplication::focusWindowChanged, context,
        [context, act] {
            if (QWidget* dialog = QApplication::activeModalWidget();
                dialog && !dialog->inherits("QProgressDialog") && context->objectName().isEmpty()) {
                context->setObjectName("done");
                act(*dialog);
            }
        },
        Qt::QueuedConnection);
}

void Writer::willAnswer(QMessageBox::StandardButton button) {
    inNextDialog([this, button](QWidget& dialog) {
        auto& box = dynamic_cast<QMessageBox&>(dialog);
        lastQuestion = box.text();
        QTest::mouseClick(box.button(button), Qt::LeftButton);
    });
}

QVariant Writer::evaluate(Language language, const QString& script) const {
    const auto result = std::make_shared<std::optional<QVariant>>();
    preview(language).evaluate(script, [result](const QVariant& value) { *result = value; });
    return waitUntil([&] { return result->has_value(); }) ? **result : QVariant();
}

bool Writer::previewSatisfies(Language language, const QString& script) const {
    QSignalSpy patches(&preview(language), &PreviewView::patched);
    while (!evaluate(language, script).toBool()) {
        if (!waitUntil([&patches] { return !patches.isEmpty(); }))
            return false;
        patches.clear();
    }
    return true;
}

bool Writer::previewShows(Language language, const QString& text) const {
    return previewSatisfies(language, "document.body?.textContent.includes(..." +
                                          QJsonDocument(QJsonArray{text}).toJson() + ")");
}

bool Writer::reviewBecomes(const QString& label) const {
    return waitUntil([&] { return window.findChild<QLabel*>("reviewState")->text() == label; });
}

} // namespace diglot::test
