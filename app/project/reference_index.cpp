#include "project/reference_index.h"

namespace diglot {
namespace {

QString lastPart(const QString& name) {
    return name.mid(name.lastIndexOf(u'.') + 1);
}

} // namespace

void ReferenceIndex::add(const QString& document, Language language, const Referent& referent,
                         bool isInBuild) {
    auto& alike = targets_[lastPart(referent.name)];
    // Of a name that a page repeats, only the first is ever found, and every search would walk them all.
    const auto identity = [](const Referent& each) {
        return std::tie(each.type, each.name, each.isExplicit);
    };
    if (alike.isEmpty() || alike.last().document != document || alike.last().isInBuild != isInBuild ||
        identity(alike.last().referent) != identity(referent))
        alike.append({document, language, referent, isInBuild});
}

QStringList ReferenceIndex::documentsWith(Referent::Type type, const QString& name, Language language) const {
    QStringList documents;
    for (const Target& target : targets_.value(lastPart(name))) {
        if (target.referent.type == type && target.referent.name == name && target.language == language &&
            target.referent.isExplicit)
            documents.append(target.document);
    }
    return documents;
}

const ReferenceIndex::Target* ReferenceIndex::find(Referent::Type type, const QString& name,
                                                   const QString& from, Language language,
                                                   bool byEnding) const {
    const auto candidates = targets_.constFind(lastPart(name));
    if (candidates == targets_.cend())
        return nullptr;
    const Target* best = nullptr;
    std::tuple<bool, bool, Index> bestRank;
    for (const Target& target : *candidates) {
        if (target.referent.type != type ||
            !(target.referent.name == name || (byEnding && target.referent.name.endsWith(u'.' + name))))
            continue;
        const std::tuple<bool, bool, Index> rank{target.language == language, target.isInBuild,
                                                 std::ranges::mismatch(from, target.document).in1 -
                                                     from.begin()};
        if (!best || rank > bestRank) {
            best = &target;
            bestRank = rank;
        }
    }
    return best;
}

} // namespace diglot
