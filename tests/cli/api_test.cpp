#include "support/folder.h"
#include "support/process.h"
#include "support/sample_files.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

using namespace diglot;
using test::cli;
using test::Folder;

class ApiTest : public QObject {
    Q_OBJECT
private slots:
    void generatedPagesBuildInSphinxWithNoWarning() {
        const Folder folder;
        QCOMPARE(test::run("cp", {"-r", test::checkoutPath("resources/sample/."), folder.path()}).status, 0);
        QCOMPARE(cli({"generate", folder.path(), "--check"}).status, 1);
        QVERIFY(!folder.has("docs/api/clip_en.rst"));
        QCOMPARE(cli({"generate", folder.path()}).status, 0);
        QCOMPARE(cli({"generate", folder.path(), "--check"}).status, 0);
        folder.write("docs/api/conf.py", "import os, sys\nsys.path.insert(0, os.path.abspath('../..'))\n"
                                         "extensions = ['sphinx.ext.autodoc', 'sphinx.ext.napoleon']\n"
                                         "root_doc = 'index_en'\nexclude_patterns = ['*_cn.rst']\n");
        const auto build = test::run(test::python(), {"-B", "-m", "sphinx", "-W", "-q", "-b", "text",
                                                      folder.path("docs/api"), folder.path("built")});
        QVERIFY2(build.status == 0, qPrintable(build.errors));
        QVERIFY(folder.read("built/moving_average_en.txt").contains("Replace each value"));
    }

    void anEditedPageIsLeftAlone() {
        const Folder folder("//- diglot.toml\ndialect = 'paddle'\n//- pkg/__init__.py\ndef f(a): 'Doc.'\n"
                            "//- docs/api/f_cn.rst\nf\n=\n\n.. py:function:: pkg.f(a)\n");
        QCOMPARE(cli({"generate", folder.path()}).status, 0);
        const QByteArray edited = folder.read("docs/api/f_en.rst") + "\nMine.\n";
        QVERIFY(edited.contains(".. autofunction:: pkg.f"));
        folder.write("docs/api/f_en.rst", edited);
        folder.write("pkg/__init__.py", "class f: 'Doc.'\n");
        QCOMPARE(cli({"generate", folder.path()}).status, 0);
        QCOMPARE(folder.read("docs/api/f_en.rst"), edited);
    }

    void aChineseSkeletonIsAProblemUntilItIsTranslated() {
        const Folder folder(test::apiProject);
        folder.write("pkg/core.py", folder.read("pkg/core.py") + R"py(

def scale(x, by=2):
    """
    Scale a value.

    Args:
        x (Tensor): The input.
        by (int, optional): The factor. Default: ``2``.
    """
)py");
        QCOMPARE(cli({"generate", folder.path(), "--chinese"}).status, 0);
        const QString page = folder.read("docs/api/pkg.scale.rst");
        QVERIFY2(page.contains(".. py:function:: pkg.scale(x, by=2)") && page.contains("- **by** (int"),
                 qPrintable(page));
        const QString report = cli({"check", folder.path("docs/api/pkg.scale.rst")}).output;
        QVERIFY2(report.contains("[untranslated") && !report.contains("[parameter-names]"),
                 qPrintable(report + page));
    }

    void coverageCountsWhatIsPublic() {
        const Folder folder(test::apiProject);
        folder.write("pkg/core.py",
                     folder.read("pkg/core.py") + "\ndef bare(): pass\ndef _private(): pass\n");
        const auto outcome = cli({"coverage", folder.path(), "--format", "json", "--min", "99"});
        QCOMPARE(outcome.status, 1);
        QVERIFY(outcome.output.contains("pkg.bare") && !outcome.output.contains("_private"));
        QCOMPARE(cli({"coverage", folder.path(), "--min", "1"}).status, 0);
    }

    void anObjectGoesByTheNameThatItsSiblingsHave() {
        const Folder folder("//- pkg/__init__.py\nfrom .core import *\n"
                            "//- pkg/core/__init__.py\nfrom .fit import fit, old\n__all__ = ['fit', 'old']\n"
                            "//- pkg/core/fit.py\ndef fit(): pass\ndef old(): pass\ndef helper(): pass\n"
                            "//- docs/all_en.rst\n.. automodule:: pkg\n   :members:\n"
                            "//- docs/old_cn.rst\n.. py:function:: pkg.core.old()\n\n    旧的。\n");
        const QString report = cli({"coverage", folder.path()}).output;
        QVERIFY2(report.contains(" pkg.core.fit: ") && !report.contains("helper"), qPrintable(report));
    }

    void publicNamesLeadToTheirText_data() {
        QTest::addColumn<QString>("init");
        QTest::newRow("renamed") << "from .impl import real as f";
        QTest::newRow("assigned") << "from . import impl\nf = impl.real";
        QTest::newRow("borrowed") << "from .impl import real\ndef f(): pass\nf.__doc__ = real.__doc__";
        QTest::newRow("a literal") << "def f(): pass\nf.__doc__ = 'The real text.'";
        QTest::newRow("add_docstr") << "def f(): pass\nadd_docstr(f, 'The real text.')";
        QTest::newRow("compiled") << "add_doc_and_signature('f', 'The real text.', 'def f(x)')";
        QTest::newRow("under try") << "try:\n    from .impl import real as f\nexcept ImportError:\n    pass";
        QTest::newRow("half typed") << "def broken(a, [\n\nfrom .impl import real as f";
    }
    void publicNamesLeadToTheirText() {
        QFETCH(QString, init);
        const Folder folder(
            "//- pkg/impl.py\ndef real(): 'The real text.'\n//- docs/a.rst\n.. autofunction:: pkg.f\n"
            "//- diglot.toml\nversion = 1\n//- pkg/__init__.py\n" +
            init + '\n');
        QVERIFY(cli({"render", folder.path("docs/a.rst")}).output.contains("The real text."));
    }
};

DIGLOT_SUITE(ApiTest)
#include "api_test.moc"
