#include "containers/catalogues/catalogue_draft.h"
#include "containers/catalogues/similar_messages.h"
#include "storage/text_file.h"
#include "support/process.h"
#include "support/suite.h"
#include "support/translated_site.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace diglot;

namespace {

std::shared_ptr<const Catalogue> scanned(const QString& entries) {
    return std::make_shared<const Catalogue>(*Catalogue::scan("a.po", test::catalogueHead + '\n' + entries));
}

QString bodyOf(const CatalogueDraft& draft) {
    return draft.text().mid(test::catalogueHead.size() + 1);
}

// What Babel, which Sphinx reads catalogues with, has for each message.
QString readByBabel(const QString& text) {
    const char* script = "import io, sys\nfrom babel.messages.pofile import read_po\n"
                         "sys.stdout = sys.stderr\n"
                         "for m in read_po(io.BytesIO(sys.stdin.buffer.read())):\n"
                         "    if m.id and not m.context and not m.pluralizable:\n"
                         "        sys.__stdout__.buffer.write(f'{m.id}={m.string}={int(m.fuzzy)};'.encode())";
    return test::run(test::python(), {"-c", script}, text.toUtf8()).output;
}

QString readByUs(const Catalogue& catalogue) {
    QString all;
    for (Index number = 0; number < catalogue.entries.size(); ++number) {
        const CatalogueEntry& entry = catalogue.entries[number];
        if (catalogue.find(entry.id) == number && !entry.isObsolete)
            all += entry.id + '=' + entry.translation + '=' + QString::number(int(entry.isFuzzy)) + ';';
    }
    return all;
}

} // namespace

class CatalogueFileTest : public QObject {
    Q_OBJECT
private slots:
    void isReadAsFarAsSphinxReadsIt_data() {
        QTest::addColumn<QString>("entries");
        QTest::addColumn<int>("flawLine");
        QTest::newRow("escapes") << "msgid \"a\\\"b\\\\c\\td\"\nmsgstr \"甲\\n\" \n  \"乙\"\n" << 0;
        QTest::newRow("context and plural")
            << "msgctxt \"x\"\nmsgid \"a\"\nmsgstr \"甲\"\n\nmsgid \"a\"\nmsgstr \"乙\"\n\n"
               "msgid \"b\"\nmsgid_plural \"bs\"\nmsgstr[0] \"丙\"\n"
            << 0;
        QTest::newRow("obsolete twin")
            << "#~ msgid \"a\"\n#~ msgstr \"旧\"\n\nmsgid \"a\"\nmsgstr \"新\"" << 0;
        QTest::newRow("no blank lines")
            << "#, c-format, fuzzy\nmsgid \"a\"\nmsgstr \"甲\"\nmsgid \"b\"\nmsgstr \"乙\"\n"
            << 0;
        QTest::newRow("duplicate") << "msgid \"a\"\nmsgstr \"甲\"\n\n#, fuzzy\nmsgid \"a\"\nmsgstr \"乙\"\n"
                                   << 5;
        QTest::newRow("unquoted line") << "msgid \"a\"\nmsgstr \"甲\"\n乙\n\"丙\"\n" << 3;
        QTest::newRow("missing quote") << "msgid \"a\"\nmsgstr \"甲乙\n" << 2;
        QTest::newRow("inner quote") << "msgid \"a\"\nmsgstr \"甲\"乙\"\"\n" << 2;
        QTest::newRow("unknown escape") << "msgid \"a\"\nmsgstr \"1\\. 甲\"\n" << 2;
        QTest::newRow("no msgstr") << "msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"乙\"\n" << 1;
    }
    void isReadAsFarAsSphinxReadsIt() {
        QFETCH(QString, entries);
        QFETCH(int, flawLine);
        const auto catalogue = scanned(entries);
        QCOMPARE(readByUs(*catalogue), readByBabel(catalogue->text));
        QCOMPARE(catalogue->flaws.size(), flawLine > 0 ? 1 : 0);
        if (flawLine > 0)
            QCOMPARE(catalogue->text.first(catalogue->flaws[0].range.begin).count('\n') - 3, flawLine);
    }

    void whatIsNoCatalogueFailsAtItsLine() {
        QCOMPARE(Catalogue::scan("a.po", "# A note\n<html>\n").failure().line, 2);
        QCOMPARE(Catalogue::scan("a.po", "msgid \"a\"\n<<<<<<< HEAD\nmsgstr \"\"\n").failure().line, 2);
        QVERIFY(Catalogue::scan("a.po", "msgid \"a\"\nmsgstr \"b\"\n")->flaws[0].message.contains("charset"));
    }

    void aDeclaredCharsetIsReadAndKept() {
        const QString text =
            QString(test::catalogueHead).replace("UTF-8", "GB18030") + "\nmsgid \"a\"\nmsgstr \"水壶\"\n";
        const QByteArray bytes = QStringEncoder("GB18030").encode(text);
        const auto file = TextFile::decode(bytes, "a.po");
        QCOMPARE(file->text(), text);
        QCOMPARE(*file->encode(text), bytes);
        QVERIFY(TextFile::decode(QString(text).replace("GB18030", "CHARSET").toUtf8(), "a.po"));
    }

