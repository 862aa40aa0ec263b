#pragma once

#include "workspace/buffer.h"

class QWidget;

namespace diglot {

using Buffers = QList<std::shared_ptr<Buffer>>;

void showFailure(QWidget* parent, const QString& heading, const Failure& failure);
/// Saves all that it can, and reports the rest. True if all were saved.
bool saveBuffers(QWidget* parent, const Buffers& buffers);
/// Asks what to do with unsaved text. False if the writer cancels or a save fails.
bool confirmClosing(QWidget* parent, const Buffers& modified);
/// Asks before something is overwritten. The answer that needs no thought is no.
bool confirmReplacing(QWidget* parent, const QString& what);
/// Asks to save before a step that works on the files on disk.
bool confirmSavingFirst(QWidget* parent, const Buffers& modified, const QString& reason);

} // namespace diglot
