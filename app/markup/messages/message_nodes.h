#pragma once

#include "markup/messages/message_reader.h"
#include "text/language.h"

namespace diglot {

/// A message that a node holds.
struct MessageSource {
    QString id;
    MessageForm form;
    /// What the node may keep the message's number as. It has one message, and a toctree also a caption.
    const char* attribute = "message";
    /// Whether the node's place is just that of the message. Otherwise the message lies somewhere within it.
    bool isExact = false;
    PerLanguage<bool> isForeignTo;
};

/// What Sphinx extracts from one node of a tree that was read with `keepsMessages`.
QList<MessageSource> messageSourcesOf(const Node& node, const QStringList& additionalTargets);

} // namespace diglot
