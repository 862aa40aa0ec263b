#include "markup/structure.h"

#include "markup/syntax/headings.h"
#include "text/characters.h"
#include "text/tr.h"

namespace diglot {
namespace {

// Between two wide characters a line may break where there was no space.
QString withoutLayout(const QString& text) {
    QString words;
    words.reserve(text.size());
    for (Index at = 0; at < text.size(); ++at) {
        if (text[at] != u' ' && text[at] != u'\n' && text[at] != u'\t')
            words += text[at];
        else if (!words.endsWith(u' '))
            words += u' ';
        if (const Index size = words.size(); size > 2 && words[size - 2] == u' ' &&
                                             isWide(characterAt(text, at)) &&
                                             isWide(characterBefore(words, size - 2)))
            words.remove(size - 2, 1);
    }
    return words;
}

QString contentOf(const Node& node) {
    // These follow from other nodes.
    static constexpr std::string_view derived[] = {"fullname", "class", "module", "cols", "start"};
    if (node.kind == Kind::SystemMessage)
        return withoutLayout(node.get("source"));
    QString attributes;
    for (const auto& [name, value] : node.attributes) {
        if (std::ranges::find(derived, name) == std::end(derived))
            attributes += QLatin1StringView(name.data(), Index(name.size())) + u'=' + value + u';';
    }
    const bool isCode = isOneOf(node, {Kind::LiteralBlock, Kind::DoctestBlock});
    return withoutLayout(attributes) + (isCode ? node.text : withoutLayout(node.text));
}

void collect(const Node& parent, size_t ancestry, int level, Structure& structure) {
    for (const Node& node : parent.children) {
        if (node.kind == Kind::Section) {
            collect(node, ancestry, levelWithin(node, level), structure);
        } else if (node.kind != Kind::ColumnSpec &&
                   (node.kind != Kind::SystemMessage || node.has("source"))) {
            const bool isHeading = parent.kind == Kind::Section && node.kind == Kind::Title;
            structure.append({node.kind, ancestry, isHeading ? level : 0, contentOf(node), node.place});
            collect(node, qHashMulti(ancestry, int(node.kind)), levelWithin(node, level), structure);
        }
    }
}

bool hasSameShape(const Element& one, const Element& other) {
    return one.kind == other.kind && one.ancestry == other.ancestry && one.level == other.level;
}

/// Where some edits lie in one text.
class EditedRanges {
public:
    void add(Range range) { ranges_.append(range); }

    bool touch(const Element& element) const {
        const Range range = element.place.range;
        const auto next = std::ranges::upper_bound(ranges_, range.begin, {}, &Range::end);
        return element.place.document == 0 && next != ranges_.end() && next->begin < range.end;
    }

private:
    QList<Range> ranges_;
};

// An edit also touches the text beside it, unless a line ends between them both before and after.
std::pair<EditedRanges, EditedRanges> rangesOf(const QString& before, const QList<Edit>& edits) {
    const QString after = withEdits(before, edits);
    const auto isBreak = [](const QString& text, Index at) {
        return at < 0 || at >= text.size() || text[at] == u'\n';
    };
    std::pair<EditedRanges, EditedRanges> ranges;
    Index growth = 0;
    for (const Edit& edit : inOrder(edits)) {
        const Range old = edit.range;
        const Range now{old.begin + growth, old.begin + growth + edit.text.size()};
        const Index left = isBreak(before, old.begin) && isBreak(after, now.begin) ? 0 : 1;
        const Index right = isBreak(before, old.end - 1) && isBreak(after, now.end - 1) ? 0 : 1;
        ranges.first.add({old.begin - left, old.end + right});
        ranges.second.add({now.begin - left, now.end + right});
        growth += edit.growth();
    }
    return ranges;
}

Failure changeAt(const ParsedDocument& document, const Element& element) {
    if (element.place.document != 0)
        return {document.id.spelling(),
                Tr::tr("This would also change how the included file %1 is read.")
                    .arg(document.tree.documents.value(element.place.document).spelling())};
    constexpr Index mostQuoted = 40;
    const QStringView source = element.place.range.of(document.text).trimmed();
    const QString words = source.left(source.indexOf(u'\n')).toString();
    return {document.id.spelling(),
            Tr::tr("This would also change how “%1” is read.")
                .arg(words.size() > mostQuoted ? QString(words.left(mostQuoted) + u'…') : words)};
}

// A mistake within a paragraph shows in its elements, and may be one that was copied along.
Result<> requireNoNewMistake(const ParsedDocument& before, const ParsedDocument& after) {
    static const QStringList ofBlocks{"directive", "indentation",  "literal-block",
                                      "nesting",   "substitution", "table",
                                      "target",    "title",        "title-level"};
    QHash<QString, Index> allowed;
    for (const Problem& problem : before.tree.problems)
        ++allowed[problem.rule];
    for (const Problem& problem : after.tree.problems) {
        if (ofBlocks.contains(problem.rule) && --allowed[problem.rule] < 0)
            return Failure{before.id.spelling(),
                           Tr::tr("This would break the markup. %1").arg(problem.message)};
    }
    return {};
}

} // namespace

Structure structureOf(const Tree& tree) {
    Structure structure;
    collect(tree.root, 0, 0, structure);
    return structure;
}

Result<> requireStructure(const ParsedDocument& before, const Structure& expected,
                          const ParsedDocument& after, const QList<Edit>& reworded) {
    if (const auto sound = requireNoNewMistake(before, after); !sound)
        return sound;
    const EditedRanges free = rangesOf(before.text, reworded).first;
    const Structure found = structureOf(after.tree);
    // A Markdown link such as [text][name] has its address on another line, which is in no element.
    const auto followsItsDefinition = [&](const Element& one, const Element& other) {
        return (one.kind == Kind::Reference || one.kind == Kind::Image) &&
               std::ranges::any_of(reworded, [&](const Edit& edit) {
                   return !edit.range.isEmpty() &&
                          QString(one.content).replace(edit.range.of(before.text).toString(), edit.text) ==
                              other.content;
               });
    };
    const auto [old, now] =
        std::ranges::mismatch(expected, found, [&](const Element& one, const Element& other) {
            return hasSameShape(one, other) &&
                   (one.content == other.content || free.touch(one) || followsItsDefinition(one, other));
        });
    return old != expected.end() ? changeAt(before, *old)
           : now != found.end()  ? changeAt(after, *now)
                                 : Result<>();
}

Result<> requireRestKept(const ParsedDocument& before, const ParsedDocument& after,
                         const QList<Edit>& edits) {
    const auto untouched = [](Structure structure, const EditedRanges& ranges) {
        structure.removeIf([&ranges](const Element& element) { return ranges.touch(element); });
        return structure;
    };
    const auto [removed, inserted] = rangesOf(before.text, edits);
    const Structure old = structureOf(before.tree);
    const Structure now = structureOf(after.tree);
    Result<> kept = requireNoNewMistake(before, after);
    kept = kept ? requireContained(before, untouched(old, removed), now) : kept;
    return kept ? requireContained(after, untouched(now, inserted), old) : kept;
}

Result<> requireContained(const ParsedDocument& document, const Structure& part, const Structure& whole) {
    auto next = whole.begin();
    for (const Element& element : part) {
        next = std::find_if(next, whole.end(), [&element](const Element& other) {
            return hasSameShape(element, other) && element.content == other.content;
        });
        if (next == whole.end())
            return changeAt(document, element);
        ++next;
    }
    return {};
}

} // namespace diglot
