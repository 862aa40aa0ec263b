#include "python/library.h"
#include "python/python_samples.h"
#include "python/shortcuts/outline.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace diglot;
using namespace diglot::python;

namespace {

// All that `symbols` takes from a module.
QStringList factsOf(const QString& code) {
    const Module module = Module::scan("a.py", code);
    QStringList facts = module.imports.keys();
    facts.sort();
    for (const Definition& each : module.definitions) {
        facts << each.name << QString::number(each.kind) << each.signature.toString()
              << each.docstring.of(code).toString() << each.decorators.join(u' ')
              << QString::number(QStringView(code).first(each.extent.begin).count(u'\n'));
    }
    return facts;
}

} // namespace

class ShortcutsTest : public QObject {
    Q_OBJECT
private slots:
    void anOutlineKeepsLinesAndDropsStatements() {
        QCOMPARE(outlineOf("def f():\n    'Text.'\n    a = (1,\n2)\n    return a\nb = 1\n"),
                 "def f():\n    'Text.'\n\n\n\nb = 1\n");
        QCOMPARE(factsOf(outlineOf(test::halfTypedModule)), factsOf(test::halfTypedModule));
    }

    void anOutlineOfAnyCodeHasItsDefinitions() {
        const QStringList lines{"def f(a):",
                                "async def g(b=(",
                                "def __init__(self):",
                                "class A:",
                                "def h(): 'One.'",
                                "'Text.'",
                                "('More'",
                                "'''Open",
                                "a'''",
                                "f'{x[\"]\"]}('",
                                "bar'\\'('",
                                "x = 1",
                                "self.y = 2  #: Why.",
                                "#: Above. (",
                                "@property",
                                "import os",
                                "from a import b",
                                "))",
                                "z = \\",
                                "'unclosed",
                                "\f",
                                "",
                                "f.__doc__ = 'Set.'"};
        const QStringList indents{"", "", "    ", "    ", "        ", "\t"};
        QRandomGenerator random(1);
        for (int round = 0; round < 20'000; ++round) {
            QString code;
            for (int left = random.bounded(14); left > 0; --left)
                code += indents[random.bounded(indents.size())] + lines[random.bounded(lines.size())] + u'\n';
            QVERIFY2(factsOf(outlineOf(code)) == factsOf(code), qPrintable(code));
        }
    }

    void starImportsBringAllKindsOfNames_data() {
        QTest::addColumn<QString>("address");
        QTest::newRow("pkg.twice") << "pkg/late.py::twice";
        QTest::newRow("pkg.unresolved") << "pkg/early.py::unresolved";
        QTest::newRow("pkg._listed") << "pkg/listing.py::_listed";
        QTest::newRow("pkg.unlisted") << "";
        QTest::newRow("pkg._private") << "";
        QTest::newRow("pkg.shared") << "pkg/common.py::shared";
        QTest::newRow("pkg.declared") << "pkg/early.pyi::declared";
        QTest::newRow("pkg.inner.f") << "pkg/sub/inner.py::f";
        QTest::newRow("pkg.compiled") << "pkg/texts.py::pkg.early.compiled.__doc__";
    }
    void starImportsBringAllKindsOfNames() {
        const test::Folder folder(R"(
//- pkg/__init__.py
from .early import *
from .sub import *
from .listing import *
from .late import *
//- pkg/early.py
from .common import *
def twice(): pass
def unresolved(): pass
def _private(): pass
//- pkg/early.pyi
def declared(): ...
//- pkg/sub/__init__.py
//- pkg/sub/inner.py
def f(): pass
//- pkg/listing.py
from .common import *
__all__ = ['_listed']
def _listed(): pass
def unlisted(): pass
//- pkg/late.py
from .listing import *
from elsewhere import unresolved
def twice(): pass
//- pkg/common.py
def shared(): pass
//- pkg/texts.py
add_docstr('pkg.early.compiled', 'Text.')
)");
        QFETCH(QString, address);
        Library library(ProjectFiles(folder.path()), {QString()}, makeModuleCache());
        const Symbol found = library.find(QTest::currentDataTag());
        QCOMPARE(found ? found.docstringId().spelling() : QString(), address);
    }
};

DIGLOT_SUITE(ShortcutsTest)
#include "shortcuts_test.moc"
