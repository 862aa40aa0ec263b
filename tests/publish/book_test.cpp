#include "publish/export.h"
#include "support/folder.h"
#include "support/process.h"
#include "support/suite.h"

#include <QProcess>
#include <QRandomGenerator>
#include <QTest>

#include <csignal>
#include <poll.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace diglot;
using test::cli;
using test::Folder;

namespace {

/// Writes reST in which no word comes twice, so that each can be looked for in a PDF.
class Words {
public:
    QString operator()(int count = 1, const QString& between = " ") {
        return times(count,
                     [&](int at) -> QString { return (at > 0 ? between : "") + u"w%1x"_s.arg(++last_); });
    }

    static QString times(int count, const std::function<QString(int)>& each) {
        QString text;
        for (int at = 0; at < count; ++at)
            text += each(at);
        return text;
    }

    QString block(const QString& kind, int size) {
        Words& words = *this;
        if (kind == "paragraph")
            return words(12 * size);
        if (kind == "code")
            return ".. code-block:: python\n   :linenos:\n\n   " + words(size, "\n   ") + "\n   " +
                   words(60, "");
        if (kind == "list")
            return times(size,
                         [&](int) -> QString { return "#. " + words(2) + "\n\n   - " + words(2) + "\n\n"; });
        if (kind == "table" || kind == "wide table") {
            const auto row = [&](int at) -> QString {
                return "   * - " + words(kind == "table" ? 2 : 40, "\n     - ") + ' ' +
                       words(at == 2 ? 4 * size : 1) + '\n';
            };
            return ".. list-table::\n   :header-rows: 1\n\n" + times(kind == "table" ? size + 1 : 2, row);
        }
        if (kind == "spanning cell")
            return ".. raw:: html\n\n   <table><tr><td rowspan=\"500\">" + words(8 * size) + "</td><td>" +
                   words(size, "</td></tr><tr><td>") + "</td></tr></table>";
        if (kind == "tabs")
            return ".. tab-set::\n\n" + times(3, [&](int) -> QString {
                       return "   .. tab-item:: " + words() + "\n\n      " + words(4 * size) + "\n\n";
                   });
        if (kind == "dropdown")
            return ".. dropdown:: " + words() + "\n\n   " + words(size, "\n\n   ");
        if (kind == "fields")
            return ':' + words() + ": " + words(10 * size) + "\n:" + words() + ": " + words();
        if (kind == "formulas")
            return ".. math::\n\n   \\text{" + words(30, "}+\\text{") + "}\n\n.. math::\n\n   \\text{" +
                   words(size, "}\\\\\\text{") + '}';
        if (kind == "figure")
            return ".. figure:: tall.svg\n\n   " + words(5 * size);
        return ".. raw:: html\n\n   <div style=\"white-space:nowrap;width:3000px;height:9px\">" +
               words(size) + "</div><p style=\"zoom:3\">" + words(size) + "</p>";
    }

private:
    int last_ = 0;
};

const QStringList blockKinds{"paragraph", "code",     "list",   "table",    "wide table", "spanning cell",
                             "tabs",      "dropdown", "fields", "formulas", "figure",     "authored sizes"};
const char* const pageOfImages =
    "//- a.md\n"
    "![](灯%201.png) ![](a.gif) ![](a.webp) ![](a.jpg) ![](a.svg) ![Torn](torn.png) ![Absent](absent.png) End.\n"
    "//- a.svg\n"
    "<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 90 30\"><text y=\"20\">Drawn</text></svg>\n"
    "//- torn.png\n"
    "This is no image.\n";
const char* const tallImage =
    "//- tall.svg\n"
    "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"300\" height=\"9000\"><rect width=\"300\" height=\"9000\"/></svg>\n";

QSet<QString> wordsIn(QString text) {
    QSet<QString> words;
    // A word may be broken across lines.
    for (const auto& match : QRegularExpression("w\\d+x").globalMatch(text.remove(QRegularExpression("\\s"))))
        words.insert(match.captured());
    return words;
}

QString textOf(const QString& pdf) {
    return test::run("pdftotext", {"-raw", pdf, "-"}).output;
}

/// The words of the pages that a facing book lacks, and those that the books of one language lack.
QString lostWords(const Folder& folder) {
    const Folder out;
    const QStringList command{"export", folder.path(), "--all", "--to", "pdf", "--out"};
    QString lost;
    for (const QStringList& more : {QStringList{out.path("1"), "--facing"}, QStringList{out.path("2")}}) {
        if (const auto outcome = cli(command + more); outcome.status != 0)
            return outcome.errors;
    }
    const QSet<QString> written = wordsIn(folder.read("a_cn.rst") + folder.read("a_en.rst"));
    for (const QString& printed : {textOf(out.path("1/book.pdf")),
                                   textOf(out.path("2/book-zh.pdf")) + textOf(out.path("2/book-en.pdf"))})
        lost += (written - wordsIn(printed)).values().mid(0, 10).join(' ');
    return written.isEmpty() ? "nothing was written" : lost;
}

/// The processes in the session of the printer whose book lies in this folder.
QList<pid_t> processesUsing(const Folder& temporary, const QByteArray& program = {}) {
    QList<pid_t> found;
    QSet<QByteArray> sessions;
    for (const bool bySession : {false, true}) {
        for (const QString& number : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
            const auto read = [&number](const char* name) {
                QFile file("/proc/" + number + name);
                return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
            };
            const QByteArray status = read("/stat");
            const QByteArray session = status.mid(status.lastIndexOf(')')).split(' ').value(4);
            if (!bySession && read("/cmdline").contains(temporary.path().toUtf8()))
                sessions.insert(session);
            if (bySession && sessions.contains(session) && read("/cmdline").contains(program))
                found.append(number.toInt());
        }
    }
    return found;
}

bool ends(pid_t process) {
    pollfd ending{int(syscall(SYS_pidfd_open, process, 0)), POLLIN, 0};
    const bool hasEnded = ending.fd < 0 ? errno == ESRCH : poll(&ending, 1, 30'000) == 1;
    close(ending.fd);
    return hasEnded;
}

/// An export by the real programs, over an earlier one, of a book whose script never finishes.
struct EndlessExport {
    explicit EndlessExport(const QStringList& more = {}) {
        const QString built = QCoreApplication::applicationDirPath();
        QFile::copy(built + "/diglot-cli", programs.path("diglot-cli"));
        // The pipe opens once the script runs, and so once Chromium's processes are there.
        programs.write("diglot-pdf",
                       "#!/bin/bash\n"
                       "echo 'console.log(\"running\"); for (;;);' > \"${1%/*}/_static/book.js\"\n"
                       "exec '" +
                           built.toUtf8() + "/diglot-pdf' \"$@\" > >(read -r && echo > \"$STARTED\")\n");
        QFile::setPermissions(programs.path("diglot-pdf"), QFile::ReadOwner | QFile::ExeOwner);
        test::run("mkfifo", {programs.path("started")});
        cli({"export", project.path(), "--all", "--out", out.path()});
        earlier = out.read("index.html");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("TMPDIR", temporary.path());
        environment.insert("STARTED", programs.path("started"));
        process.setProcessEnvironment(environment);
        process.setUnixProcessParameters(QProcess::UnixProcessFlag::ResetSignalHandlers);
        process.start(programs.path("diglot-cli"),
                      QStringList{"export", project.path(), "--all", "--to", "pdf", "--out", out.path()} +
                          more);
    }

    const Folder project{"//- a.md\n# Title\n"};
    const Folder programs, temporary, out;
    QByteArray earlier;
    QProcess process;
};

} // namespace

class BookTest : public QObject {
    Q_OBJECT
private slots:
    void imagesOfEveryKindArePrintedOrNamed() {
        const Folder folder(pageOfImages);
        const QMap<QString, QByteArray> images{
            {"灯 1.png",
             "iVBORw0KGgoAAAANSUhEUgAAAAMAAAACCAAAAAC4HznGAAAAEElEQVQI12OsY2BgYmBgAAADigCCUblpLQAA"
             "AABJRU5ErkJggg=="},
            {"a.gif", "R0lGODlhBAACAPAAAH5+fgAAACH5BAAAAAAAIf8LSW1hZ2VNYWdpY2sOZ2FtbWE9MC40NTQ1NDUALAAAAAAE"
                      "AAIAAAIDhG8FADs="},
            {"a.webp", "UklGRiQAAABXRUJQVlA4IBgAAABQAQCdASoFAAIAAgA0JaQABHQAAP5oAAA="},
            {"a.jpg", "/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDAAMCAgICAgMCAgIDAwMDBAYEBAQEBAgGBgUGCQgKCgkICQkKDA8M"
                      "CgsOCwkJDRENDg8QEBEQCgwSExIQEw8QEBD/wAALCAACAAYBAREA/8QAFAABAAAAAAAAAAAAAAAAAAAAA//E"
                      "ABQQAQAAAAAAAAAAAAAAAAAAAAD/2gAIAQEAAD8AJ//Z"}};
        for (const auto& [name, bytes] : images.asKeyValueRange())
            folder.write(name, QByteArray::fromBase64(bytes));
        const Folder out;
        const auto outcome = cli({"export", folder.path(), "--all", "--to", "pdf", "--out", out.path()});
        QVERIFY2(outcome.status == 0, qPrintable(outcome.errors));
        const QString listed = test::run("pdfimages", {"-list", out.path("book-en.pdf")}).output.simplified();
        for (const char* size : {"image 3 2 ", "image 4 2 ", "image 5 2 ", "image 6 2 "})
            QVERIFY2(listed.contains(size), qPrintable(listed));
        for (const char* word : {"Drawn", "Torn", "Absent", "End."})
            QVERIFY2(textOf(out.path("book-en.pdf")).contains(word), word);
        QCOMPARE(outcome.errors.count("This image cannot be shown"), 1);
        QVERIFY(outcome.errors.contains("torn.png: This image cannot be shown"));
        QVERIFY(outcome.errors.contains("“absent.png” is not in the project"));
    }

