#pragma once

#include "markup/markup_settings.h"
#include "markup/tree.h"
#include "text/result.h"

#include <QHash>

#include <functional>

namespace diglot {

enum class Format : quint8 { Rst, Markdown, Docstring, Python, Other };

/// By the extension of its home. A part of a Python file is a docstring, and a notebook is Markdown.
Format formatOf(const DocumentId& id);
bool isNotebook(const DocumentId& id);
inline bool isPython(Format format) {
    return format == Format::Python || format == Format::Docstring;
}

struct ReadOptions {
    /// False knows only what docutils knows.
    bool sphinx = true;
    /// The folder that a path with a leading slash starts from.
    QString docsRoot;
    /// Reads an included file by its path in the project.
    std::function<Result<QString>(const QString& path)> readFile;
    MarkupSettings settings;
    /// Finds a class or function in Python source, for `literalinclude`.
    std::function<std::optional<Range>(const QString& text, const QString& name)> findPythonObject;
    /// See `Project::readsAsFirstRelease`.
    bool readsAsFirstRelease = false;
    /// Gives each element of prose its source as `msgid`, and the exact place of that source.
    bool keepsMessages = false;
};

/// Reads reST, Markdown or a docstring, as `id` says. It never fails: mistakes become problems.
Tree readDocument(const DocumentId& id, const QString& text, const ReadOptions& options);

/// The project path that `target` means when it is written in the file `page`.
QString targetPath(const QString& target, const QString& page, const QString& docsRoot);

} // namespace diglot
