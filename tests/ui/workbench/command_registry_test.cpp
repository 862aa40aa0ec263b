#include "support/process.h"
#include "support/suite.h"
#include "ui/writer.h"
#include "workbench/command_registry.h"

#include <QMenuBar>
#include <QSettings>
#include <QTest>

using namespace diglot;
using test::Writer;

class CommandRegistryTest : public QObject {
    Q_OBJECT
private slots:
    void cleanup() { QSettings().remove("keys"); }

    // A writer's settings name commands by these ids, and those of release 0.1.0 by these keys.
    void noReleasedIdOrDefaultKeyChanges() {
        const Writer writer;
        QStringList present;
        for (const Command& command : writer.window.commands().all())
            present.append((command.id + u' ' + command.defaultKey).trimmed());
        QFile file(test::checkoutPath("tests/ui/workbench/released_commands.txt"));
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList released = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
        QVERIFY2(released.size() > 90, qPrintable(present.join(u'\n')));
        for (const QString& line : released)
            QVERIFY2(present.contains(line), qPrintable(line));
    }

    void noTwoCommandsHaveOneDefaultKey() {
        const Writer writer;
        QSet<QString> keys;
        for (const Command& command : writer.window.commands().all()) {
            QVERIFY2(command.defaultKey.isEmpty() || !keys.contains(command.defaultKey),
                     qPrintable(command.id));
            keys.insert(command.defaultKey);
        }
    }

    void everyMenuItemIsOneCommandWithAnIdOfItsOwn() {
        const Writer writer;
        QSet<QString> ids;
        QSet<const QAction*> actions;
        for (const Command& command : writer.window.commands().all()) {
            QVERIFY2(!ids.contains(command.id), qPrintable(command.id));
            ids.insert(command.id);
            actions.insert(command.action);
        }
        for (const QAction* title : writer.window.menuBar()->actions()) {
            for (const QAction* action : title->menu()->actions())
                QVERIFY2(action->isSeparator() || actions.contains(action), qPrintable(action->text()));
        }
    }

    void aCommandIsEnabledWhileWhatItNeedsIsThere() {
        Writer writer;
        const auto enabled = [&writer] {
            QStringList ids{"file.open", "file.export", "file.close"};
            ids.removeIf(
                [&](const QString& id) { return !writer.window.commands().action(id)->isEnabled(); });
            return ids.join(u' ');
        };
        QCOMPARE(enabled(), "file.open");
        writer.open();
        QCOMPARE(enabled(), "file.open file.export");
        writer.open("docs/only_cn.rst");
        QCOMPARE(enabled(), "file.open file.export file.close");
    }

    void aChosenKeyOutlivesTheWindowAndWinsOverOneOfTheFirstRelease() {
        QSettings().setValue("keys/Ctrl%2BS", "Ctrl+F11");
        const auto saveKey = [] {
            return MainWindow().commands().action("file.save")->shortcut().toString();
        };
        QCOMPARE(saveKey(), "Ctrl+F11");
        for (const QString& key : {u"Ctrl+F12"_s, QString()}) {
            const MainWindow window;
            CommandRegistry::chooseKey(*std::ranges::find(window.commands().all(), "file.save", &Command::id),
                                       QKeySequence(key));
            QCOMPARE(saveKey(), key);
        }
    }
};

DIGLOT_SUITE(CommandRegistryTest)
#include "command_registry_test.moc"
