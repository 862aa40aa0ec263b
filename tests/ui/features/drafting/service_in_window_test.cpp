#include "drafting/service/service.h"
#include "panels/problems_panel.h"
#include "support/chat_server.h"
#include "support/suite.h"
#include "ui/translator.h"
#include "workbench/keychain.h"

#include <QDirListing>
#include <QLineEdit>
#include <QProgressBar>
#include <QSettings>
#include <QTest>

using namespace diglot;
using enum Language;
using test::ChatAnswer;
using test::ChatRequest;
using test::ChatServer;
using test::Translator;
using test::waitUntil;

namespace {

const QString copiedText =
    "Fill it with 2 litres of water.\n\nCall `boil()` to start it.\n\nWait for 3 minutes or more.\n";
const QString copiedPage = "//- diglot.toml\n//- a_en.md\n" + copiedText + "//- a_cn.md\n" + copiedText;
const QMap<QString, QString> kettleReplies{{"Fill it with 2 litres of water.", "加入 2 升水。"},
                                           {"Call `boil()` to start it.", "调用 `boil()` 启动。"},
                                           {"Wait for 3 minutes or more.", "至少等待 3 分钟。"},
                                           {"Keep the lid closed.", "盖好壶盖。"}};
const QString draftedText = "加入 2 升水。\n\n调用 `boil()` 启动。\n\n至少等待 3 分钟。\n";

void useService(const ChatServer& server) {
    Service{server.address(), "small"}.save();
}

void willSend(Translator& writer) {
    writer.inNextDialog([&writer](QWidget&) { writer.press("Return"); });
}

[[nodiscard]] bool draftsMarked(const Translator& writer, Index count) {
    return waitUntil(
        [&] { return writer.editor(Chinese).rangesOf(DocumentEditor::Layer::Fuzzy).size() == count; });
}

QLineEdit& fieldNamed(const QWidget& dialog, const QString& name) {
    const auto fields = dialog.findChildren<QLineEdit*>();
    return **std::ranges::find(fields, name, &QWidget::accessibleName);
}

void typeInto(Translator& writer, const QWidget& dialog, const QString& name, const QString& text) {
    fieldNamed(dialog, name).setFocus();
    writer.press("Ctrl+A");
    writer.type(text);
}

bool isInSomeFile(const QByteArray& secret, const QStringList& folders) {
    QSettings().sync();
    for (const QString& folder : folders) {
        using enum QDirListing::IteratorFlag;
        for (const auto& entry : QDirListing(folder, Recursive | FilesOnly | IncludeHidden)) {
            if (QFile file(entry.filePath());
                file.open(QIODevice::ReadOnly) && file.readAll().contains(secret))
                return true;
        }
    }
    return false;
}

} // namespace

class ServiceInWindowTest : public QObject {
    Q_OBJECT
private slots:
    void nothingIsSentUntilTheWriterHasSeenWhatAndAgrees() {
        const ChatServer server(kettleReplies);
        Translator writer(copiedPage);
        useService(server);
        writer.start("a_cn.md");
        QString said, shown;
        writer.inNextDialog([&](QWidget& dialog) {
            said = dialog.findChild<QLabel*>()->text();
            shown = dialog.findChild<QPlainTextEdit*>()->toPlainText();
            writer.press("Esc");
        });
        writer.press("Ctrl+Shift+F8");
        QVERIFY2(said.contains(QRegularExpression(R"(\b3\b)")) && said.contains("127.0.0.1"),
                 qPrintable(said));
        QVERIFY(server.requests().isEmpty());
        willSend(writer);
        writer.press("Ctrl+Shift+F8");
        QVERIFY(writer.statusSays("Drafted: 3."));
        QCOMPARE(server.blocks().size(), 3);
        for (const QString& block : server.blocks())
            QVERIFY(shown.contains("[user]\n" + block));
        QCOMPARE(writer.text(Chinese), draftedText);
    }

