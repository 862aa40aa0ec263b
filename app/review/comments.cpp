#include "review/comments.h"

#include "review/anchor_search.h"

namespace diglot {
namespace {

// Each document of the page, by its language and the name of its text.
QList<std::pair<QString, const Reading*>> namedDocuments(const PageReading& page) {
    QList<std::pair<QString, const Reading*>> named{{ownTextName, &page.files.chinese},
                                                    {ownTextName, &page.files.english}};
    for (const EntryReading& entry : page.entries)
        named.emplace_back(docstringTextName(entry.entry.name), &entry.docstring);
    named.removeIf([](const auto& each) { return !*each.second; });
    return named;
}

} // namespace

std::optional<QString> CommentThread::suggestion() const {
    const auto found = std::find_if(remarks.rbegin(), remarks.rend(),
                                    [](const ReviewEvent& each) { return each.suggestion.has_value(); });
    return found == remarks.rend() ? std::nullopt : found->suggestion;
}

Changes CommentThread::suggestedChanges() const {
    return suggestion() && place && place->isIntact ? Changes{{document, {{place->range, *suggestion()}}}}
                                                    : Changes();
}

QList<CommentThread> threadsOf(const ReviewLog& log) {
    QList<CommentThread> threads;
    QHash<QString, Index> numbers;
    for (const ReviewEvent& event : log.events) {
        if (event.action == ReviewAction::Comment && !numbers.contains(event.thread)) {
            numbers.insert(event.thread, threads.size());
            threads.append({event.thread});
        }
        if (event.action < ReviewAction::Comment || !numbers.contains(event.thread))
            continue;
        CommentThread& thread = threads[numbers[event.thread]];
        if (event.action == ReviewAction::Comment)
            thread.remarks.append(event);
        else
            thread.isResolved = event.action == ReviewAction::Resolve;
    }
    return threads;
}

QList<CommentThread> placeComments(QList<CommentThread> threads, const PageReading& page) {
    QHash<std::pair<QString, int>, QList<CommentThread*>> byText;
    for (CommentThread& thread : threads) {
        if (const auto& anchor = thread.first().anchor)
            byText[{anchor->textName, int(anchor->language)}].append(&thread);
    }
    for (const auto& [name, reading] : namedDocuments(page)) {
        const QList<CommentThread*> own = byText.value({name, int(reading->language)});
        QList<TextAnchor> anchors;
        for (const CommentThread* thread : own)
            anchors.append(*thread->first().anchor);
        const auto places = placesOf(anchors, reading->text);
        for (Index at = 0; at < own.size(); ++at) {
            own[at]->document = reading->id;
            own[at]->place = places[at];
        }
    }
    return threads;
}

Index unresolvedCount(const ReviewLog& log) {
    return std::ranges::count(threadsOf(log), false, &CommentThread::isResolved);
}

std::optional<TextAnchor> anchorIn(const PageReading& page, const DocumentId& document, Range range) {
    for (const auto& [name, reading] : namedDocuments(page)) {
        if (reading->id != document || range.end > reading->text.size())
            continue;
        while (!range.isEmpty() && reading->text[range.begin].isSpace())
            ++range.begin;
        while (!range.isEmpty() && reading->text[range.end - 1].isSpace())
            --range.end;
        if (!range.isEmpty())
            return TextAnchor::of(reading->language, name, reading->text, range);
    }
    return {};
}

} // namespace diglot
