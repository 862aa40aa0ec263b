#include "bilingual/history/remembered.h"

#include "bilingual/block_content.h"
#include "project/cache/packed_settings.h"
#include "storage/cache/result_cache.h"
#include "storage/git_history.h"

namespace diglot {

DIGLOT_PACKS(Baseline, texts, at)
DIGLOT_PACKS(BlockOutline, type, entry, wording, key)
DIGLOT_PACKS(OutlineDelta, entries, twins, others)
DIGLOT_PACKS(Lag, part, behind, blocks, before, after, commit, fuzzy)
DIGLOT_PACKS(Staleness, isKnown, isRecorded, lags)

namespace {

/// All that the reading of some documents and of their earlier versions depends on, but for included files.
class HistoryInputs {
public:
    explicit HistoryInputs(const Project& project) : project_(project) {
        add(project.settings.dialect, project.sites.chosenTags, project.readsAsFirstRelease,
            project.history->isWhole());
    }

    template <typename... Values>
    void add(const Values&... values) {
        bytes += packed(values...);
    }

    void addWayOfReading(const DocumentId& id) {
        const Site& site = project_.siteOf(id);
        add(id, project_.sites.docsRootOf(id.path), site.folder);
        if (!sites_.contains(&site))
            add(site.markup);
        sites_.insert(&site);
    }

    void addDocument(const DocumentId& id) {
        addWayOfReading(id);
        if (paths_.contains(id.path))
            return;
        paths_.insert(id.path);
        add(project_.pages.formerPaths.values(id.path));
        // A commit's id stands for its date, its subject and all before it, so later commits change nothing.
        for (const FileVersion& version : project_.history->versionsOf(id.path)) {
            add(project_.history->commits()[version.commit].id, version.path);
            newestCommit = std::min(newestCommit, version.commit);
        }
    }

    void addPart(const AlignedPart& part) {
        add(part.entry, part.links, part.englishOnlyRoles);
        for (const Language language : bothLanguages) {
            addDocument(part.documents[language]);
            // All the entries of a page share its text.
            if (!std::exchange(texts_[language], part.texts[language]).isSharedWith(part.texts[language]))
                add(part.texts[language]);
            add(part.blocks[language].size());
            for (const Block& block : part.blocks[language]) {
                if (!block.isOwn())
                    add(block.type, block.depth, wordingOf(block), contentKey(block));
            }
        }
    }

    QByteArray bytes;
    Index newestCommit = GitHistory::maxCommits;

private:
    const Project& project_;
    QSet<const Site*> sites_;
    QSet<QString> paths_;
    PerLanguage<QString> texts_;
};

Staleness withCommitsShifted(Staleness staleness, Index by) {
    for (Lag& lag : staleness.lags)
        lag.commit += lag.commit < 0 ? 0 : by;
    return staleness;
}

} // namespace

OutlineDelta rememberedDelta(const Project& project, const DocumentId& id, const QString& text,
                             const Outline& later, const std::function<OutlineDelta()>& work) {
    HistoryInputs inputs(project);
    inputs.addWayOfReading(id);
    // The next version was read a moment ago, so a quick hash is enough to know it again.
    QByteArray laterHashes;
    for (const BlockOutline& block : later) {
        const std::array hashes{size_t(block.type), size_t(block.entry), qHash(block.wording),
                                qHash(block.key)};
        laterHashes.append(QByteArrayView(reinterpret_cast<const char*>(hashes.data()), sizeof hashes));
    }
    inputs.add(laterHashes);
    const QString name = id.spelling() + u' ' + QString::fromLatin1(digestOf(packed(text)).toHex());
    return project.history->pastVersions().remembered(project.files, name, inputs.bytes, work);
}

QList<Link> rememberedLinks(const Project& project, const AlignedPart& part,
                            const std::function<QList<Link>()>& work) {
    HistoryInputs inputs(project);
    inputs.addPart(part);
    return project.history->results().remembered(project.files, "links " + part.documents.chinese.spelling(),
                                                 inputs.bytes, work);
}

Staleness rememberedStaleness(const Project& project, const PageReading& page,
                              const QList<AlignedPart>& parts, const std::optional<Baseline>& baseline) {
    const auto work = [&] { return Staleness::of(project, parts, PastTexts::of(project, page, baseline)); };
    if (!project.history || !project.history->isWhole() || page.page.kind == Page::Catalogue)
        return work();
    HistoryInputs inputs(project);
    inputs.add(baseline);
    for (const AlignedPart& part : parts)
        inputs.addPart(part);
    const Index newest = inputs.newestCommit;
    return withCommitsShifted(project.history->results().remembered(
                                  project.files, "lags " + page.page.id().spelling(), inputs.bytes,
                                  [&] { return withCommitsShifted(work(), -newest); }),
                              newest);
}

TranslationState rememberedState(const Project& project, python::Library& library, const Page& page,
                                 const std::optional<Baseline>& baseline,
                                 const std::function<TranslationState()>& work) {
    // A kept page is not read from its file, and so the cache would not know that it was used.
    if (!project.history || project.keepsPages)
        return work();
    HistoryInputs inputs(project);
    inputs.add(baseline, page.kind);
    for (const QString& role :
         page.entries.isEmpty() ? QStringList() : project.settings.dialect.sections.keys())
        inputs.add(project.settings.habits.settled("section-" + role));
    for (const Language language : bothLanguages)
        inputs.addDocument(page.own(language));
    // Which docstring an entry has is decided by modules that the library may have read long ago.
    QSet<const python::Module*> modules;
    for (const Entry& entry : page.entries) {
        const python::Symbol symbol = library.find(entry.name);
        const python::Symbol holder = symbol ? library.documentationOf(symbol).holder : symbol;
        inputs.add(entry.name, bool(symbol));
        for (const python::Symbol& each : symbol ? QList{symbol, holder} : QList<python::Symbol>()) {
            inputs.addDocument(each.docstringId());
            if (!modules.contains(each.module.get()))
                inputs.add(each.module->text);
            modules.insert(each.module.get());
        }
    }
    return project.history->results().remembered(project.files, "state " + page.id().spelling(), inputs.bytes,
                                                 work);
}

} // namespace diglot
