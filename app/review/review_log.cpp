#include "review/review_log.h"

#include "storage/toml_document.h"
#include "text/paths.h"

#include <QCryptographicHash>
#include <QDir>

namespace diglot {
namespace {

constexpr int formatVersion = 1;

const QStringList& actionKeys() {
    static const QStringList keys{"submit", "approve", "request-changes", "reset"};
    return keys;
}

// A suffix keeps tools that look for "*.rst" or "*.md" away from these folders.
QString folderFor(const QString& document) {
    return reviewFolder + u'/' + document + ".review";
}

Result<ReviewEvent> readEvent(const ProjectFiles& files, const QString& path) {
    const auto text = files.text(path);
    const auto document = text ? TomlDocument::parse(*text, path, formatVersion) : text.failure();
    if (!document)
        return document.failure();
    const auto action = actionNamed(document->values["action"].toString());
    if (!action)
        return document->failure("action",
                                 Tr::tr("“action” must be one of: %1.").arg(actionKeys().join(", ")));
    ReviewEvent event{*action, document->values["by"].toString(),
                      QDateTime::fromString(document->values["at"].toString(), Qt::ISODate)};
    if (event.by.isEmpty() || !event.at.isValid())
        return document->failure(event.by.isEmpty() ? "by" : "at",
                                 Tr::tr("A review must say who acted, in “by”, and when, in “at”."));
    for (const Language language : bothLanguages) {
        for (const auto& [name, hash] : document->values[languageCode(language)].toMap().toStdMap())
            event.content[language].insert(name, hash.toString());
    }
    if (*action == ReviewAction::Approve && event.content == Fingerprint())
        return document->failure("action", Tr::tr("This approval does not say what was approved."));
    return event;
}

} // namespace

QString actionKey(ReviewAction action) {
    return actionKeys()[int(action)];
}

std::optional<ReviewAction> actionNamed(const QString& key) {
    const Index number = actionKeys().indexOf(key);
    return number < 0 ? std::nullopt : std::optional(ReviewAction(number));
}

ReviewLog ReviewLog::read(const ProjectFiles& files, const Page& page) {
    struct Record {
        int number;
        QString name;
        Result<ReviewEvent> event;
    };
    std::vector<Record> records;
    // A page that began in English has its early history under that file.
    for (const QString& document : {page.files.chinese, page.files.english}) {
        if (document.isEmpty() || !files.isFolder(folderFor(document)))
            continue;
        for (const QString& name :
             QDir(files.absolute(folderFor(document))).entryList({"*.toml"}, QDir::Files))
            records.push_back({name.section(u'-', 0, 0).toInt(), name,
                               readEvent(files, joinPath(folderFor(document), name))});
    }
    // The number gives the order whatever the clocks said. Time decides between two branches.
    std::ranges::sort(records, {}, [](const Record& record) {
        return std::tuple(record.number,
                          record.event ? record.event->at.toSecsSinceEpoch()
                                       : std::numeric_limits<qint64>::max(),
                          record.name);
    });
    ReviewLog log;
    for (const Record& record : records) {
        if (record.event)
            log.events.append(*record.event);
        else
            log.failures.append(record.event.failure());
        log.endsBroken = !record.event;
        log.lastNumber = record.number;
    }
    return log;
}

Result<> ReviewLog::append(const ProjectFiles& files, const Page& page, const ReviewEvent& event) const {
    QString text = u"version = %1\naction = %2\nby = %3\nat = %4\n"_s.arg(
        QString::number(formatVersion), tomlString(actionKey(event.action)), tomlString(event.by),
        tomlString(event.at.toUTC().toString(Qt::ISODate)));
    for (const Language language : bothLanguages) {
        if (!event.content[language].isEmpty())
            text += "\n[" + languageCode(language) + "]\n";
        for (const auto& [name, hash] : event.content[language].asKeyValueRange())
            text += tomlString(name) + " = " + tomlString(hash) + u'\n';
    }
    const QByteArray bytes = text.toUtf8();
    const QString digest =
        QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(8));
    const QString name =
        u"%1-%2-%3.toml"_s.arg(lastNumber + 1, 4, 10, QChar(u'0')).arg(actionKey(event.action), digest);
    return files.write(joinPath(folderFor(page.key()), name), bytes);
}

} // namespace diglot