    void blocksLargerThanASheetLoseNothing() {
        Words words;
        const Folder folder(tallImage);
        for (const auto& [name, size] : {std::pair{"a_cn.rst", 70}, std::pair{"a_en.rst", 110}})
            folder.write(name, Words::times(int(blockKinds.size()), [&](int at) -> QString {
                                   return words() + "\n=========\n\n" + words.block(blockKinds[at], size) +
                                          "\n\n";
                               }).toUtf8());
        QCOMPARE(lostWords(folder), "");
    }

    void blocksAtRandomPlacesLoseNothing() {
        Words words;
        QRandomGenerator random(13);
        const Folder folder(tallImage);
        for (const char* name : {"a_cn.rst", "a_en.rst"})
            folder.write(name, Words::times(40, [&](int) -> QString {
                                   QString block = words.block(blockKinds[random.bounded(blockKinds.size())],
                                                               random.bounded(1, 40));
                                   if (random.bounded(3) == 0)
                                       block = ".. note::\n\n   " + block.replace("\n", "\n   ");
                                   return words(random.bounded(1, 30)) + "\n\n" + block + "\n\n";
                               }).toUtf8());
        QCOMPARE(lostWords(folder), "");
    }

    void aVeryLongListingKeepsItsOrderAndItsSize() {
        const QString lines = Words()(2500, "\n");
        const Folder folder("//- a.md\n```\n" + lines + "\n```\n");
        const Folder out;
        QCOMPARE(cli({"export", folder.path(), "--all", "--to", "pdf", "--out", out.path()}).status, 0);
        const QString text = textOf(out.path("book-en.pdf"));
        QCOMPARE(text.split(QRegularExpression("\\s+")).filter(QRegularExpression("^w\\d")).join('\n'),
                 lines);
        // A sheet takes some fifty lines, so none was squeezed or left half empty.
        QVERIFY2(text.count('\f') > 40 && text.count('\f') < 52,
                 qPrintable(QString::number(text.count('\f'))));
    }

