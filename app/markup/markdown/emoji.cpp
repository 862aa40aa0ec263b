#include "markup/markdown/emoji.h"

#include <QFile>
#include <QJsonDocument>
#include <QJsonObject>

namespace diglot::markdown {

QString emojiNamed(const QString& name) {
    static const QJsonObject table = [] {
        QFile file(":/emoji.json");
        return QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray())
            .object();
    }();
    return table[name].toString();
}

} // namespace diglot::markdown
