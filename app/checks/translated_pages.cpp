#include "checks/translated_pages.h"

namespace diglot {
namespace {

bool isTranslators(const Translation& translation, const QSet<Index>& repeats, Problem& problem) {
    const Index number = translation.passageAt(problem.range.end);
    const Index first = number >= 0 ? number : translation.passageAt(problem.range.begin);
    if (first < 0 || repeats.contains(first))
        return false;
    const Passage& passage = translation.passages[first];
    problem.fixes.removeIf([&](const Fix& fix) {
        return !translation.withText(withEdits(translation.text, fix.changes.value(problem.document)));
    });
    // A message is no line, and nobody sees the space at its end.
    if (problem.rule == u"trailing-whitespace")
        return false;
    const bool isOwnWords = passage.state == Passage::Translated &&
                            translation.textOf(first) != translation.original->messages[first].id;
    return isOwnWords || problem.rule == u"untranslated" || problem.rule == u"stale-translation" ||
           problem.rule == u"machine-draft";
}

} // namespace

void forEachTranslation(const Check& check,
                        const std::function<void(const Reading&, const Translation&)>& visitor) {
    for (const Reading* reading : check.documents) {
        if (const auto translation = check.page.translations.value(reading->id))
            visitor(*reading, *translation);
    }
}

void dropWhatTranslatorsCannotChange(const Check& check, QList<Problem>& problems) {
    // The structure is the original's, and `message-markup` compares each message more exactly than these do.
    static const QStringList superseded{"parity-blocks", "parity-sections", "parity-code",
                                        "parity-cells",  "parity-links",    "parity-names",
                                        "parity-images", "parity-formulas"};
    if (check.page.page.kind == Page::Catalogue)
        problems.removeIf([](const Problem& problem) { return superseded.contains(problem.rule); });
    forEachTranslation(check, [&problems](const Reading& reading, const Translation& translation) {
        QSet<QString> seen;
        QSet<Index> repeats;
        for (Index number = 0; number < translation.passages.size(); ++number) {
            if (const QString& id = translation.original->messages[number].id; seen.contains(id))
                repeats.insert(number);
            else
                seen.insert(id);
        }
        QList<Problem> kept;
        for (Problem& problem : problems) {
            if (problem.document != reading.id || isTranslators(translation, repeats, problem))
                kept.append(problem);
        }
        problems = kept;
    });
}

} // namespace diglot
