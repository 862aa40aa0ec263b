#include "drafting/service/chat.h"
#include "drafting/service_job.h"
#include "support/chat_server.h"
#include "support/suite.h"
#include "support/wait.h"

#include <QSignalSpy>
#include <QTest>

using namespace diglot;
using namespace std::chrono_literals;
using test::ChatAnswer;
using test::ChatRequest;
using test::ChatServer;

namespace {

Service serviceOf(const ChatServer& server) {
    Service service{server.address(), "small", "secret-key"};
    service.pause = 1ms;
    return service;
}

/// What became of some conversations: each reply's text, "flaw: …" or "failure: …", and at last "stop: …".
QStringList outcomesOf(const Service& service, Index count = 1, const Progress& progress = {}) {
    QStringList outcomes;
    const auto ended = converse(
        service, QList<Conversation>(count, Conversation{{"user", "Hello"}}),
        [&outcomes](Index, const Result<ChatReply>& reply) {
            outcomes.append(!reply                  ? QString("failure: " + reply.failure().cause)
                            : reply->flaw.isEmpty() ? reply->text
                                                    : QString("flaw: " + reply->flaw));
            return Conversation();
        },
        progress);
    return ended ? outcomes : outcomes << "stop: " + ended.failure().cause;
}

ChatServer::Responder inTurn(const QList<ChatAnswer>& answers) {
    return [answers, next = Index(0)](const ChatRequest&) mutable {
        return answers.value(next++, answers.last());
    };
}

ChatAnswer withMessage(const QByteArray& message) {
    return {200, "{\"choices\": [{\"finish_reason\": \"stop\", \"message\": " + message + "}]}"};
}

} // namespace

class ChatTest : public QObject {
    Q_OBJECT
private slots:
    void aRequestFollowsTheProtocol() {
        const ChatServer server(inTurn({ChatAnswer::saying("你好")}));
        Service service = serviceOf(server);
        for (const char* ending : {"", "/", "/chat/completions"}) {
            service.address = server.address() + ending;
            QCOMPARE(outcomesOf(service), QStringList{"你好"});
            QCOMPARE(server.requests().last().path, "/v1/chat/completions");
        }
        const ChatRequest request = server.requests().first();
        QCOMPARE(request.headers["authorization"], "Bearer secret-key");
        QCOMPARE(request.headers["content-type"], "application/json");
        QCOMPARE(request.body["model"].toString(), "small");
        QCOMPARE(request.block(), "Hello");
        service.key.clear();
        QVERIFY(testService(service));
        QVERIFY(!server.requests().last().headers.contains("authorization"));
    }

    void eachAnswerIsUnderstood_data() {
        QTest::addColumn<QList<ChatAnswer>>("answers");
        QTest::addColumn<QString>("outcome");
        QTest::addColumn<int>("requests");
        const auto row = [](const char* name, const QList<ChatAnswer>& answers, const char* outcome,
                            int requests) { QTest::newRow(name) << answers << QString(outcome) << requests; };
        const ChatAnswer good = ChatAnswer::saying("好");
        row("reasoning", {ChatAnswer::saying("<think>\nHm.\n</think>\n\n好")}, "好", 1);
        row("reasoning that the template opened", {ChatAnswer::saying("Hm.\n</think>\n好")}, "好", 1);
        row("text about the tag", {ChatAnswer::saying("以 `</think>` 结尾")}, "以 `</think>` 结尾", 1);
        row("only reasoning", {ChatAnswer::saying("<think>Hm")}, "flaw: The reply is empty", 1);
        row("reasoning apart", {withMessage("{\"content\": \"好\", \"reasoning_content\": \"Hm\"}")}, "好",
            1);
        row("parts",
            {withMessage(
                "{\"content\": [{\"type\": \"thinking\", \"text\": \"Hm\"}, {\"type\": \"text\", \"text\": \"好\"}]}")},
            "好", 1);
        row("refusal", {withMessage("{\"content\": null, \"refusal\": \"No\"}")},
            "flaw: The service declined", 1);
        row("filtered", {ChatAnswer::saying("好", "content_filter")}, "flaw: The service declined", 1);
        row("cut off", {ChatAnswer::saying("好", "length")}, "flaw: The reply was cut off", 1);
        row("no choice", {ChatAnswer{200, "{\"choices\": []}"}}, "flaw: The reply is empty", 1);
        row("no JSON", {ChatAnswer{200, "<html>"}}, "failure: What the service sent is not", 3);
        row("wrong key", {ChatAnswer::failing(401, "Bad key secret-key.")},
            "stop: The service does not accept the key (401). It says: Bad key ….", 1);
        row("no model", {ChatAnswer::failing(404, "No small")},
            "stop: The service knows no such address or model (404)", 1);
        row("too long", {ChatAnswer::failing(400, "Too long")},
            "failure: The service rejects the request (400). It says: Too long", 1);
        row("no credit", {ChatAnswer{429, "{\"error\": {\"code\": \"insufficient_quota\"}}"}},
            "stop: The account", 1);
        row("busy", {ChatAnswer::failing(429, {}, {{"Retry-After", "0"}}), ChatAnswer::failing(429), good},
            "好", 3);
        row("busy until a past date",
            {ChatAnswer::failing(503, {}, {{"Retry-After", "Wed, 21 Oct 2015 07:28:00 GMT"}}), good}, "好",
            2);
        row("busy for long", {ChatAnswer::failing(429, {}, {{"Retry-After", "3600"}})},
            "stop: The service asks to wait for 3600 seconds", 1);
        row("always busy", {ChatAnswer::failing(429)}, "failure: The service is getting too many", 6);
        row("fails once", {ChatAnswer::failing(500), good}, "好", 2);
        row("always fails", {ChatAnswer::failing(502)}, "failure: The service has failed (502)", 3);
        row("endless", {ChatAnswer{200, QByteArray(5 << 20, ' ')}},
            "failure: The connection to the service broke off: Its answer is larger", 3);
    }
    void eachAnswerIsUnderstood() {
        QFETCH(QList<ChatAnswer>, answers);
        QFETCH(QString, outcome);
        QFETCH(int, requests);
        const ChatServer server(inTurn(answers));
        QCOMPARE(outcomesOf(serviceOf(server)).join(u'|').left(outcome.size()), outcome);
        QCOMPARE(server.requests().size(), requests);
    }

