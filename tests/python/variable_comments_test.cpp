#include "render/shown_page.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;

class VariableCommentsTest : public QObject {
    Q_OBJECT
private slots:
    void autodocShowsThem_data() {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("words");
        const auto row = [](const char* name, const char* code, const char* words) {
            QTest::newRow(name) << code << words;
        };
        row("above", "#: One\n#:\n#: *Two*\nA = 1\nB = 2", "m. A One Two");
        row("beside wins", "#: Above\nA = (1,\n  2)  #: Beside\nB = 2", "m. A Beside");
        row("a string wins", "#: Above\nA = 1\n'Below'", "m. A Below");
        row("not next to it", "#: Far\n\nA = 1\n# Plain\nB = 2", "");
        row("in a string", "A = \"\"\"\n#: Text\"\"\"\nB = '#: Text'", "");
        row("a later assignment", "A = None\nif A:\n\t#: Later\n\tA = 1", "m. A Later");
        row("private", "#: Hidden\n_A = 1\n#: :meta private:\nB = 1", "");
        row("field", "@dataclass\nclass C:\n    'D'\n    #: 宽\n    w: int", "class m. C (w: int) D w 宽");
        row("enum", "class C(Enum):\n    'D'\n    ON = 1  #: Lit\n    OFF = 2", "class m. C D ON Lit");
        row("instance",
            "class C:\n    'D'\n    z: int\n    def __init__(me):\n        #: Ex\n        me.x = 1\n        me.y: int = 2\n"
            "        'Why'\n        me.z = 3  #: Zed\n        me.u = 4\n        v = 5  #: Local\n"
            "    def f(self):\n        self.t = 1  #: Elsewhere",
            "class m. C D x Ex y Why z Zed");
    }
    void autodocShowsThem() {
        QFETCH(QString, code);
        const test::Folder folder("//- m.py\n" + code + '\n');
        const Project project = Project::open(folder.path()).scanned();
        QTEST(test::wordsIn(test::htmlOf(project, "a.rst", ".. automodule:: m\n   :members:")), "words");
    }
};

DIGLOT_SUITE(VariableCommentsTest)
#include "variable_comments_test.moc"
