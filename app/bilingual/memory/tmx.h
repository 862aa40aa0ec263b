#pragma once

#include "bilingual/translation_memory.h"
#include "project/workspace_edit.h"

namespace diglot {

// TMX 1.4b is how translation tools exchange their memories.

struct TmxContent {
    /// `name` stands in messages, and is the page of each pair.
    static Result<TmxContent> read(const QByteArray& bytes, const QString& name);

    QList<TranslationMemory::Pair> pairs;
    /// The units that lack English or Simplified Chinese.
    Index skipped = 0;
};

QByteArray tmxOf(const QList<TranslationMemory::Pair>& pairs);

/// All that has been imported into a project. A file that cannot be read adds to `failures`.
QList<TranslationMemory::Pair> importedPairs(const ProjectFiles& files, QList<Failure>* failures = nullptr);
/// It changes when something is imported or removed.
size_t stampOfImports(const ProjectFiles& files);

struct TmxImport {
    /// `file` is anywhere on the disk.
    static Result<TmxImport> of(const ProjectFiles& files, const QString& file);

    /// A new file in the project, with the pairs that no earlier import has brought.
    WorkspaceEdit edit;
    Index added = 0;
    Index known = 0;
    Index skipped = 0;
};

} // namespace diglot
