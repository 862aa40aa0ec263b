#pragma once

#include "markup/sphinx_settings.h"
#include "markup/tree.h"
#include "text/result.h"

#include <QHash>

#include <functional>

namespace diglot {

enum class Format : quint8 { Rst, Markdown, Docstring, Python, Other };

Format formatOf(const QString& address);

struct ReadOptions {
    /// False knows only what docutils knows.
    bool sphinx = true;
    /// The folder that a path with a leading slash starts from.
    QString docsRoot;
    /// Reads an included file by its path in the project.
    std::function<Result<QString>(const QString& path)> readFile;
    SphinxSettings settings;
    /// Finds a class or function in Python source, for `literalinclude`.
    std::function<std::optional<Range>(const QString& text, const QString& name)> findPythonObject;
    /// See `Project::readsAsFirstRelease`.
    bool readsAsFirstRelease = false;
};

/// Reads reST, Markdown or a docstring, as `address` says. It never fails: mistakes become problems.
Tree readDocument(const QString& address, const QString& text, const ReadOptions& options);

/// The project path that `target` means when it is written in `document`.
QString targetPath(const QString& target, const QString& document, const QString& docsRoot);

} // namespace diglot