    void aBookHasACoverContentsRunningHeadsAndBookmarks() {
        const Folder folder("//- index.rst\nLamps\n=====\n\n.. toctree::\n\n   use\n"
                            "//- conf.py\nproject = 'Lamps'\nrelease = '3.1'\n"
                            "//- use.rst\nUse (灯)\n========\n\n" +
                            Words()(75, "\n\n") +
                            "\n\nCare\n----\n\n.. py:function:: wipe()\n\n   See :doc:`index`.\n");
        const Folder out;
        const QStringList command{"export", folder.path(), "--all", "--to", "pdf", "--out", out.path()};
        QCOMPARE(cli(command).status, 0);
        const QString pdf = out.path("book-en.pdf");
        const QStringList sheets = textOf(pdf).split('\f');
        QCOMPARE(sheets.value(0).simplified(), "Lamps 3.1 English");
        QVERIFY2(sheets.value(1).simplified().remove(' ').contains("Lamps3Use(灯)4"),
                 qPrintable(sheets.value(1)));
        QVERIFY2(sheets.value(4).simplified().remove(' ').startsWith("LampsUse(灯)w"),
                 qPrintable(sheets.value(4)));

        const auto read = test::run("pdftohtml", {"-xml", "-stdout", "-i", pdf});
        QCOMPARE(read.errors, "");
        QString outline = read.output.mid(read.output.indexOf("<outline>"));
        outline.replace(QRegularExpression("<item page=\"(\\d+)\">(.*)</item>"), "\\2:\\1");
        QCOMPARE(
            outline.replace("<outline>", "[").replace("</outline>", "]").remove("</pdf2xml>").simplified(),
            "[ Contents:2 Lamps:3 Use (灯):4 [ Care:6 [ wipe:6 ] ] ]");
        QVERIFY(read.output.contains(QRegularExpression("(?s)See.*<a href=\"[^\"]*#3\">Lamps")));
        const QStringList fonts = test::run("pdffonts", {pdf}).output.split('\n', Qt::SkipEmptyParts).mid(2);
        QVERIFY(!fonts.isEmpty());
        QCOMPARE(fonts.filter(QRegularExpression(" yes +\\w+ +yes ")), fonts);

        const QByteArray first = out.read("book-en.pdf");
        QCOMPARE(cli(command).status, 0);
        QVERIFY(out.read("book-en.pdf") == first && !first.contains("/CreationDate"));
    }

