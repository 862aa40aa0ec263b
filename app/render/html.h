#pragma once

#include "project/project.h"

namespace diglot {

/// Where links lead, which differs between the preview and an exported site.
struct LinkPolicy {
    /// The address of a place in another document. Empty makes the link plain text.
    std::function<QString(const QString& document, const QString& anchor)> page;
    /// The address of an image or download, by its project path.
    std::function<QString(const QString& path)> file;
};

/// A piece of a page that can be replaced by itself.
struct HtmlBlock {
    /// One element. It names no source position, so an edit elsewhere leaves it the same.
    QString html;
    /// The range of the element marked `data-s="N"` is `sources[N]`.
    QList<Range> sources;
    /// Where its first element was written.
    Place place;
    /// The full name of the object whose signature it is.
    QString objectName;
};

enum class SourceMarks : bool { Omitted, Written };

/// Renders a resolved tree. The result runs no script and loads nothing from the network.
QList<HtmlBlock> renderBlocks(const Project& project, const Tree& tree, Language language,
                              const LinkPolicy& links, SourceMarks marks = SourceMarks::Written);
/// The same as one string, without the marks of source positions.
QString renderBody(const Project& project, const Tree& tree, Language language, const LinkPolicy& links);

/// A path or anchor as part of a URL.
QString urlEncoded(const QString& text);
/// The text of an embedded resource.
QString resourceText(const QString& path);

} // namespace diglot
