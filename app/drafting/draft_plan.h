#pragma once

#include "drafting/page_work.h"
#include "drafting/service/chat.h"

namespace diglot {

class TranslationMemory;

/// Verified words for one place of a page. It holds no range, so the page may be edited before it is applied.
struct Draft {
    /// The `key` of its block, and how many blocks with that key come before it.
    QString blockKey;
    Index occurrence = 0;
    QString source, text;
    /// For a heading, whether some link names its anchor.
    bool isLinked = false;
};

/// What is asked for one text: a paragraph, a title, a cell or a message.
struct DraftRequest {
    Language language = Language::Chinese;
    /// Without its `text`.
    Draft draft;
    /// The file and the line to name in a message.
    Failure place;
    Conversation conversation;
    /// The guard. It gives the reply as it would be written, or the reason why it cannot be.
    std::function<Result<QString>(const QString& reply)> verify;
};

struct DraftScope {
    /// Only into this language.
    std::optional<Language> language;
    /// Only this block, which is of the one page that is planned.
    std::optional<PendingBlock> block;
};

/// All that drafting some pages would send. Making it sends nothing.
struct DraftPlan {
    struct OfPage {
        Page page;
        QList<DraftRequest> requests;
    };

    /// `project` is scanned, and has its habits and its history. It reads every page, so a worker calls it.
    static DraftPlan of(const Project& project, const QList<Page>& pages, const DraftScope& scope = {},
                        const TranslationMemory* memory = nullptr, const Progress& progress = {});

    Estimate estimate() const;

    /// Those that have a request.
    QList<OfPage> pages;
    /// What is missing or behind and cannot be drafted, each with the reason.
    QList<Failure> leftAlone;
};

} // namespace diglot
