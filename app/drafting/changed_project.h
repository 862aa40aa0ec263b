#pragma once

#include "project/project.h"
#include "project/workspace_edit.h"

namespace diglot {

/// A project with edits that exist only in memory, and the one edit that they come to.
class ChangedProject {
public:
    explicit ChangedProject(Project unchanged) : project(std::move(unchanged)) {}

    void apply(const WorkspaceEdit& edit);
    Result<> apply(const Changes& changes);
    /// In the order in which its files were first changed.
    WorkspaceEdit total() const;

    Project project;

private:
    WorkspaceEdit total_;
    QHash<QString, Index> numbers_;
};

} // namespace diglot
