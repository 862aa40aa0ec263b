#include "support/suite.h"
#include "ui/writer.h"

#include <QMenu>
#include <QTest>
#include <QToolButton>

using namespace diglot;
using enum Language;

class BuildChooserTest : public QObject {
    Q_OBJECT
private slots:
    void showsOneBuildAndThenAll() {
        test::Writer writer("//- fan_en.rst\n.. only:: tower\n\n   Tall.\n\n.. only:: desk\n\n   Small.\n");
        writer.open("fan_en.rst");
        const auto* chooser = writer.window.findChild<QToolButton*>("buildChooser");
        QVERIFY(chooser->isVisible());
        QVERIFY(writer.previewShows(English, "Only for: tower"));
        writer.chooseFromMenu("desk");
        QVERIFY(writer.previewSatisfies(English, "document.body.innerText.trim() === 'Small.'"));
        QCOMPARE(chooser->text(), "Build: desk");
        writer.chooseFromMenu("All Builds");
        QVERIFY(writer.previewShows(English, "Tall."));
    }

    void isThereOnlyWhileTheProjectHasTags() {
        test::Writer writer("//- fan_en.rst\nPlain.\n");
        writer.open("fan_en.rst");
        const auto* chooser = writer.window.findChild<QToolButton*>("buildChooser");
        QVERIFY(!chooser->isVisible() && !chooser->menu()->menuAction()->isVisible());
        writer.folder.write("more_en.rst", ".. only:: desk\n\n   Small.\n");
        writer.window.workspace()->refresh();
        QVERIFY(test::waitUntil([chooser] { return chooser->isVisible(); }));
    }
};

DIGLOT_SUITE(BuildChooserTest)
#include "build_chooser_test.moc"
