#pragma once

#include "checks/check.h"

namespace diglot {

/// One parameter as one of the four places has it.
struct SeenParameter {
    QString name;
    bool isStarred = false;
    QString type;
    /// A signature has at most one. A list may state any number, or none though there is one.
    QList<StatedDefault> defaults;
    bool isOptional = false;
    Range range;
    Range typeRange;
    /// Which part of a list it is in. -1 where order means nothing, as for what is passed by keyword only.
    Index section = 0;
};

/// The code, the Chinese signature, or the list of either language.
struct ParameterSource {
    enum Kind : quint8 { Code, Signature, List };

    const SeenParameter* find(const QString& name) const;
    /// As a message names it.
    QString title() const;

    Kind kind = Code;
    Language language = Language::English;
    DocumentId document;
    /// Where something that it lacks is reported.
    Range heading;
    QList<SeenParameter> parameters;
    bool takesAnyName = false;
};

/// A place that must agree with another, which counts for more.
struct ParameterComparison {
    const EntryReading* entry;
    ParameterSource own;
    ParameterSource authority;
    /// What `offerSync` has worked out for an earlier problem.
    mutable std::optional<Changes> sync;
};

/// The parameters of a page's entries in every place that has them.
struct ParameterSources {
    static ParameterSources of(const PageReading& page);

    /// The signatures and lists that the writers wrote.
    QList<std::pair<const EntryReading*, ParameterSource>> written;
    /// Each list and signature against the code. Without the code, the Chinese list goes by its signature.
    QList<ParameterComparison> withSignature;
    /// The Chinese list against the English one.
    QList<ParameterComparison> betweenLists;
};

std::optional<ParameterSource> writtenSignatureOf(const EntryReading& entry);

Problem& reportOn(Check& check, const ParameterComparison& comparison, Range range, const QString& message);
/// Offers to sync the place with the signature. That changes names, so it is never safe.
void offerSync(const Check& check, Problem& problem, const ParameterComparison& comparison);

} // namespace diglot
