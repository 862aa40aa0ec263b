#include "support/chat_server.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>
#include <QThread>

#include <mutex>

namespace diglot::test {
namespace {

QStringList messagesOf(const ChatRequest& request, const QString& role = {}) {
    QStringList texts;
    for (const auto& value : request.body["messages"].toArray()) {
        if (const QJsonObject message = value.toObject();
            role.isEmpty() || message["role"].toString() == role)
            texts.append(message["content"].toString());
    }
    return texts;
}

// Nothing until all of it has come.
std::optional<ChatRequest> requestIn(const QByteArray& bytes) {
    const qsizetype headEnd = bytes.indexOf("\r\n\r\n");
    if (headEnd < 0)
        return {};
    const QStringList lines = QString::fromLatin1(bytes.left(headEnd)).split("\r\n");
    ChatRequest request{lines.first().section(u' ', 1, 1)};
    for (const QString& line : lines.sliced(1))
        request.headers.insert(line.section(u':', 0, 0).toLower(), line.section(u':', 1).trimmed());
    const QByteArray body = bytes.mid(headEnd + 4);
    if (body.size() < request.headers.value("content-length").toLongLong())
        return {};
    request.body = QJsonDocument::fromJson(body).object();
    return request;
}

void sendAnswer(QTcpSocket& socket, const ChatAnswer& answer) {
    QByteArray head = "HTTP/1.1 " + QByteArray::number(answer.status) +
                      " Status\r\nConnection: close\r\nContent-Type: application/json\r\n" +
                      "Content-Length: " + QByteArray::number(answer.body.size()) + "\r\n";
    for (const auto& [name, value] : answer.headers.asKeyValueRange())
        head += name.toLatin1() + ": " + value.toLatin1() + "\r\n";
    if (answer.status != 0)
        socket.write(head + "\r\n" + answer.body);
    socket.disconnectFromHost();
}

} // namespace

QString ChatRequest::block() const {
    return messagesOf(*this, "user").value(0);
}

QString ChatRequest::everything() const {
    return messagesOf(*this).join(u'\n');
}

bool ChatRequest::isRepeat() const {
    return messagesOf(*this, "user").size() > 1;
}

ChatAnswer ChatAnswer::saying(const QString& text, const QString& finishReason) {
    const QJsonObject choice{{"index", 0},
                             {"message", QJsonObject{{"role", "assistant"}, {"content", text}}},
                             {"finish_reason", finishReason}};
    return {
        200,
        QJsonDocument(QJsonObject{{"object", "chat.completion"}, {"choices", QJsonArray{choice}}}).toJson()};
}

ChatAnswer ChatAnswer::failing(int status, const QString& message, const QMap<QString, QString>& headers) {
    return {status, QJsonDocument(QJsonObject{{"error", QJsonObject{{"message", message}}}}).toJson(),
            headers};
}

ChatAnswer ChatAnswer::held() const {
    return {status, body, headers, true};
}

struct ChatServer::State {
    void accept(QTcpSocket* socket) {
        QObject::connect(socket, &QTcpSocket::disconnected, socket, &QObject::deleteLater);
        QObject::connect(
            socket, &QTcpSocket::readyRead, socket, [this, socket, bytes = QByteArray()]() mutable {
                const auto request = requestIn(bytes += socket->readAll());
                if (!request)
                    return;
                bytes.clear();
                const ChatAnswer answer = responder(*request);
                {
                    const std::lock_guard lock(mutex);
                    requests.append(*request);
                }
                if (answer.isHeld && !isReleased)
                    held.append({socket, answer});
                else
                    sendAnswer(*socket, answer);
                QMetaObject::invokeMethod(QCoreApplication::instance(), [] {}, Qt::QueuedConnection);
            });
    }

    Responder responder;
    QThread thread;
    /// It lives on the thread, and so does all below it but the requests.
    QTcpServer* server = new QTcpServer;
    quint16 port = 0;
    QList<std::pair<QPointer<QTcpSocket>, ChatAnswer>> held;
    bool isReleased = false;
    std::mutex mutex;
    QList<ChatRequest> requests;
};

ChatServer::ChatServer(const Responder& responder) : state_(std::make_unique<State>()) {
    State* state = state_.get();
    state->responder = responder;
    state->server->moveToThread(&state->thread);
    QObject::connect(&state->thread, &QThread::finished, state->server, &QObject::deleteLater);
    QObject::connect(state->server, &QTcpServer::newConnection, state->server, [state] {
        while (state->server->hasPendingConnections())
            state->accept(state->server->nextPendingConnection());
    });
    state->thread.start();
    QMetaObject::invokeMethod(
        state->server,
        [state] {
            if (!state->server->listen(QHostAddress::LocalHost))
                qFatal("The chat server cannot listen.");
            state->port = state->server->serverPort();
        },
        Qt::BlockingQueuedConnection);
}

ChatServer::ChatServer(const QMap<QString, QString>& translations)
    : ChatServer(Responder([translations](const ChatRequest& request) {
          return ChatAnswer::saying(translations.value(request.block()));
      })) {}

ChatServer::~ChatServer() {
    state_->thread.quit();
    state_->thread.wait();
}

QString ChatServer::address() const {
    return QStringLiteral("http://127.0.0.1:%1/v1").arg(state_->port);
}

QList<ChatRequest> ChatServer::requests() const {
    const std::lock_guard lock(state_->mutex);
    return state_->requests;
}

QStringList ChatServer::blocks() const {
    QStringList texts;
    for (const ChatRequest& request : requests())
        texts.append(request.block());
    return texts;
}

void ChatServer::release() {
    QMetaObject::invokeMethod(
        state_->server,
        [state = state_.get()] {
            state->isReleased = true;
            for (const auto& [socket, answer] : std::exchange(state->held, {})) {
                if (socket)
                    sendAnswer(*socket, answer);
            }
        },
        Qt::BlockingQueuedConnection);
}

} // namespace diglot::test
