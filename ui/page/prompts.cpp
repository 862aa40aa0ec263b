#include "page/prompts.h"

#include "text/tr.h"

#include <QMessageBox>

namespace diglot {
namespace {

// Paths and causes are the user's text, and must never be read as markup.
int ask(QWidget* parent, QMessageBox::Icon icon, const QString& text, QMessageBox::StandardButtons buttons) {
    QMessageBox box(icon, "Diglot", text, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(buttons & QMessageBox::Save     ? QMessageBox::Save
                         : buttons & QMessageBox::Cancel ? QMessageBox::Cancel
                                                         : QMessageBox::Ok);
    return box.exec();
}

QString listOf(const Buffers& buffers) {
    QStringList paths;
    std::ranges::transform(buffers, std::back_inserter(paths), &Buffer::path);
    return "\n\n" + paths.join(u'\n');
}

} // namespace

void showFailure(QWidget* parent, const QString& heading, const Failure& failure) {
    ask(parent, QMessageBox::Warning, heading + "\n\n" + failure.message(), QMessageBox::Ok);
}

bool saveBuffers(QWidget* parent, const Buffers& buffers) {
    QStringList causes;
    for (const auto& buffer : buffers) {
        if (const auto saved = buffer->save(); !saved)
            causes.append(saved.failure().message());
    }
    if (!causes.isEmpty())
        showFailure(parent,
                    Tr::tr("Could not save. Your text is still here, and the file on disk is unchanged."),
                    {{}, causes.join(u'\n')});
    return causes.isEmpty();
}

bool confirmClosing(QWidget* parent, const Buffers& modified) {
    if (modified.isEmpty())
        return true;
    const int answer =
        ask(parent, QMessageBox::Question, Tr::tr("Save your changes before closing?") + listOf(modified),
            QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && saveBuffers(parent, modified));
}

bool confirmReplacing(QWidget* parent, const QString& what) {
    return ask(parent, QMessageBox::Warning, what + "\n\n" + Tr::tr("Replace it?"),
               QMessageBox::Yes | QMessageBox::Cancel) == QMessageBox::Yes;
}

bool confirmSavingFirst(QWidget* parent, const Buffers& modified, const QString& reason) {
    return modified.isEmpty() || (ask(parent, QMessageBox::Question, reason + listOf(modified),
                                      QMessageBox::Save | QMessageBox::Cancel) == QMessageBox::Save &&
                                  saveBuffers(parent, modified));
}

} // namespace diglot
