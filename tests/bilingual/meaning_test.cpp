#include "bilingual/meaning.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

class MeaningTest : public QObject {
    Q_OBJECT
private slots:
    void moves_data() {
        for (const char* name : {"before", "after", "theirs"})
            QTest::addColumn<QString>(name);
        QTest::addColumn<bool>("moves");
        const QString chinese = "您可以登录后调用 dim_all，把 3 盏灯调暗。";
        const QString english = "You can log in and call dim_all to darken 3 lamps.";
        const auto row = [&](const char* from, const char* to, bool moves) {
            const bool isChinese = chinese.contains(from);
            const QString before = isChinese ? chinese : english;
            QTest::addRow("%s to %s", from, to)
                << before << QString(before).replace(from, to) << (isChinese ? english : chinese) << moves;
        };
        row("您", "你", false);
        row("登录", "登陆", false);
        row("，", "；", false);
        row("darken", "darkne", false);
        row("log in", "login", false);
        row("lamps.", "lamps!", false);
        row("call dim_all", "call the dim_all", false);
        row("可以", "不可以", true);
        row("can", "can't", true);
        row("3 盏", "4 盏", true);
        row("call dim_all", "call dim_each", true);
        row("lamps.", "lamps. They cool down within a few minutes.", true);
        QTest::newRow("catching up") << "Dim them." << english << chinese << false;
        QTest::newRow("catching up with a number")
            << QString(english).replace("3", "2") << english << chinese << false;
    }
    void moves() {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, theirs);
        for (const bool isStrict : {false, true})
            QTEST(movesMeaning(before, after, theirs, isStrict), "moves");
    }

    void aNameThatTheTranslationLacksMayBeSwapped() {
        QVERIFY(
            !movesMeaning("Build the LampSet first.", "Build the LightSet first.", "请先构建灯组。", false));
        QVERIFY(movesMeaning("Build the LampSet first.", "Build the LightSet first.", "请先构建 LampSet。",
                             false));
    }

    void anotherWordCountsOnlyAfterAnApproval() {
        const auto moves = [](bool isStrict) {
            return movesMeaning("Use the switch under the lamp shade.",
                                "Employ the switch under the lamp shade.", "请使用灯罩下面的开关。",
                                isStrict);
        };
        QVERIFY(moves(true) && !moves(false));
    }
};

DIGLOT_SUITE(MeaningTest)
#include "meaning_test.moc"
