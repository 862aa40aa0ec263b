#include "containers/notebooks/notebook_file.h"

#include "containers/notebooks/json_syntax.h"
#include "text/limits.h"
#include "text/tr.h"

#include <cstring>
#include <mutex>

namespace diglot::notebook {
namespace {

using SharedFile = std::shared_ptr<const NotebookFile>;

class RecentFiles {
public:
    static RecentFiles& instance() {
        static RecentFiles recent;
        return recent;
    }

    QList<SharedFile> at(const QString& path) {
        const std::lock_guard lock(inUse_);
        QList<SharedFile> found = files_;
        found.removeIf([&path](const SharedFile& file) { return file->path != path; });
        return found;
    }

    void add(const SharedFile& file, const SharedFile& replaced) {
        constexpr Index mostFiles = 6;
        const std::lock_guard lock(inUse_);
        files_.removeOne(replaced);
        files_.prepend(file);
        // The two languages of the largest page fit.
        Index size = 0;
        Index kept = 0;
        while (kept < std::min(files_.size(), mostFiles) &&
               (size += files_[kept]->text.size()) <= 2 * maxNotebookBytes)
            ++kept;
        files_.resize(kept);
    }

private:
    std::mutex inUse_;
    QList<SharedFile> files_;
};

bool isSame(QStringView one, QStringView other) {
    return one.size() == other.size() &&
           (one.isEmpty() || one.data() == other.data() ||
            std::memcmp(one.data(), other.data(), size_t(one.size()) * sizeof(QChar)) == 0);
}

bool isText(JsonValue value) {
    bool holdsOnlyStrings = value.isString() || value.isList();
    value.forEachItem([&](JsonValue item) { holdsOnlyStrings &= item.isString(); });
    return holdsOnlyStrings;
}

QHash<QString, JsonValue> membersNamed(JsonValue object, const QStringList& names) {
    QHash<QString, JsonValue> members;
    object.forEachMember([&](JsonValue name, JsonValue value) {
        if (const QString text = name.text(); names.contains(text))
            members.insert(text, value);
    });
    return members;
}

/// A failure has only its cause.
Result<StoredCell> scanCell(JsonValue cell, QStringView file, Index roomForSource) {
    static const QHash<QString, CellType> types{
        {"markdown", CellType::Markdown}, {"code", CellType::Code}, {"raw", CellType::Raw}};
    const auto members = membersNamed(cell, {"cell_type", "id", "metadata", "source"});
    const auto type = types.constFind(members["cell_type"].text());
    const JsonValue source = members["source"];
    if (type == types.cend())
        return Failure{{}, Tr::tr("This cell’s “cell_type” is not “markdown”, “code” or “raw”.")};
    if (source.spelling().size() > roomForSource)
        return Failure{
            {},
            Tr::tr("The cells hold more than %1 MB of text besides their outputs.").arg(maxTextBytes >> 20)};
    if (!isText(source))
        return Failure{{}, Tr::tr("This cell’s “source” is not a string or a list of strings.")};
    const bool isRst = *type == CellType::Raw && isRstFormat(rawFormatOf(members["metadata"]));
    return StoredCell{isRst ? CellType::Rst : *type, cell.rangeIn(file), source.rangeIn(file),
                      members["id"].text(), sourceOf(source)};
}

QString languageOf(JsonValue metadata) {
    const QString language = metadata[u"language_info"][u"name"].text();
    return (language.isEmpty() ? metadata[u"kernelspec"][u"language"].text() : language).toLower();
}

} // namespace

struct NotebookFile::LazyDisplay {
    std::once_flag once;
    CellDisplay display;
};

Result<SharedFile> NotebookFile::of(const QString& path, const QString& text) {
    RecentFiles& recent = RecentFiles::instance();
    const QList<SharedFile> known = recent.at(path);
    for (const SharedFile& file : known) {
        if (isSame(file->text, text)) {
            recent.add(file, file);
            return file;
        }
    }
    for (const SharedFile& file : known) {
        if (auto changed = file->withOneSourceChanged(text)) {
            const auto shared = std::make_shared<const NotebookFile>(std::move(*changed));
            recent.add(shared, file);
            return shared;
        }
    }
    auto scanned = scan(path, text);
    if (!scanned)
        return scanned.failure();
    const auto shared = std::make_shared<const NotebookFile>(std::move(*scanned));
    recent.add(shared, nullptr);
    return shared;
}

QList<SharedFile> NotebookFile::remembered(const QString& path) {
    return RecentFiles::instance().at(path);
}

Result<NotebookFile> NotebookFile::scan(const QString& path, const QString& text) {
    const auto failureAt = [&](Index offset, const QString& cause) {
        return Failure{path, cause, QStringView(text).first(offset).count(u'\n') + 1};
    };
    if (const auto fault = faultInJson(text))
        return text.startsWith(u"version https://git-lfs")
                   ? failureAt(
                         0, Tr::tr("This is a pointer of Git LFS. Run “git lfs pull” to get the notebook."))
                   : failureAt(fault->offset, fault->cause);
    const JsonValue root(text);
    const auto members = membersNamed(root, {"cells", "metadata", "nbformat", "nbformat_minor"});
    if (const JsonValue version = members["nbformat"]; version && version.spelling() != u"4")
        return failureAt(
            version.rangeIn(text).begin,
            Tr::tr("Only version 4 of the notebook format is read. Save the file again in Jupyter."));
    const JsonValue list = members["cells"];
    if (!list.isList())
        return failureAt(list ? list.rangeIn(text).begin : 0,
                         Tr::tr("This is no notebook: it has no list named “cells”."));

    NotebookFile file;
    file.path = path;
    file.text = text;
    file.cellList = {list.rangeIn(text).begin + 1, list.rangeIn(text).end - 1};
    file.hasIds = members["nbformat_minor"].spelling().toInt() >= 5;
    file.language = languageOf(members["metadata"]);
    file.style = JsonStyle::of(root);
    std::optional<Failure> failure;
    Index roomForSource = maxTextBytes;
    list.forEachItem([&](JsonValue item) {
        if (failure)
            return;
        const auto cell =
            file.cells.size() < maxNotebookCells
                ? scanCell(item, text, roomForSource)
                : Failure{{}, Tr::tr("The notebook has more than %1 cells.").arg(maxNotebookCells)};
        if (!cell) {
            failure = failureAt(item.rangeIn(text).begin, cell.failure().cause);
            return;
        }
        roomForSource -= cell->sourceValue.size();
        file.style.learnEscapes(JsonValue(cell->sourceValue.of(text)));
        file.cells.append(*cell);
        file.displays_.append(std::make_shared<LazyDisplay>());
    });
    return failure ? Result<NotebookFile>(*failure) : std::move(file);
}

std::optional<NotebookFile> NotebookFile::withOneSourceChanged(const QString& changed) const {
    Index number = 0;
    for (Index same = 0; number < cells.size(); same = cells[number++].sourceValue.end) {
        const Range stretch{same, cells[number].sourceValue.end};
        if (!isSame(stretch.of(text), stretch.of(changed)))
            break;
    }
    if (number == cells.size())
        return {};
    const Index growth = changed.size() - text.size();
    const Range before = cells[number].sourceValue;
    const Range after{before.begin, before.end + growth};
    const Range head{number > 0 ? cells[number - 1].sourceValue.end : 0, before.begin};
    Index sourceSize = growth;
    for (const StoredCell& cell : cells)
        sourceSize += cell.sourceValue.size();
    if (after.isEmpty() || sourceSize > maxTextBytes || !isSame(head.of(text), head.of(changed)) ||
        !isSame(QStringView(text).sliced(before.end), QStringView(changed).sliced(after.end)) ||
        faultInJson(after.of(changed)))
        return {};
    const JsonValue source(after.of(changed));
    if (!isText(source) || source.rangeIn(changed) != after)
        return {};

    NotebookFile file = *this;
    file.text = changed;
    file.cellList.end += growth;
    file.cells[number].source = sourceOf(source);
    file.cells[number].sourceValue = after;
    file.cells[number].whole.end += growth;
    for (Index later = number + 1; later < cells.size(); ++later) {
        for (Range* range : {&file.cells[later].whole, &file.cells[later].sourceValue})
            *range = {range->begin + growth, range->end + growth};
    }
    file.style = JsonStyle::of(JsonValue(changed));
    for (const StoredCell& cell : std::as_const(file.cells))
        file.style.learnEscapes(JsonValue(cell.sourceValue.of(changed)));
    return file;
}

const CellDisplay& NotebookFile::displayOf(Index cell) const {
    LazyDisplay& lazy = *displays_[cell];
    std::call_once(lazy.once, [&] { lazy.display = CellDisplay::of(JsonValue(cells[cell].whole.of(text))); });
    return lazy.display;
}

QString NotebookFile::cellText() const {
    QStringList lines;
    for (const StoredCell& cell : cells) {
        lines.append(borderOf(cell.type));
        if (cell.source)
            lines.append(bodyOf(*cell.source));
    }
    return lines.join(u'\n');
}

} // namespace diglot::notebook
