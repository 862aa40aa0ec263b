#pragma once

#include "project/page_facts.h"

namespace diglot {

/// The labels, objects and terms of a whole project.
class ReferenceIndex {
public:
    struct Target {
        QString document;
        Language language;
        Referent referent;
        bool isInBuild = true;
    };

    void add(const QString& document, Language language, const Referent& referent, bool isInBuild = true);

    /// Of several, the one in `language` and in the build that lies nearest to the document `from`.
    /// With `byEnding`, "gates.RX" also finds "pkg.gates.RX".
    const Target* find(Referent::Type type, const QString& name, const QString& from, Language language,
                       bool byEnding = false) const;

    QStringList documentsWith(Referent::Type type, const QString& name, Language language) const;

private:
    /// By the last part of a dotted name.
    QHash<QString, QList<Target>> targets_;
};

} // namespace diglot
