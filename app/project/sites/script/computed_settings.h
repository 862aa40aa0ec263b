#pragma once

#include "storage/data.h"

namespace diglot {
class ProjectFiles;
}

namespace diglot::script {

/// Gathers the settings that are needed but computed, to say so once.
class ComputedSettings {
public:
    /// Whether `value` is computed itself.
    bool note(const QString& name, const Data& value);
    /// Whether anything within `value` is.
    bool noteWithin(const QString& name, const Data& value);
    /// One at most, at the first of them.
    QList<Failure> notices(const ProjectFiles& files, const QString& configuration) const;

private:
    QStringList names_;
    Data first_;
};

} // namespace diglot::script
