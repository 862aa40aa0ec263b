#include "publish/export.h"
#include "review/review.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const QString package = uR"(//- pkg/__init__.py
from .lamps import Lamp, Torch, light
//- pkg/lamps.py
from other import Wick

class Lamp:
    """A lamp.

    Supported Platforms:
        ``GPU``

    Examples:
        >>> Lamp().glow()
    """
    def glow(self):
        """Shine softly. And long."""
    def dim(self):
        """Shine less."""

class Torch(Lamp):
    """A lamp to carry. See :meth:`dim` and :func:`light`."""
    def dim(self):
        """Cover it."""

def light(lamp: Lamp, wick: Wick = None, colours: dict[str, Torch] = {'a,b': 1, 'Lamp': 2}) -> Torch:
    """Light it.

    Args:
        lamp (list[Lamp]): Which.

    Returns:
        Torch: The lit one.
    """
//- pkg/parts/__init__.py
"""Spare parts."""
//- pkg/parts/wicks.py
"""Things that burn."""
class Wick:
    """Not the one that lamps use."""
)"_s;

QString listing(const QString& path, const QString& options, const QString& names = "Lamp Torch light") {
    return "//- " + path + "\nAPI\n===\n\n.. currentmodule:: pkg\n\n.. autosummary::\n   " + options +
           "\n\n   " + names.split(u' ').join("\n   ") + u'\n';
}

const QString chineseLamp = uR"(//- docs/zh_cn/lamp.rst
pkg.Lamp
========

.. py:class:: pkg.Lamp(spare)

    一盏灯。

    参数：
        - **spare** (Union[Lamp, int]) - 备用的 Lamp。

    .. py:method:: glow()

        发光。
)"_s;

struct Exported {
    explicit Exported(const QString& files) : folder(package + files) {}

    Project project() const { return Project::open(folder.path()).scanned(); }
    ExportReport run(bool includesUnapproved = true) const {
        return *exportProject(project(), {site.path(), includesUnapproved});
    }
    QString page(const QString& path) const { return QString::fromUtf8(site.read(path + ".html")); }
    /// The addresses of the links with this text in a page's own content.
    QStringList links(const QString& path, const QString& text) const {
        QStringList found;
        const QRegularExpression link("<a [^>]*?href=\"([^\"]*)\"[^>]*>(?:<code>)?" + text + u'<');
        for (const QString& line : page(path).split(" class=\"block depth-").mid(1)) {
            for (const auto& match : link.globalMatch(line.section("</div>\n", 0, 0)))
                found.append(match.captured(1));
        }
        return found;
    }

    const Folder folder, site;
};

} // namespace

class ApiContentTest : public QObject {
    Q_OBJECT
private slots:
    void aChineseEntryHasTheExamplesAndPlatformsOfItsDocstring() {
        const Exported exported(chineseLamp);
        exported.run();
        const QString text = exported.page("zh/docs/zh_cn/lamp").remove(QRegularExpression("<[^>]*>"));
        QVERIFY2(text.contains(
                     QRegularExpression(R"((?s)备用的.*支持平台：.*GPU.*样例：.*Lamp\(\)\.glow\(\).*发光)")),
                 qPrintable(text));
    }

    void aListedNameLeadsToItsPageInEachLanguage() {
        const Exported exported(listing("docs/en/api.rst", ":toctree: made") +
                                listing("docs/zh_cn/api.rst", ":toctree: made"));
        QCOMPARE(exported.run().pageCount, 4);
        for (const QString& folder : {u"en/docs/en/"_s, u"zh/docs/zh_cn/"_s}) {
            QCOMPARE(exported.links(folder + "api", "Torch"), QStringList{"made/pkg.Torch.html#pkg.Torch"});
            const QString torch = folder + "made/pkg.Torch";
            QVERIFY(exported.page(torch).contains("Cover it."));
            QVERIFY(exported.page(torch).contains("Shine softly.") &&
                    !exported.page(torch).contains("Shine less."));
            QCOMPARE(exported.links(torch, "glow"), QStringList{"pkg.Lamp.html#pkg.Lamp.glow"});
            QVERIFY(exported.page(folder + "made/pkg.Lamp").contains("id=\"pkg.Lamp.glow\""));
            QCOMPARE(exported.links(torch, "dim\\(?\\)?"), QStringList{"#pkg.Torch.dim"});
            QCOMPARE(exported.links(torch, "light\\(?\\)?"), QStringList{"pkg.light.html#pkg.light"});
        }
        QVERIFY(exported.page("zh/docs/zh_cn/made/pkg.Torch").contains("继承自"));
        QVERIFY(!exported.folder.has("docs/en/made"));
    }

    void onlyANameThatNeedsAPageGetsOne_data() {
        QTest::addColumn<QString>("files");
        QTest::addColumn<int>("pages");
        QTest::newRow("no toctree") << listing("api.rst", ":nosignatures:") << 1;
        QTest::newRow("unknown name") << listing("api.rst", ":toctree:", "Lamp Candle") << 2;
        QTest::newRow("listed twice") << listing("api.rst", ":toctree:", "Lamp ~pkg.Lamp") << 2;
        QTest::newRow("outside the project") << listing("api.rst", ":toctree: ../up") << 1;
        QTest::newRow("described") << QString(listing("docs/en/api.rst", ":toctree: made", "Lamp") +
                                              chineseLamp)
                                   << 2;
        QTest::newRow("one folder for both") << QString(listing("api_en.rst", ":toctree:", "Lamp") +
                                                        listing("api_cn.rst", ":toctree:", "Lamp"))
                                             << 2;
        QTest::newRow("a package") << listing("api.rst", ":toctree:", "parts") << 2;
        QTest::newRow("recursive") << listing("api.rst", ":toctree:\n   :recursive:", "parts") << 3;
    }
    void onlyANameThatNeedsAPageGetsOne() {
        QFETCH(QString, files);
        QFETCH(int, pages);
        QCOMPARE(Exported(files).run().pageCount, pages);
    }

