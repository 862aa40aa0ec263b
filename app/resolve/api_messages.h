#pragma once

#include "resolve/steps.h"

namespace diglot::resolving {

/// What autodoc, Napoleon and Sphinx's info fields make of the messages in API descriptions.
struct ApiMessages {
    /// Takes `msgid` from the nodes of the job's expanded tree that Sphinx would not extract. `sources` are
    /// the texts of the tree's documents.
    static ApiMessages of(Job& job, const QHash<int, QString>& sources);

    /// The messages that no node holds, such as "Parameters", each with the number of its document.
    QList<std::pair<QString, int>> labels;
    /// The object that each docstring is of, by the docstring's number.
    QHash<int, QString> names;
    QSet<QString> objects;
};

/// The message of a class's line of bases.
QString basesMessage(Job& job, const python::Symbol& type);
/// Those of a row of an autosummary table. The first cell's is for `label`, and the second's for `msgid`.
QString summarizedNameMessage(const QString& shown, const QString& name,
                              const std::optional<python::Signature>& signature);
QString summaryMessage(const Node& docstring);

} // namespace diglot::resolving
