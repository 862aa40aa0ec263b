#pragma once

#include "drafting/service/chat.h"

namespace diglot {

/// Only the model and the messages, since services differ on which limits and settings they refuse.
QByteArray chatRequestBody(const Service& service, const Conversation& conversation);

/// One HTTP exchange, as far as it got.
struct HttpAnswer {
    /// 0 if there was none.
    int status = 0;
    QByteArray body;
    QString retryAfter;
    /// Why the exchange broke off, if it did.
    QString error;
    bool isTimeout = false;
    /// Whether there is nothing at the address to talk to.
    bool isUnreachable = false;
};

/// What an answer means for its request, and for the others.
struct Verdict {
    enum Next : quint8 { Deliver, Repeat, Stop };

    static Verdict of(const Service& service, const HttpAnswer& answer);

    Result<ChatReply> reply;
    Next next = Deliver;
    /// How long the service asks all requests to wait.
    std::optional<std::chrono::milliseconds> wait;
};

} // namespace diglot