    void aLongOutputOfANotebookIsPrintedWhole() {
        const QString notebook =
            "//- a.ipynb\n{'nbformat': 4, 'nbformat_minor': 4, 'metadata': {}, 'cells': [{'cell_type': 'code', "
            "'execution_count': 1, 'metadata': {}, 'source': 'run', "
            "'outputs': [{'output_type': 'stream', 'name': 'stdout', 'text': '%1'}]}]}\n";
        const Folder folder(notebook.arg(Words()(150, "\\n")).replace('\'', '"'));
        const Folder out;
        QCOMPARE(cli({"export", folder.path(), "--all", "--to", "pdf", "--out", out.path()}).status, 0);
        QCOMPARE(wordsIn(textOf(out.path("book-en.pdf"))).size(), 150);
    }

    void theNavigationNamesAChapterThatHasNoTitle() {
        const Folder folder(
            "//- mkdocs.yml\nsite_name: Lamps\ntheme:\n  name: material\n  logo: logo.svg\n"
            "nav:\n  - Start: index.md\n  - Care: wipe.md\n"
            "//- docs/logo.svg\n<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 90 30\"><text y=\"20\">Drawn</text></svg>\n"
            "//- docs/index.md\n# Welcome\n//- docs/wipe.md\nWipe it.\n");
        const Folder out;
        QCOMPARE(cli({"export", folder.path(), "--all", "--to", "pdf", "--out", out.path()}).status, 0);
        const QStringList sheets = textOf(out.path("book-en.pdf")).split('\f');
        QCOMPARE(sheets.value(0).simplified(), "Drawn Lamps English");
        QVERIFY2(sheets.value(2).simplified().endsWith("approved. Welcome 3"), qPrintable(sheets.value(2)));
        QVERIFY2(sheets.value(3).simplified().endsWith("approved. Care Wipe it. 4"),
                 qPrintable(sheets.value(3)));
    }

