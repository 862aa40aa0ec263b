#include "review/review_log.h"

#include "review/event_file.h"
#include "text/paths.h"

#include <QDir>

#include <algorithm>

namespace diglot {
namespace {

const QStringList& actionKeys() {
    static const QStringList keys{"submit",  "approve", "request-changes", "reset",
                                  "in-step", "comment", "resolve",         "reopen"};
    return keys;
}

struct Record {
    int number;
    QString path;
    Result<ReviewEvent> event;
};

void addRecords(const ProjectFiles& files, const QString& document, std::vector<Record>& records) {
    const QString folder = joinPath({}, reviewFolderOf(document));
    if (document.isEmpty() || !isWithin(reviewFolder, folder) || !files.isFolder(folder))
        return;
    for (const QString& name : QDir(files.absolute(folder)).entryList({"*.toml"}, QDir::Files))
        records.push_back({name.section(u'-', 0, 0).toInt(), joinPath(folder, name),
                           readEventFile(files, joinPath(folder, name))});
}

ReviewLog logOf(std::vector<Record> records) {
    // The number gives the order whatever the clocks said. Time decides between two branches.
    std::ranges::sort(records, {}, [](const Record& record) {
        return std::tuple(record.number,
                          record.event ? record.event->at.toSecsSinceEpoch()
                                       : std::numeric_limits<qint64>::max(),
                          fileNameOf(record.path));
    });
    ReviewLog log;
    for (const Record& record : records) {
        if (record.event)
            log.events.append(*record.event);
        else
            log.failures.append(record.event.failure());
        log.files.append(record.path);
        log.endsBroken = !record.event || (log.endsBroken && !record.event->decidesState());
        log.lastNumber = record.number;
    }
    return log;
}

} // namespace

QString actionKey(ReviewAction action) {
    return actionKeys()[int(action)];
}

std::optional<ReviewAction> actionNamed(const QString& key) {
    const Index number = actionKeys().indexOf(key);
    return number < 0 ? std::nullopt : std::optional(ReviewAction(number));
}

ReviewLog ReviewLog::readFolder(const ProjectFiles& files, const QString& document) {
    std::vector<Record> records;
    addRecords(files, document, records);
    return logOf(records);
}

ReviewLog ReviewLog::read(const Project& project, const Page& page) {
    // A page that began in English has its early history under that file.
    QStringList documents =
        QStringList{page.files.chinese, page.files.english} + project.pages.formerPaths.values(page.key());
    std::vector<Record> records;
    for (Index next = 0; next < documents.size(); ++next) {
        const size_t known = records.size();
        addRecords(project.files, documents[next], records);
        for (size_t at = known; at < records.size(); ++at) {
            // A new page may have taken the old name since.
            for (const QString& path : records[at].event ? records[at].event->formerPaths : QStringList()) {
                if (!documents.contains(path) && !project.pages.facts.contains(path))
                    documents.append(path);
            }
        }
    }
    return logOf(records);
}

Result<> ReviewLog::append(const Project& project, const Page& page, ReviewEvent event) const {
    event.formerPaths += project.pages.formerPaths.values(page.key());
    const QByteArray bytes = eventFileText(event).toUtf8();
    const QString name = u"%1-%2-%3.toml"_s.arg(lastNumber + 1, 4, 10, QChar(u'0'))
                             .arg(actionKey(event.action), hashOf(bytes).left(8));
    return project.files.write(joinPath(reviewFolderOf(page.key()), name), bytes);
}

const ReviewEvent* ReviewLog::last(ReviewAction action) const {
    const auto found = std::ranges::find(events.rbegin(), events.rend(), action, &ReviewEvent::action);
    return found == events.rend() ? nullptr : &*found;
}

std::optional<Baseline> ReviewLog::baseline() const {
    const auto found = std::find_if(events.rbegin(), events.rend(), [](const ReviewEvent& event) {
        return event.action == ReviewAction::Approve || event.action == ReviewAction::MarkInStep;
    });
    return found == events.rend() || found->texts == PageTexts()
               ? std::nullopt
               : std::optional(Baseline{found->texts, found->at});
}

} // namespace diglot
