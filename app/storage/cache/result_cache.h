#pragma once

#include "storage/cache/cache_folder.h"
#include "storage/cache/packing.h"
#include "storage/project_files.h"

#include <mutex>

namespace diglot {

/// What took long to work out in one project, kept between runs. Any thread may use it.
class ResultCache {
public:
    ResultCache(const QString& projectRoot, const QString& subject)
        : file_(CacheFile::of(projectRoot, subject)) {}
    ~ResultCache() { save(); }
    Q_DISABLE_COPY_MOVE(ResultCache)

    /// What `work` gives. The last result under `name` is used instead if it came from the same `inputs`, and
    /// if every file that `work` used then has the same content now. So `inputs` hold all else that it reads.
    template <typename Work, typename Value = std::invoke_result_t<Work>>
    Value remembered(const ProjectFiles& files, const QString& name, const QByteArray& inputs,
                     const Work& work) {
        const QByteArray digest = digestOf(inputs);
        if (const auto known = find(files, name, digest))
            return unpacked<Value>(*known);
        Value value;
        keep(files, name, digest, [&] { return packed(value = work()); });
        return value;
    }

    /// Of two processes that save, the later wins.
    void save();

private:
    void load();
    std::optional<QByteArray> find(const ProjectFiles& files, const QString& name, const QByteArray& inputs);
    void keep(const ProjectFiles& files, const QString& name, const QByteArray& inputs,
              const std::function<QByteArray()>& work);

    const CacheFile file_;
    std::mutex mutex_;
    std::optional<QHash<QString, QByteArray>> entries_;
    QSet<QString> used_;
    bool hasChanged_ = false;
};

} // namespace diglot
