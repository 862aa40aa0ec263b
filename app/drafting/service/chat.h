#pragma once

#include "drafting/service/service.h"

#include <QList>

namespace diglot {

struct ChatMessage {
    QString role; ///< `system`, `user` or `assistant`.
    QString text;
};
using Conversation = QList<ChatMessage>;

Estimate estimateOf(const QList<Conversation>& conversations);

/// What the model said, without its reasoning.
struct ChatReply {
    QString text;
    /// Why it is no whole answer: it is empty, was cut off or was withheld.
    QString flaw;
};

/// Takes the reply to one conversation, or the reason why the service gave none. It may return a longer
/// conversation, which is then sent under the same number.
using ChatListener = std::function<Conversation(Index number, const Result<ChatReply>& reply)>;

/// Sends the conversations, several at a time, and returns when all are over or `progress` has cancelled
/// them. A busy or failing service is asked again. It fails once there is no point in going on, as after a
/// wrong key.
Result<> converse(const Service& service, const QList<Conversation>& conversations,
                  const ChatListener& listener, const Progress& progress = {});

} // namespace diglot
