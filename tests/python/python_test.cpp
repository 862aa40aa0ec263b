#include "python/docstring.h"
#include "python/library.h"
#include "python/python_samples.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using namespace diglot::python;

namespace {

// The file after typing `typed` at the end of the docstring of `f`.
QString afterTyping(QString file, const QString& typed) {
    const Module module = Module::scan("a.py", file);
    auto docstring = Docstring::open(module, *module.find("f"));
    for (const QChar character : typed)
        docstring->replace({{docstring->text().size(), docstring->text().size()}, character}).applyTo(file);
    return file;
}

} // namespace

class PythonTest : public QObject {
    Q_OBJECT
private slots:
    void findsDefinitionsAndSignatures() {
        const Module module = Module::scan("a.py", test::halfTypedModule);
        QStringList names;
        std::ranges::transform(module.definitions, std::back_inserter(names), &Definition::name);
        QCOMPARE(names, (QStringList{"", "s", "A", "A.s", "A.p", "A.p", "broken", "late"}));
        QCOMPARE(module.find("A.s")->signature.toString(),
                 "(a, /, *, key=lambda x, y: (x, y), **more: int) → None");
        QCOMPARE(module.find("late")->signature.toString(), R"((x: dict[str, int] = {"a": 1}))");
        QCOMPARE(docstringText(module, *module.find("A.s")), "One line.");
        QCOMPARE(docstringText(module, *module.find("A.p")), "Getter.");
    }

    void publicNamesResolve_data() {
        QTest::addColumn<QString>("address");
        QTest::newRow("pkg.plain") << "python/pkg/impl.py::plain";
        QTest::newRow("pkg.renamed") << "python/pkg/impl.py::plain";
        QTest::newRow("pkg.assigned") << "python/pkg/impl.py::plain";
        QTest::newRow("pkg.starred") << "python/pkg/sub/deep.py::starred";
        QTest::newRow("pkg.Gate") << "python/pkg/Gate.py::Gate";
        QTest::newRow("pkg.Gate.helper") << "python/pkg/Gate.py::helper";
        QTest::newRow("pkg.Gate.inherited") << "python/pkg/impl.py::Base.inherited";
        QTest::newRow("pkg.unexported") << "";
        QTest::newRow("pkg.nowhere") << "";
    }
    void publicNamesResolve() {
        const test::Folder folder(R"(
//- pkg/kernel.cc
//- python/pkg/__init__.py
try:
    from missing import plain
except ImportError:
    from .impl import (plain, plain as renamed)
from pkg.sub import *
from .Gate import Gate
from . import impl
assigned = impl.plain
//- python/pkg/impl.py
def plain(): pass
class Base:
    def inherited(self): pass
//- python/pkg/Gate.py
from pkg import impl
class Gate(impl.Base): pass
def helper(): pass
//- python/pkg/sub/__init__.py
from .. import *
from .deep import *
//- python/pkg/sub/deep.py
__all__ = ["starred"]
def starred(): pass
def unexported(): pass
)");
        const Symbol symbol =
            Library(ProjectFiles(folder.path()), {""}, makeModuleCache()).find(QTest::currentDataTag());
        QTEST(symbol ? symbol.docstringId().spelling() : QString(), "address");
    }

    void typingKeepsAllElse() {
        QCOMPARE(afterTyping("def f():\n\t'''\n\tA \\x41\\\n\tb\n\t \n\tc\n\t'''\n", "\n\nd"),
                 "def f():\n\t'''\n\tA \\x41\\\n\tb\n\t \n\tc\n\n\td\n\t'''\n");
        QCOMPARE(afterTyping("def f():\n    \"\"\"A\"\"\"", "\\frac \"q\""),
                 "def f():\n    \"\"\"A\\\\frac \"q\\\"\"\"\"");
        QCOMPARE(afterTyping("def f():\n    '''A'''", "\nB"), "def f():\n    '''A\n    B\n    '''");
        // The half-typed text could not be raw, but the finished text can.
        QCOMPARE(afterTyping("def f():\n    r\"\"\"\\a\"\"\"", " \\b \"q\"."),
                 "def f():\n    r\"\"\"\\a \\b \"q\".\"\"\"");
        QCOMPARE(afterTyping("def f():  # why\n  pass", "New."),
                 "def f():  # why\n  \"\"\"New.\"\"\"\n  pass");
    }

    void anyTypingLeavesValidPythonWithThatValue() {
        const QStringList bodies{"\n    \"\"\"One.\"\"\"\n    pass",
                                 "\n    r'''\n    Raw \\d.\n\n      More.\n    '''",
                                 "\n\t'short\\t\\101'\n\tpass",
                                 "\n    u\"a\" \\\n      'b'",
                                 "\n    \"\"\"Odd \\d \\N{BULLET}\\\n    x\\1\"\"\"  # note",
                                 "\n    pass",
                                 " pass",
                                 "\n    r\"raw\""};
        const QStringList keys{"\"", "'", "\"\"\"", "'''", "\\", "\n", " ",
                               "x",  "N", "7",      "中",  "😀", "#",  ""};
        QRandomGenerator random(3);
        QJsonArray cases;
        for (int round = 0; round < 800; ++round) {
            const QString before = "a = 1\ndef f():" + bodies[round % bodies.size()] + "\nb = '''2'''\n";
            const Module module = Module::scan("a.py", before);
            auto docstring = Docstring::open(module, *module.find("f"));
            const QString first = docstring->text();
            QString file = before;
            for (int edits = random.bounded(1, 9); edits > 0; --edits) {
                QList<uint> characters = docstring->text().toUcs4();
                const Index at = random.bounded(characters.size() + 1);
                const auto text = [](const QList<uint>& part) {
                    return QString::fromUcs4(reinterpret_cast<const char32_t*>(part.constData()),
                                             part.size());
                };
                const QString wanted = text(characters.first(at)) + keys[random.bounded(keys.size())] +
                                       text(characters.mid(at + random.bounded(2)));
                docstring->replace(difference(docstring->text(), wanted)).applyTo(file);
                QCOMPARE(docstring->text(), wanted);
            }
            cases.append(QJsonArray{before, file, docstring->text()});
            docstring->replace(difference(docstring->text(), first)).applyTo(file);
            QCOMPARE(file, before);
        }
        const auto checked =
            test::run(test::python(), {"-c", test::docstringOracle}, QJsonDocument(cases).toJson());
        QCOMPARE(checked.errors, "");
        QCOMPARE(checked.output, "800");
    }
};

DIGLOT_SUITE(PythonTest)
#include "python_test.moc"
