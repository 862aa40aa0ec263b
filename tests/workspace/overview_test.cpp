#include "support/folder.h"
#include "support/suite.h"
#include "workspace/overview.h"

#include <QTest>

using namespace diglot;

class OverviewTest : public QObject {
    Q_OBJECT
private slots:
    void itSaysWhatWasFoundAndWhyLittlePairs_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<QString>("said");
        QTest::addColumn<int>("remedy");
        const auto row = [](const char* files, const char* said, OverviewLine::Remedy remedy) {
            QTest::newRow(said) << QString(files) << QString(said) << int(remedy);
        };
        row("//- a.txt\n", "no reStructuredText", OverviewLine::ChooseFolders);
        row("//- docs/conf.py\n//- docs/index.rst\nLamp.\n", "Sites: docs", OverviewLine::None);
        row("//- a_cn.md\n台灯。\n//- a_en.md\nA lamp.\n", "both languages: 1.", OverviewLine::None);
        row("//- a.md\nA lamp is lit.\n//- b.md\nA bulb is hot.\n", "written in English only",
            OverviewLine::ShowMissing);
        row("//- 手册/灯.md\n这是台灯。\n//- manual/lamp.md\nIt is a lamp.\n",
            "as 手册/灯.md and manual/lamp.md do", OverviewLine::EditSettings);
        row("//- a_cn.rst\n.. py:function:: lamp.dim(x)\n\n    调暗台灯。\n", "code was not found: 1.",
            OverviewLine::AddPythonSource);
        row("//- a.md\nLamp.\n", "No Python package", OverviewLine::AddPythonSource);
        row("//- a.md\nLamp.\n//- src/lamp/__init__.py\n", "read from: src", OverviewLine::None);
    }
    void itSaysWhatWasFoundAndWhyLittlePairs() {
        QFETCH(const QString, files);
        QFETCH(const QString, said);
        const test::Folder folder(files);
        QStringList texts;
        for (const OverviewLine& line : overviewOf(Project::open(folder.path()).scanned())) {
            if (texts.emplace_back(line.text).contains(said))
                QTEST(int(line.remedy), "remedy");
        }
        QVERIFY2(texts.join('\n').contains(said), qPrintable(texts.join('\n')));
    }
};

DIGLOT_SUITE(OverviewTest)
#include "overview_test.moc"