    void theTemplateChoosesTheTitleAndTheMembers() {
        const Exported exported(listing("docs/api.rst", ":toctree:\n   :template: own.rst", "Torch") +
                                uR"(//- docs/_templates/own.rst
{{ name | underline }}
{% if name == "Odd" %}
.. autoclass:: {{ name }}
{% else %}
.. autoclass:: {{ name }}
   :members:
   :inherited-members:
   :exclude-members: dim
{% endif %}
)"_s);
        exported.run();
        const QString page = exported.page("en/docs/pkg.Torch");
        QVERIFY(page.contains(QRegularExpression("<h1[^>]*>Torch<")));
        QVERIFY(page.contains("id=\"pkg.Torch.glow\"") && page.contains("And long."));
        QVERIFY(!page.contains("Cover it.") && !page.contains("Inherited from"));
    }

    void docstringsThatNobodyApprovedStayOutAndTheApprovalHolds() {
        const Exported exported(listing("api.rst", ":toctree:"));
        const Project project = exported.project();
        QVERIFY(recordReview(project, *project.pages.of("api.rst"), {ReviewAction::Approve, "R"}));
        const ExportReport report = exported.run(false);
        QCOMPARE(report.pageCount, 1);
        QVERIFY(report.notes.value(0).message().startsWith(
            "api.rst: Listed names that have no page to approve: 3."));
        QCOMPARE(exported.run().pageCount, 4);
        QCOMPARE(exported.site.read("manifest.json").count("\"approved\""), 1);
    }

    void typesLeadToTheirClasses() {
        const Exported exported(listing("docs/en/api.rst", ":toctree:", "Lamp Torch light parts.wicks.Wick") +
                                chineseLamp);
        exported.run();
        const QString light = "en/docs/en/pkg.light";
        // Once in the signature and once in the text, but not in a default.
        QCOMPARE(exported.links(light, "Lamp"), QStringList(2, "../zh_cn/lamp.html#pkg.Lamp"));
        QCOMPARE(exported.links(light, "Torch"), QStringList(3, "pkg.Torch.html#pkg.Torch"));
        QCOMPARE(exported.links(light, "Wick"), QStringList());
        QCOMPARE(exported.links("zh/docs/zh_cn/lamp", "Lamp"), QStringList{"#pkg.Lamp"});
    }

    void aSignatureIsDividedBetweenItsParameters() {
        const Exported exported(
            "//- a.rst\n.. autofunction:: pkg.light\n\n.. py:function:: mix(first, second=(1, 2), third='a, \\'b', *rest)\n\n"
            ".. py:function:: torn(first, second=(1, 2), third, fourth, fifth\n");
        exported.run();
        const QString page = exported.page("en/a");
        QStringList arguments;
        for (const auto& match :
             QRegularExpression("<span class=\"argument([^\"]*)\">(.*?)</span>").globalMatch(page))
            arguments.append(match.captured(2) + match.captured(1));
        QCOMPARE(arguments, (QStringList{"lamp: Lamp, own-line", "wick: Wick = None, own-line",
                                         "colours: dict[str, Torch] = {'a,b': 1, 'Lamp': 2} own-line",
                                         "first,", "second=(1, 2),", "third='a, \\'b',", "*rest"}));
        QVERIFY(page.contains("(first, second=(1, 2), third, fourth, fifth"));
    }

    void anEntryLeadsToItsCode_data() {
        QTest::addColumn<QString>("remote");
        QTest::addColumn<QString>("url");
        QTest::newRow("https") << "https://me:secret@github.com/o/r.js.git"
                               << "https://github.com/o/r.js/blob/%1/pkg/lamps.py#L";
        QTest::newRow("scp") << "git@gitee.com:o/r.git" << "https://gitee.com/o/r/blob/%1/pkg/lamps.py#L";
        QTest::newRow("ssh") << "ssh://git@gitlab.com:22/o/g/r/"
                             << "https://gitlab.com/o/g/r/-/blob/%1/pkg/lamps.py#L";
        QTest::newRow("unknown host") << "https://example.org/o/r.git" << "";
        QTest::newRow("a folder") << "/srv/github.com/o/r" << "";
    }
    void anEntryLeadsToItsCode() {
        QFETCH(QString, remote);
        QFETCH(QString, url);
        const Exported exported(chineseLamp);
        exported.folder.commitAll();
        exported.folder.git({"remote", "add", "origin", remote});
        url.replace("%1", exported.folder.git({"rev-parse", "HEAD"}).trimmed());
        exported.run();
        const QStringList expected = url.isEmpty() ? QStringList() : QStringList{url + "3", url + "12"};
        QCOMPARE(exported.links("zh/docs/zh_cn/lamp", "源代码"), expected);
        QCOMPARE(exported.links("en/docs/zh_cn/lamp", "source"), expected);

        // The lines of a changed file are not those on the host.
        exported.folder.write("pkg/lamps.py", "\n" + exported.folder.read("pkg/lamps.py"));
        exported.run();
        QCOMPARE(exported.links("en/docs/zh_cn/lamp", "source").value(0), url.section(u'#', 0, 0));
    }
};

DIGLOT_SUITE(ApiContentTest)
#include "api_content_test.moc"
