#include "project/translations/translation_cache.h"

namespace diglot {

std::shared_ptr<const OriginalPage> TranslationCache::originalOf(const ProjectFiles& files,
                                                                 const QString& path) {
    std::unique_lock lock(mutex_);
    const Kept kept = originals_.contains(path) ? *originals_.object(path) : Kept();
    lock.unlock();
    for (const auto& [file, stamp] : kept.stamps.asKeyValueRange()) {
        if (files.stamp(file) != stamp)
            return nullptr;
    }
    return kept.page;
}

void TranslationCache::keep(const QString& path, std::shared_ptr<const OriginalPage> page,
                            const Stamps& stamps) {
    const Index cost = std::min(page->text.size() + 1, mostCharacters);
    const std::lock_guard lock(mutex_);
    originals_.insert(path, new Kept{std::move(page), stamps}, cost);
}

Result<std::shared_ptr<const Catalogue>> TranslationCache::catalogueOf(const QString& path,
                                                                       const QString& text) {
    std::unique_lock lock(mutex_);
    auto known = catalogues_.value(path);
    lock.unlock();
    if (known && (known->text.isSharedWith(text) || known->text == text))
        return known;
    auto scanned = Catalogue::scan(path, text);
    if (!scanned)
        return scanned.failure();
    known = std::make_shared<const Catalogue>(std::move(*scanned));
    lock.lock();
    catalogues_.insert(path, known);
    return known;
}

} // namespace diglot
