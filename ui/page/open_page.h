#pragma once

#include "page/editor_pane.h"
#include "page/prompts.h"
#include "workspace/edit_ledger.h"
#include "workspace/workspace.h"

#include <QPointer>

namespace diglot {

/// One editor for each document, however many tabs show it.
class EditorPool {
public:
    /// Names the tab that an edit at this place belongs to.
    using OwnerFinder = std::function<EditLedger::Owner(const Buffer&, Range)>;

    EditorPool(Workspace& workspace, OwnerFinder findOwner)
        : workspace(workspace), findOwner_(std::move(findOwner)) {}
    ~EditorPool() { qDeleteAll(ledgers_); }
    Q_DISABLE_COPY_MOVE(EditorPool)

    Result<std::shared_ptr<DocumentEditor>> editorFor(const DocumentId& id);
    /// That of a buffer which has had an editor.
    EditLedger& ledgerOf(const Buffer& buffer) const { return *ledgers_.value(&buffer); }

    Workspace& workspace;

private:
    OwnerFinder findOwner_;
    QHash<const Buffer*, QPointer<EditLedger>> ledgers_;
    QHash<DocumentId, std::weak_ptr<DocumentEditor>> editors_;
};

/// The state of one tab: its page, the editors that it has used, and what its English side shows.
class OpenPage {
public:
    OpenPage(EditorPool& pool, const DocumentId& id);

    const Page& page() const { return page_; }
    /// False for a Python file, and for a page that the project leaves out.
    bool isInProject() const;
    /// Takes the page afresh from the latest scan.
    void refresh();
    /// Shows a file that was just created, without waiting for a scan.
    void adopt(Language language, const QString& path);

    /// Takes over the editors and edits of a tab that has turned out to show the same page.
    void absorb(const OpenPage& other);

    /// Goes on with files that have moved. False if all of them are gone. It keeps their old editors, whose
    /// own steps of undo count again once the move is undone.
    bool follow(const QMap<QString, QString>& newPaths);

    /// Turns to a document of this page, and tells on which side it is.
    Language turnTo(const DocumentId& id);
    void choose(const PaneChoice& choice);
    /// Points the English side at the entry under the Chinese cursor. True if that changed it.
    bool followChineseCursor();

    QList<PaneChoice> choices(Language language) const;
    /// What a side shows. Without an address it is an entry that was not found, or nothing.
    PaneChoice shown(Language language) const;
    Result<DocumentEditor*> editorFor(const DocumentId& id);
    Buffers buffers() const;
    /// Whether this part of a file lies in one of the documents that it has shown.
    bool covers(const Buffer& buffer, Range range) const;

    Language focus = Language::Chinese;

private:
    QList<Entry> entries() const;
    /// A side's own document, then the others that a page of a catalogue has there.
    QList<PaneChoice> documentsOn(Language language) const;
    DocumentEditor* chineseEditor() const { return editors_.value(page_.own(Language::Chinese)).get(); }

    EditorPool& pool_;
    DocumentId origin_;
    Page page_;
    QHash<DocumentId, std::shared_ptr<DocumentEditor>> editors_;
    /// What the writer chose over a side's own document and the entries' docstrings, or empty.
    PerLanguage<DocumentId> chosen_;
    bool prefersDocstrings_ = false;
    Index entry_ = 0;
};

} // namespace diglot