    void draftsAreMarkedUntilEachIsConfirmed() {
        const ChatServer server(kettleReplies);
        Translator writer(copiedPage);
        useService(server);
        writer.start("a_cn.md");
        writer.press("F8");
        QVERIFY(writer.hasSelected("Fill it with 2 litres of water."));
        writer.inNextDialog([&](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QAbstractButton*>("isStanding"), Qt::LeftButton, {}, {8, 8});
            writer.press("Return");
        });
        writer.press("Shift+F8");
        QVERIFY(draftsMarked(writer, 1));
        QVERIFY(writer.helpSays("This is a machine's draft."));
        QCOMPARE(server.blocks(), QStringList{"Fill it with 2 litres of water."});
        writer.press("F8");
        QVERIFY(writer.standsAt("Call"));
        writer.press("Shift+F8");
        QVERIFY(draftsMarked(writer, 2));
        writer.press("Ctrl+Return");
        QVERIFY(writer.standsAt("Wait"));
        QVERIFY(draftsMarked(writer, 1));
        writer.type("等 3 分钟以上。");
        writer.press("Ctrl+S");
        writer.willAnswer(QMessageBox::Ok);
        writer.press("Ctrl+Shift+A");
        QVERIFY2(writer.lastQuestion.contains("draft"), qPrintable(writer.lastQuestion));
        writer.press("Ctrl+Return");
        QVERIFY(writer.standsAt("加入"));
        writer.press("Ctrl+Return");
        QVERIFY(draftsMarked(writer, 0));
        writer.press("Ctrl+Shift+A");
        QVERIFY(writer.reviewBecomes("Approved"));
    }

    void typingMeanwhileIsKeptAndOneUndoTakesThePagesDraftsBack() {
        ChatServer server([](const ChatRequest& request) {
            return ChatAnswer::saying(kettleReplies[request.block()]).held();
        });
        Translator writer(copiedPage);
        useService(server);
        writer.start("a_cn.md");
        willSend(writer);
        writer.press("Ctrl+Shift+F8");
        QVERIFY(waitUntil([&] { return server.requests().size() == 3; }));
        QVERIFY(writer.window.statusBar()->findChild<QProgressBar*>()->isVisible());
        writer.press("Down Down Shift+End");
        writer.type("用 `boil()` 开");
        const QString typed = writer.text(Chinese);
        server.release();
        QVERIFY(writer.statusSays("Drafted: 2. Not drafted: 1."));
        QVERIFY(writer.editor(Chinese).hasFocus());
        QCOMPARE(writer.text(Chinese), "加入 2 升水。\n\n用 `boil()` 开\n\n至少等待 3 分钟。\n");
        QVERIFY(writer.standsAt("\n\n至少"));
        writer.press("Ctrl+Z");
        QCOMPARE(writer.text(Chinese), typed);
        QVERIFY(draftsMarked(writer, 0));
    }

    void cancellingKeepsWhatHasArrivedAndTheNextRunSendsTheRest() {
        ChatServer server([](const ChatRequest& request) {
            const ChatAnswer answer = ChatAnswer::saying(kettleReplies[request.block()]);
            return request.block().startsWith("Keep") ? answer.held() : answer;
        });
        Translator writer(copiedPage + "//- b_en.md\nKeep the lid closed.\n");
        useService(server);
        writer.start("a_cn.md");
        willSend(writer);
        writer.chooseFromMenu("Draft All That Is Missing or Behind…");
        QVERIFY(writer.textHas(Chinese, draftedText));
        QVERIFY(waitUntil([&] { return server.requests().size() == 4; }));
        writer.click("Cancel");
        QVERIFY(writer.statusSays("Cancelled. Drafted: 3."));
        QVERIFY(!writer.folder.has("b_cn.md"));
        server.release();
        willSend(writer);
        writer.chooseFromMenu("Draft All That Is Missing or Behind…");
        QVERIFY(writer.statusSays("Drafted: 1."));
        QCOMPARE(server.blocks().mid(4), QStringList{"Keep the lid closed."});
        QCOMPARE(writer.folder.read("b_cn.md"), "盖好壶盖。\n");
    }

    void aRefusalIsListedAndChangesNothing() {
        const ChatServer server([](const ChatRequest&) { return ChatAnswer::failing(401, "Wrong key"); });
        Translator writer(copiedPage);
        useService(server);
        writer.start("a_cn.md");
        willSend(writer);
        writer.press("Ctrl+Shift+F8");
        QVERIFY(writer.statusSays("Drafted: 0."));
        QVERIFY(writer.window.problems().isVisible());
        QVERIFY(writer.window.problems().listed().value(0).problem.message.contains("Wrong key"));
        QCOMPARE(writer.text(Chinese), copiedText);
    }

    void theKeyGoesToTheKeychainAndOnlyToItsOwnServer() {
        const ChatServer server(kettleReplies), another(kettleReplies);
        QMap<QString, QString> secrets;
        const QScopedValueRollback keychain(
            Keychain::current(),
            Keychain{[&secrets](const QString& name) { return Result(secrets.value(name)); },
                     [&secrets](const QString& name, const QString& secret) {
                         secrets.insert(name, secret);
                         return Result<>();
                     }});
        Translator writer(copiedPage);
        writer.start("a_cn.md");
        const auto testIn = [&writer](const QWidget& dialog, const ChatServer& asked, Index requests) {
            writer.press("Alt+T");
            QVERIFY(waitUntil([&] {
                return asked.requests().size() == requests &&
                       !dialog.findChild<QLabel*>("serviceOutcome")->text().endsWith("…");
            }));
        };
        writer.inNextDialog([&](QWidget& dialog) {
            typeInto(writer, dialog, "Address", server.address());
            typeInto(writer, dialog, "Model", "small");
            typeInto(writer, dialog, "API key", "sk-kettle");
            testIn(dialog, server, 1);
            writer.press("Ctrl+Return");
        });
        writer.chooseFromMenu("Preferences…");
        QCOMPARE(secrets.values(), QStringList{"sk-kettle"});
        willSend(writer);
        writer.press("Ctrl+Shift+F8");
        QVERIFY(writer.statusSays("Drafted: 3."));
        for (const ChatRequest& request : server.requests()) {
            QCOMPARE(request.headers["authorization"], "Bearer sk-kettle");
            QCOMPARE(request.body["model"].toString(), "small");
        }
        QVERIFY(!isInSomeFile("sk-kettle", {QDir::homePath(), writer.folder.path()}));
        writer.inNextDialog([&](QWidget& dialog) {
            typeInto(writer, dialog, "Address", another.address());
            testIn(dialog, another, 1);
            writer.press("Esc");
        });
        writer.chooseFromMenu("Preferences…");
        QVERIFY(!another.requests().value(0).headers.contains("authorization"));
    }

    void withoutAKeychainTheKeyLastsForThisRunAndTheWriterIsTold() {
        const ChatServer server(kettleReplies);
        Translator writer(copiedPage);
        useService(server);
        writer.start("a_cn.md");
        writer.inNextDialog([&](QWidget& dialog) {
            typeInto(writer, dialog, "API key", "sk-unkept");
            writer.press("Ctrl+Return");
            writer.willAnswer(QMessageBox::Ok);
        });
        writer.chooseFromMenu("Preferences…");
        QVERIFY2(writer.lastQuestion.contains("no keychain") &&
                     writer.lastQuestion.contains("DIGLOT_API_KEY"),
                 qPrintable(writer.lastQuestion));
        willSend(writer);
        writer.press("Ctrl+Shift+F8");
        QVERIFY(writer.statusSays("Drafted: 3."));
        QCOMPARE(server.requests().first().headers["authorization"], "Bearer sk-unkept");
        QVERIFY(!isInSomeFile("sk-unkept", {QDir::homePath(), writer.folder.path()}));
    }

    void reviewModeAsksWhetherBothSayTheSame() {
        const ChatServer server([](const ChatRequest&) {
            return ChatAnswer::saying(
                "{\"differences\": [{\"chinese\": \"请打开壶盖\", \"english\": \"Do not open the lid\", \"reason\": \"One forbids it.\"}]}");
        });
        Translator writer(
            "//- diglot.toml\n//- a_en.md\nDo not open the lid while it boils.\n//- a_cn.md\n烧水时请打开壶盖。\n");
        useService(server);
        writer.openAndLoad("a_cn.md");
        writer.press("Ctrl+Alt+3");
        willSend(writer);
        writer.click("Does It Say the Same?");
        QVERIFY(writer.statusSays("Differences that the service found: 1."));
        QCOMPARE(writer.window.problems().listed().value(0).problem.rule, "meaning");
        writer.window.statusBar()->clearMessage();
        writer.click("Does It Say the Same?");
        QVERIFY(writer.statusSays("Differences that the service found: 1."));
        QCOMPARE(server.requests().size(), 1);
    }
};

DIGLOT_SUITE(ServiceInWindowTest)
#include "service_in_window_test.moc"
