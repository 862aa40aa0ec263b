#include "bilingual/memory/tmx.h"
#include "support/folder.h"
#include "support/suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace diglot;
using test::Folder;

namespace {

const QString fromAnotherTool = QStringLiteral(
    "<?xml version='1.0' encoding='UTF-8'?>\n<!DOCTYPE tmx SYSTEM 'tmx14.dtd'>\n"
    "<tmx version='1.4'><header srclang='en-US'><note>Kettles</note></header><body>\n"
    "<tu><prop type='x'>y</prop><tuv xml:lang='fr'><seg>Non</seg></tuv>\n"
    "<tuv xml:lang='EN-us'><note>n</note><seg>Fill <bpt i='1'>{b <sub>x</sub></bpt>the<ept i='1'>}</ept> <hi>kettle</hi> &amp; wait.</seg></tuv>\n"
    "<tuv xml:lang='zh-Hans-HK'><seg><![CDATA[加水 & 等待。]]></seg></tuv></tu>\n"
    "<tu><tuv lang='en'><seg>Lid</seg></tuv><tuv lang='ZH_CN'><seg>壶盖</seg></tuv></tu>\n"
    "<tu><tuv xml:lang='en'><seg>Kettle</seg></tuv><tuv xml:lang='zh-TW'><seg>水壺</seg></tuv></tu>\n"
    "</body></tmx>\n");

QStringList textsOf(const QList<TranslationMemory::Pair>& pairs) {
    QStringList texts;
    for (const TranslationMemory::Pair& pair : pairs)
        texts << pair.text.english << pair.text.chinese;
    return texts;
}

} // namespace

class TmxTest : public QObject {
    Q_OBJECT
private slots:
    void anotherToolsFileIsReadInEitherEncoding() {
        QStringEncoder wide(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        const QByteArray utf16 =
            wide(QString(fromAnotherTool).replace("UTF-8", "UTF-16").replace("\n", "\r\n"));
        for (const QByteArray& bytes : {fromAnotherTool.toUtf8(), utf16}) {
            const auto content = TmxContent::read(bytes, "a.tmx");
            QVERIFY(content);
            QCOMPARE(textsOf(content->pairs),
                     QStringList({"Fill the kettle & wait.", "加水 & 等待。", "Lid", "壶盖"}));
            QCOMPARE(content->skipped, 1);
        }
    }

    void whatIsWrittenIsReadBack() {
        const auto content = TmxContent::read(
            tmxOf({{"a.md", {"用 `<b>` 和 𠮷\f。", "Use `<b>`  &amp;\n\"]]>\"."}}}), "a.tmx");
        QCOMPARE(textsOf(content->pairs), QStringList({"Use `<b>`  &amp;\n\"]]>\".", "用 `<b>` 和 𠮷。"}));
    }

    void aDamagedFileIsRefusedWithItsLine() {
        QCOMPARE(TmxContent::read("<html/>", "a.tmx").failure().message(), "a.tmx: This is not a TMX file.");
        QCOMPARE(TmxContent::read(QString(fromAnotherTool).replace("Lid</seg>", "Lid").toUtf8(), "a.tmx")
                     .failure()
                     .line,
                 7);
        const QByteArray whole = fromAnotherTool.toUtf8().trimmed();
        for (Index size = 0; size < whole.size(); size += 7)
            QVERIFY(!TmxContent::read(whole.first(size), "a.tmx"));
    }

    void anImportJoinsTheMemoryOnce() {
        const Folder folder("//- diglot.toml\n//- a_en.md\n## Spout\n//- a_cn.md\n## 壶嘴\n");
        const Folder elsewhere;
        elsewhere.write("old tool.tmx", fromAnotherTool.toUtf8());
        const Project project = Project::open(folder.path()).scanned();
        const auto first = TmxImport::of(project.files, elsewhere.path("old tool.tmx"));
        QCOMPARE(first->added, 2);
        QVERIFY(writeWorkspaceEdit(project.files, first->edit));
        QCOMPARE(textsOf(TranslationMemory::of(project).pairs()),
                 QStringList({"Spout", "壶嘴", "Fill the kettle & wait.", "加水 & 等待。", "Lid", "壶盖"}));
        const auto second = TmxImport::of(project.files, elsewhere.path("old tool.tmx"));
        QVERIFY(second->edit.isEmpty());
        QCOMPARE(second->known, 2);
        elsewhere.write("french.tmx",
                        QString(fromAnotherTool).replace("zh", "de", Qt::CaseInsensitive).toUtf8());
        QVERIFY(TmxImport::of(project.files, elsewhere.path("french.tmx"))
                    .failure()
                    .message()
                    .startsWith("french.tmx: No unit"));
    }
};

DIGLOT_SUITE(TmxTest)
#include "tmx_test.moc"