    void noHeadingEndsASheet() {
        Words words;
        const QStringList kinds{"figure", "table", "code", "formulas", "paragraph"};
        const Folder folder(tallImage);
        for (const char* name : {"a_cn.rst", "a_en.rst"})
            folder.write(name,
                         Words::times(30, [&](int at) -> QString {
                             return u".. _label%1:\n\nHeading %1\n==========\n\n.. _more%1:\n\n"_s.arg(at) +
                                    words.block(kinds[at % 5], 2 + at % 7) + "\n\n" +
                                    words(1 + at % 11, "\n\n") + "\n\n";
                         }).toUtf8());
        for (const QString& option : {u"--facing"_s, u"--language=en"_s}) {
            const Folder out;
            QCOMPARE(
                cli({"export", folder.path(), "--all", "--to", "pdf", option, "--out", out.path()}).status,
                0);
            const QString text = textOf(out.path(option == "--facing" ? "book.pdf" : "book-en.pdf"));
            QVERIFY(text.contains("Heading 29"));
            QCOMPARE(QRegularExpression(R"(Heading \d+\s+\d+\s*\f)").match(text).captured(), "");
        }
    }

    void facingItemsAndRowsStayLevelAcrossSheets() {
        Words words;
        const Folder folder;
        for (const auto& [name, length] : {std::pair{"a_cn.md", 1}, std::pair{"a_en.md", 24}}) {
            const auto lines = [&](const QString& form) {
                return Words::times(25, [&](int at) { return form.arg(at).arg(words(length)); });
            };
            folder.write(name, QString("# Title\n\n" + lines("- item%1 %2\n") +
                                       "\n## More\n\n| a | b |\n|---|---|\n" + lines("| row%1 | %2 |\n"))
                                   .toUtf8());
        }
        const Folder out;
        QCOMPARE(
            cli({"export", folder.path(), "--all", "--to", "pdf", "--facing", "--out", out.path()}).status,
            0);
        const QStringList sheets =
            test::run("pdftotext", {"-bbox", out.path("book.pdf"), "-"}).output.split("<page ");
        QMap<QString, QList<double>> places;
        for (Index sheet = 0; sheet < sheets.size(); ++sheet) {
            for (const auto& match :
                 QRegularExpression(R"-(yMax="([\d.]+)">((?:item|row)\d+)<)-").globalMatch(sheets[sheet]))
                places[match.captured(2)].append(1000 * sheet + match.captured(1).toDouble());
        }
        QCOMPARE(places.size(), 50);
        places.removeIf(
            [](const auto& each) { return each->size() == 2 && qAbs(each->first() - each->last()) < 3; });
        QCOMPARE(places.keys(), QStringList());
    }

