#pragma once

#include "markup/parsed_document.h"

#include <memory>
#include <mutex>

namespace diglot {

/// One text of a document that is being edited. It is parsed once, when the first of its copies is asked, on
/// whichever thread that is. So a key that needs no tree waits for none.
class Revision {
public:
    Revision(DocumentId id, QString text, Reader reader = {})
        : id(std::move(id)), text(std::move(text)), shared_(std::make_shared<Shared>(std::move(reader))) {}

    const ParsedDocument& parsed() const {
        std::call_once(shared_->once,
                       [this] { shared_->parsed = ParsedDocument::of(id, text, shared_->reader); });
        return shared_->parsed;
    }
    Revision edited(const QList<Edit>& edits) const { return {id, withEdits(text, edits), shared_->reader}; }

    DocumentId id;
    QString text;

private:
    struct Shared {
        explicit Shared(Reader reader) : reader(std::move(reader)) {}

        const Reader reader;
        std::once_flag once;
        ParsedDocument parsed;
    };
    std::shared_ptr<Shared> shared_;
};

} // namespace diglot
