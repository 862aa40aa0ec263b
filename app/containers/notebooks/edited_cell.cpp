#include "containers/notebooks/edited_cell.h"

#include <QRegularExpression>
#include <QUrl>

namespace diglot::notebook {
namespace {

constexpr int cellDepth = 2;

QSet<QString> attachmentsNamedIn(const Source& source) {
    static const QRegularExpression address(R"(attachment:([^\s"'()<>]+))");
    QSet<QString> names;
    for (const auto& match : address.globalMatch(source.value_or(QString())))
        names.insert(QUrl::fromPercentEncoding(match.captured(1).toUtf8()));
    return names;
}

QString withType(QString cell, CellType type, const JsonStyle& style) {
    const auto set = [&](const QString& name, const QString& value) {
        cell = style.withMember(cell, cellDepth, name, value);
    };
    set("cell_type", type == CellType::Code       ? "\"code\""
                     : type == CellType::Markdown ? "\"markdown\""
                                                  : "\"raw\"");
    if (type == CellType::Code) {
        cell = withoutMember(cell, u"attachments");
        set("execution_count", "null");
        set("outputs", "[]");
    } else {
        cell = withoutMember(withoutMember(cell, u"execution_count"), u"outputs");
    }
    const JsonValue stored = JsonValue(cell)[u"metadata"];
    QString metadata = stored.isObject() ? stored.spelling().toString() : u"{}"_s;
    if (isRstFormat(rawFormatOf(stored)))
        metadata = withoutMember(withoutMember(metadata, u"raw_mimetype"), u"format");
    if (type == CellType::Rst)
        metadata = style.withMember(metadata, cellDepth + 1, "raw_mimetype", "\"text/restructuredtext\"");
    set("metadata", metadata);
    return cell;
}

QString newCell(CellType type, const QString& id, const JsonStyle& style) {
    const QString cell = withType(style.withMember(u"{}", cellDepth, "source", "[]"), type, style);
    return id.isEmpty() ? cell : style.withMember(cell, cellDepth, "id", style.quoted(id));
}

} // namespace

EditedCell::Frame EditedCell::Frame::of(const QString& cell) {
    return {cell, {0, cell.size()}, JsonValue(cell)[u"source"].rangeIn(cell), {}};
}

EditedCell::EditedCell(const NotebookFile& file, Index number)
    : first_{file.text, file.cells[number].whole, file.cells[number].sourceValue,
             number > 0 ? Range{file.cells[number - 1].whole.end, file.cells[number].whole.begin} : Range()},
      frame_(first_), firstType_(file.cells[number].type), type_(firstType_), firstId_(file.cells[number].id),
      id_(firstId_), firstSource_(file.cells[number].source), source_(firstSource_) {}

EditedCell::EditedCell(CellType type, const QString& id, const JsonStyle& style)
    : first_(Frame::of(newCell(type, id, style))), frame_(first_), firstType_(type), type_(type),
      firstId_(id), id_(id), firstSource_(QString()), source_(firstSource_) {}

void EditedCell::change(CellType type, const Source& source, const JsonStyle& style) {
    const QStringList borrowed = borrowedInUse();
    if (std::exchange(source_, source) != source)
        sourceValue_ = spelledLike(JsonValue(first_.source.of(first_.text)), source, style);
    if (std::exchange(type_, type) != type || borrowed != borrowedInUse())
        reframe(style);
}

void EditedCell::changeId(const QString& id, const JsonStyle& style) {
    id_ = id;
    reframe(style);
}

void EditedCell::keepOnlyItself() {
    const bool isAsAtFirst = frame_.text.isSharedWith(first_.text);
    const QString before = separator().toString();
    const Index shift = before.size() - first_.whole.begin;
    first_ = {before + first_.whole.of(first_.text).toString(),
              {before.size(), first_.whole.end + shift},
              {first_.source.begin + shift, first_.source.end + shift},
              {0, before.size()}};
    if (isAsAtFirst)
        frame_ = first_;
}

void EditedCell::reframe(const JsonStyle& style) {
    const QStringList borrowed = borrowedInUse();
    frame_ = first_;
    if (type_ == firstType_ && id_ == firstId_ && borrowed.isEmpty())
        return;
    QString cell = first_.whole.of(first_.text).toString();
    if (type_ != firstType_)
        cell = withType(cell, type_, style);
    if (id_ != firstId_)
        cell = id_.isEmpty() ? withoutMember(cell, u"id")
                             : style.withMember(cell, cellDepth, "id", style.quoted(id_));
    for (const QString& name : borrowed) {
        const JsonValue held = JsonValue(cell)[u"attachments"];
        cell = style.withMember(cell, cellDepth, "attachments",
                                style.withMember(held.isObject() ? held.spelling() : u"{}", cellDepth + 1,
                                                 name, borrowed_[name]));
    }
    frame_ = Frame::of(cell);
}

QStringList EditedCell::borrowedInUse() const {
    QStringList used = type_ == CellType::Code ? QStringList() : borrowed_.keys();
    used.removeIf([this](const QString& name) { return !names(name); });
    return used;
}

QStringList EditedCell::wantedAttachments() const {
    if (type_ == CellType::Code)
        return {};
    QStringList wanted = (attachmentsNamedIn(source_) - attachmentsNamedIn(firstSource_)).values();
    wanted.removeIf([this](const QString& name) { return !attachment(name).isEmpty(); });
    return wanted;
}

QString EditedCell::attachment(const QString& name) const {
    // A code cell has none, and may have megabytes of outputs to look through.
    const JsonValue own = firstType_ == CellType::Code
                              ? JsonValue()
                              : JsonValue(first_.whole.of(first_.text))[u"attachments"][name];
    return own ? own.spelling().toString() : borrowed_.value(name);
}

bool EditedCell::names(const QString& attachment) const {
    return attachmentsNamedIn(source_).contains(attachment);
}

void EditedCell::borrow(const QString& name, const QString& bundle, const JsonStyle& style) {
    borrowed_.insert(name, bundle);
    reframe(style);
}

} // namespace diglot::notebook
