#include "look/field_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace diglot {
namespace {

class FieldKeys : public QObject {
public:
    using QObject::QObject;

protected:
    // Where no menu has the key, as in a dialog, the field still gets it as a plain key press.
    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride || !qobject_cast<QLineEdit*>(receiver))
            return false;
        const QKeyCombination key = static_cast<QKeyEvent*>(event)->keyCombination();
        return key == (Qt::CTRL | Qt::Key_E) || key == (Qt::CTRL | Qt::Key_K);
    }
};

} // namespace

void leaveMenuKeysToMenus() {
    qApp->installEventFilter(new FieldKeys(qApp));
}

} // namespace diglot