    void aConnectionThatIsDroppedIsMadeAgain() {
        const ChatServer server(inTurn({ChatAnswer{0}, ChatAnswer::saying("好")}));
        QCOMPARE(outcomesOf(serviceOf(server)), QStringList{"好"});
    }

    void nothingIsSentBeforeTheTimeThatTheServiceNames() {
        const ChatServer server(inTurn({ChatAnswer::failing(429, {}, {{"Retry-After", "100"}})}));
        int beats = 0;
        QCOMPARE(outcomesOf(serviceOf(server), 1,
                            [&](Index, Index) { return server.requests().isEmpty() || ++beats < 8; }),
                 QStringList());
        QCOMPARE(server.requests().size(), 1);
    }

    void aRedirectIsNotFollowed() {
        const ChatServer elsewhere(inTurn({ChatAnswer::saying("好")}));
        const ChatServer server(inTurn(
            {ChatAnswer::failing(307, {}, {{"Location", elsewhere.address() + "/chat/completions"}})}));
        QVERIFY(
            outcomesOf(serviceOf(server)).first().startsWith("stop: The service points to another address"));
        QCOMPARE(elsewhere.requests().size(), 0);
    }

    void aSlowServiceIsGivenUp() {
        const ChatServer server(inTurn({ChatAnswer::saying("好").held()}));
        Service service = serviceOf(server);
        service.timeout = 100ms;
        QCOMPARE(outcomesOf(service), QStringList{"failure: The service did not answer within 0.1 seconds."});
    }

    void aServiceThatKeepsFailingIsNotAskedForEverything() {
        const ChatServer server(inTurn({ChatAnswer::failing(500)}));
        QVERIFY(outcomesOf(serviceOf(server), 100).last().startsWith("stop: The service has failed"));
        QVERIFY(server.requests().size() < 40);
    }

    void severalAreSentAtOnceButNotAll() {
        ChatServer server(inTurn({ChatAnswer::saying("好").held()}));
        Index atOnce = 0;
        int beats = 0;
        const QStringList outcomes = outcomesOf(serviceOf(server), 9, [&](Index, Index) {
            if (server.requests().size() >= 4 && ++beats == 3) {
                atOnce = server.requests().size();
                server.release();
            }
            return true;
        });
        QCOMPARE(atOnce, 4);
        QCOMPARE(outcomes, QStringList(9, "好"));
    }

    void anAddressOrKeyThatCannotBeUsedIsRefused() {
        QVERIFY(!Service().endpoint());
        for (const char* address : {"localhost:8080", "file:///v1", "http://ann:secret@localhost/v1"})
            QVERIFY(!Service{address}.endpoint());
        QVERIFY(!(Service{"http://localhost/v1", {}, "one\r\ntwo"}.endpoint()));
        QVERIFY(Service{"http://localhost/v1"}.isLocal());
        QVERIFY(!Service{"https://example.org/v1"}.isLocal());
    }

    void theKeyIsNeverSaved() {
        Service{"http://ann:secret@localhost/v1", "small", "secret"}.save();
        QCOMPARE(Service::saved().address, "http://localhost/v1");
        QCOMPARE(Service::saved().model, "small");
        QFile file(QSettings("diglot", "diglot").fileName());
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QByteArray stored = file.readAll();
        QVERIFY(stored.contains("small") && !stored.contains("secret"));
    }

    void aJobReportsOnItsOwnersThreadAndCanBeCancelled() {
        const ChatServer server(inTurn({ChatAnswer::failing(401), ChatAnswer::saying("好").held()}));
        ServiceJob job;
        const QSignalSpy finished(&job, &ServiceJob::finished);
        job.test(serviceOf(server));
        QVERIFY(test::waitUntil([&] { return !job.isRunning(); }));
        QVERIFY(finished.last().first().toString().contains("401"));
        job.test(serviceOf(server));
        QVERIFY(test::waitUntil([&] { return server.requests().size() == 2; }));
        job.cancel();
        QVERIFY(test::waitUntil([&] { return finished.size() == 2; }));
        QCOMPARE(finished.last().first().toString(), "");
    }
};

DIGLOT_SUITE(ChatTest)
#include "chat_test.moc"