    void aNewTranslationIsWrappedAsTheFileIs_data() {
        const QString words = QString("word ").repeated(15) + "end";
        const QString chinese = QString("水").repeated(50);
        QTest::addColumn<QString>("other");
        QTest::addColumn<QString>("translation");
        QTest::addColumn<QString>("expected");
        QTest::newRow("unwrapped") << '"' + words + words + '"' << words << '"' + words + '"';
        const QString wrapped = "\"\"\n\"" + QString("word ").repeated(14) + "\"\n\"word end\"";
        QTest::newRow("Babel") << wrapped << words << wrapped;
        QTest::newRow("Babel breaks no Chinese") << wrapped << chinese << '"' + chinese + '"';
        const QString broken = "\"\"\n\"" + chinese.first(38) + "\"\n\"" + chinese.first(12) + '"';
        QTest::newRow("gettext") << broken << chinese << broken;
    }
    void aNewTranslationIsWrappedAsTheFileIs() {
        QFETCH(QString, other);
        QFETCH(QString, translation);
        QFETCH(QString, expected);
        const QString first = "msgid \"a\"\nmsgstr " + other + "\n\nmsgid \"b\"\nmsgstr ";
        CatalogueDraft draft(scanned(first + "\"\""));
        draft.rewrite(2, {"b", translation});
        QCOMPARE(bodyOf(draft), first + expected);
    }

    void changesKeepCommentsAndOtherFlags() {
        CatalogueDraft draft(scanned(
            "# Mine.\n#. Theirs.\n#: a.rst:1\n#, fuzzy, no-wrap\n#| msgid \"old\"\nmsgid \"a\"\nmsgstr \"甲\"\n\n"
            "# Note.\n#: a.rst:2\nmsgid \"b\"\nmsgstr \"乙\"\n\n#~ msgid \"c\"\n#~ msgstr \"丙\"\n"));
        draft.rewrite(1, {"a", "甲"});
        draft.add(1, 0, {"bb", "乙", "b"}, {"a.rst:3"}, 2);
        draft.makeObsolete(2);
        draft.rewrite(3, {"c", "丙"});
        QCOMPARE(bodyOf(draft),
                 "# Mine.\n#. Theirs.\n#: a.rst:1\n#, no-wrap\nmsgid \"a\"\nmsgstr \"甲\"\n\n"
                 "# Note.\n#: a.rst:3\n#, fuzzy\n#| msgid \"b\"\nmsgid \"bb\"\nmsgstr \"乙\"\n\n"
                 "msgid \"c\"\nmsgstr \"丙\"\n\n# Note.\n#~ msgid \"b\"\n#~ msgstr \"乙\"\n");
    }

    void anyTranslationIsReadBackByUsAndByGettext() {
        QRandomGenerator random(17);
        const QStringList pieces{"word ", "水壶", "\"", "\\",  "\t", "\n",
                                 "  ",    "，",   "😀", "\\n", "#~", "a-b"};
        QString entries;
        for (int number = 0; number < 200; ++number)
            entries += u"msgid \"m%1\"\nmsgstr \"\"\n\n"_s.arg(number);
        CatalogueDraft draft(scanned(entries));
        QStringList written;
        for (int number = 0; number < 200; ++number) {
            QString& text = written.emplace_back("x");
            for (int count = random.bounded(60); count > 0; --count)
                text += pieces[random.bounded(pieces.size())];
            draft.rewrite(number + 1, {u"m%1"_s.arg(number), text += 'x'});
        }
        const auto again = Catalogue::scan("a.po", draft.text());
        QVERIFY(again->flaws.isEmpty());
        for (int number = 0; number < 200; ++number)
            QCOMPARE(again->entries[number + 1].translation, written[number]);
        QCOMPARE(readByBabel(draft.text()), readByUs(*again));
        QCOMPARE(test::run("msgfmt", {"-o", "/dev/null", "-"}, draft.text().toUtf8()).status, 0);
    }

    void aChangedMessageFindsWhatItWas() {
        SimilarMessages similar;
        const QStringList known{"Install the package with pip.", "Start the server on port 8000.",
                                "先安装依赖，再启动服务。", "Usage"};
        for (Index number = 0; number < known.size(); ++number)
            similar.add(known[number], number);
        QCOMPARE(similar.closestTo("Start the API server on port 8080."), 1);
        QCOMPARE(similar.closestTo("先安装全部依赖，再启动服务。"), 2);
        QCOMPARE(similar.closestTo("Delete the cache with care."), -1);
        QCOMPARE(similar.closestTo("Users"), -1);
    }
};

DIGLOT_SUITE(CatalogueFileTest)
#include "catalogue_file_test.moc"
