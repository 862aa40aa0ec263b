#include "bilingual/block_content.h"
#include "checks/translated_pages.h"

namespace diglot::rules {
namespace {

/// Something in a message that is not words, and so is the same in every language.
struct Fixture {
    enum Type : quint8 { Link, Role, Literal, Formula, Note };

    Type type;
    QString value;
};

QList<Fixture> fixturesOf(const Node& message) {
    QList<Fixture> found;
    visit(message, [&](const Node& node) {
        if (node.kind == Kind::Reference || node.kind == Kind::Image)
            found.append({Fixture::Link, node.get("refuri") + node.get("refname") + node.get("uri")});
        else if (node.kind == Kind::CrossReference)
            found.append({Fixture::Role, node.get("reftype") == u"term" ? QString() : node.get("reftarget")});
        else if (node.kind == Kind::Literal || node.kind == Kind::Math)
            found.append({node.kind == Kind::Math ? Fixture::Formula : Fixture::Literal,
                          node.plainText().simplified()});
        else if (node.kind == Kind::FootnoteReference || node.kind == Kind::CitationReference ||
                 node.kind == Kind::SubstitutionReference)
            found.append({Fixture::Note, node.get("refname")});
    });
    return found;
}

// A translator may link to a page in the reader's language, or translate a sample value, so one that has
// made way for another of its type is not lost. Nor is a name that stands there without its quotes, or a
// Chinese word that was only set as code.
std::optional<Fixture> firstLost(const Node& original, const Node& translated) {
    QList<Fixture> missing = fixturesOf(original);
    QList<Fixture> others = fixturesOf(translated);
    const QString words = translated.plainText();
    const auto takes = [&others](const auto& fits) {
        const auto found = std::ranges::find_if(others, fits);
        return found != others.end() && (others.erase(found), true);
    };
    const QList<Fixture> all = others;
    missing.removeIf([&](const Fixture& wanted) {
        const auto isSame = [&wanted](const Fixture& each) {
            return each.type == wanted.type && each.value == wanted.value;
        };
        return takes(isSame) || std::ranges::any_of(all, isSame) ||
               (wanted.type == Fixture::Literal &&
                (words.contains(wanted.value) || countHan(wanted.value) > 0));
    });
    missing.removeIf([&](const Fixture& wanted) {
        return takes([&wanted](const Fixture& each) { return each.type == wanted.type; });
    });
    return missing.isEmpty() ? std::nullopt : std::optional(missing.first());
}

void compareMessages(Check& check, const Reading& reading, const Translation& translation) {
    QHash<QString, const Node*> originals;
    visit(translation.original->tree.root, [&originals](const Node& node) {
        if (node.has("msgid"))
            originals.insert(node.get("message"), &node);
    });
    QSet<Index> misspelt;
    for (const Problem& problem : reading.tree.problems)
        misspelt.insert(translation.passageAt(problem.range.begin));
    visit(reading.tree.root, [&](const Node& node) {
        const Node* original = node.has("msgid") ? originals.value(node.get("message")) : nullptr;
        const Index number = original ? node.get("message").toLongLong() : -1;
        // Markup that does not close is reported as that. Sphinx's own check is silenced by "#noqa".
        if (!original || translation.passages[number].state != Passage::Translated ||
            misspelt.contains(number) || translation.textOf(number).trimmed().endsWith(u"noqa"))
            return;
        if (const auto lost = firstLost(*original, node)) {
            const std::array messages{
                Tr::tr("The original links to “%1”, and the translation does not."),
                Tr::tr("The original refers to “%1”, and the translation does not."),
                Tr::tr("The original has the code “%1”, and the translation does not."),
                Tr::tr("The original has the formula “%1”, and the translation does not."),
                Tr::tr("The original has the note or substitution “%1”, and the translation does not.")};
            check.report(reading.id, node.place.range, messages[lost->type].arg(excerpt(lost->value)));
        }
    });
}

void checkMessageMarkup(Check& check) {
    forEachTranslation(check, std::bind_front(compareMessages, std::ref(check)));
}

} // namespace

Rule messageMarkup() {
    return {
        "message-markup",
        Severity::Warning,
        checkMessageMarkup,
        QT_TRANSLATE_NOOP(
            "Tr",
            "A translation in a catalogue has lost a link, a role, a literal, a formula or a footnote of its original."),
        {"//- conf.py\nlocale_dirs = ['locales']\n//- index.md\nRead the [guide](https://example.org/guide).\n//- locales/zh_CN/LC_MESSAGES/index.po\nmsgid \"\"\nmsgstr \"Content-Type: text/plain; charset=UTF-8\\n\"\n\nmsgid \"Read the [guide](https://example.org/guide).\"\nmsgstr \"请阅读指南。\"\n",
         "阅读指南", "阅读[指南](https://example.org/guide)"}};
}

} // namespace diglot::rules
