#pragma once

#include "support/folder.h"

namespace diglot::test {

/// Fills a folder with a git repository in `project`, which reaches in every way for the files in `outside`
/// and for `url`, and names a program wherever git, Sphinx or a browser might run one.
class Stranger {
public:
    Stranger(const Folder& folder, const QString& url);
    ~Stranger();

    /// Each file in `outside` holds this word, and no file in the project does.
    static constexpr const char* secret = "CONFIDENTIAL";

    /// The files in `outside` that any process has opened since the last call.
    QStringList openedOutside() const;
    /// Whether one of its programs has run.
    bool hasRun() const { return folder_.has("ran"); }

private:
    const Folder& folder_;
    int watch_;
};

} // namespace diglot::test
