#pragma once

#include "project/project.h"

namespace diglot {

/// The page that its site knows by a path without extension, or empty.
QString pageNamed(const Project& project, const QString& name);
/// Where a page's name leads from `document`. As in Sphinx, `..` goes no higher than the source folder.
QString pathOfPageNamed(const Project& project, const QString& name, const QString& document);
/// The pages that one line of a toctree in `document` stands for.
QStringList listedPages(const Project& project, const QString& document, const Landmark& listed);

/// For each page, the numbers of its figures, tables, listings and equations in order. Where `conf.py`
/// sets `numfig`, they count through the toctrees from the root document.
QHash<QString, QList<int>> numberThroughToctrees(const Project& project);

} // namespace diglot