    void progressRisesThroughEveryStage() {
        const Folder folder("//- a.md\nOne.\n//- b.md\nTwo.\n");
        const Folder out;
        QList<Index> steps;
        Index all = 0;
        QStringList stages;
        std::mutex mutex;
        const auto follow = [&](Index done, Index total) {
            const std::lock_guard lock(mutex);
            if (!steps.contains(done))
                steps.append(done);
            all = total;
            return true;
        };
        QVERIFY(exportProject(Project::open(folder.path()).scanned(), {out.path(), true, ExportFormat::Pdf},
                              follow, [&](const QString& stage) { stages.append(stage); }));
        QCOMPARE(steps, (QList<Index>{0, 1, 2, 3, 4, 6}));
        QCOMPARE(all, 6);
        QCOMPARE(stages.last(2),
                 (QStringList{"Laying out book-en.pdf…", "Printing book-en.pdf. Sheets: 4."}));
    }

    void cancellingAtAnyStageLeavesTheEarlierExport_data() {
        QTest::addColumn<QString>("stage");
        for (const char* stage : {"Reading", "Laying out", "Printing"})
            QTest::newRow(stage) << stage;
    }
    void cancellingAtAnyStageLeavesTheEarlierExport() {
        QFETCH(QString, stage);
        const Folder folder("//- a.md\nOne.\n");
        const Folder out;
        const Project project = Project::open(folder.path()).scanned();
        QVERIFY(exportProject(project, {out.path(), true}));
        std::atomic<bool> isCancelled = false;
        const auto report = exportProject(
            project, {out.path(), true, ExportFormat::Pdf}, [&](Index, Index) { return !isCancelled; },
            [&](const QString& now) { isCancelled = isCancelled || now.startsWith(stage); });
        QVERIFY(!report);
        QCOMPARE(report.failure().message(), "The export was cancelled.");
        QVERIFY(out.read("en/a.html").contains("One.") && !out.has("book-en.pdf") &&
                !out.has(".diglot-partial"));
    }

    void noProcessOutlivesAnExport_data() {
        QTest::addColumn<int>("signal");
        QTest::addColumn<bool>("hitsPrinter");
        QTest::newRow("Ctrl+C") << SIGINT << false;
        QTest::newRow("terminated") << SIGTERM << false;
        QTest::newRow("killed") << SIGKILL << false;
        QTest::newRow("the printer is killed") << SIGKILL << true;
    }
    void noProcessOutlivesAnExport() {
        QFETCH(int, signal);
        QFETCH(bool, hitsPrinter);
        EndlessExport endless;
        QCOMPARE(test::run("cat", {endless.programs.path("started")}).status, 0);
        const QList<pid_t> started = processesUsing(endless.temporary);
        QVERIFY(!processesUsing(endless.temporary, "QtWebEngineProcess").isEmpty());
        QCOMPARE(kill(hitsPrinter ? getsid(started.first()) : pid_t(endless.process.processId()), signal), 0);
        QVERIFY(endless.process.waitForFinished());
        QCOMPARE(endless.process.exitCode(), hitsPrinter ? 2 : signal);
        QVERIFY(std::ranges::all_of(started, ends));
        QCOMPARE(endless.out.read("index.html"), endless.earlier);
        if (signal != SIGKILL || hitsPrinter) {
            QVERIFY(!endless.out.has(".diglot-partial"));
            QCOMPARE(QDir(endless.temporary.path()).entryList({"diglot-cli*"}), QStringList());
        }
    }

    void theTimeLimitEndsAnExportAndIsNamed() {
        EndlessExport endless({"--time-limit", "1"});
        QVERIFY(endless.process.waitForFinished());
        QCOMPARE(endless.process.exitCode(), 2);
        QVERIFY(endless.process.readAllStandardError().contains(
            "book-en.pdf: Printing was stopped at the time limit of 1 "));
        QVERIFY(std::ranges::all_of(processesUsing(endless.temporary), ends));
        QCOMPARE(endless.out.read("index.html"), endless.earlier);
        QCOMPARE(cli({"export", endless.project.path(), "--out", endless.out.path(), "--time-limit", "soon"})
                     .status,
                 2);
    }
};

DIGLOT_SUITE(BookTest)
#include "book_test.moc"
