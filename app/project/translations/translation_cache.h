#pragma once

#include "containers/catalogues/catalogue.h"
#include "containers/catalogues/original_page.h"
#include "storage/project_files.h"

#include <QCache>

#include <memory>
#include <mutex>

namespace diglot {

/// Keeps what every key in a translation needs, and only a change of the original alters. Any thread may ask.
class TranslationCache {
public:
    using Stamps = QHash<QString, FileStamp>;

    /// Null unless every file that it was made from is as it was.
    std::shared_ptr<const OriginalPage> originalOf(const ProjectFiles& files, const QString& path);
    void keep(const QString& path, std::shared_ptr<const OriginalPage> page, const Stamps& stamps);

    /// Scans a catalogue, unless this was its text when that was last asked.
    Result<std::shared_ptr<const Catalogue>> catalogueOf(const QString& path, const QString& text);

private:
    struct Kept {
        std::shared_ptr<const OriginalPage> page;
        Stamps stamps;
    };
    static constexpr Index mostCharacters = 2 << 20;

    std::mutex mutex_;
    QCache<QString, Kept> originals_{mostCharacters};
    QHash<QString, std::shared_ptr<const Catalogue>> catalogues_;
};

} // namespace diglot
