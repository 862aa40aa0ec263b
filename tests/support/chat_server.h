#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>

#include <functional>
#include <memory>

namespace diglot::test {

struct ChatRequest {
    /// The text that is to be translated, which is the first message of the user.
    QString block() const;
    /// The text of all its messages.
    QString everything() const;
    /// Whether it asks again, after a reply that was refused.
    bool isRepeat() const;

    QString path;
    /// By their names in lower case.
    QMap<QString, QString> headers;
    QJsonObject body;
};

struct ChatAnswer {
    static ChatAnswer saying(const QString& text, const QString& finishReason = "stop");
    /// An error as the protocol spells it.
    static ChatAnswer failing(int status, const QString& message = {},
                              const QMap<QString, QString>& headers = {});
    /// The same answer, which is not sent before `ChatServer::release`.
    ChatAnswer held() const;

    /// 0 closes the connection without a word.
    int status = 200;
    QByteArray body;
    QMap<QString, QString> headers;
    bool isHeld = false;
};

/// A chat service on the loopback interface. It has a thread of its own, so a test may wait for a process.
class ChatServer {
public:
    /// It is called on the server's thread.
    using Responder = std::function<ChatAnswer(const ChatRequest&)>;

    explicit ChatServer(const Responder& responder);
    /// Answers each block with its value here, and any other with an empty reply.
    explicit ChatServer(const QMap<QString, QString>& translations);
    ~ChatServer();
    Q_DISABLE_COPY_MOVE(ChatServer)

    /// Such as `http://127.0.0.1:4711/v1`.
    QString address() const;
    /// So far. Each one wakes the event loop of the test, so `waitUntil` sees it.
    QList<ChatRequest> requests() const;
    QStringList blocks() const;
    /// Sends the answers that are held, and holds no later one.
    void release();

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace diglot::test
