#include "project/page_facts.h"

#include "project/sites/sites.h"

#include "containers/containers.h"
#include "markup/anchors.h"
#include "markup/conditions.h"
#include "markup/page_weight.h"
#include "markup/placeholders.h"
#include "markup/read.h"
#include "project/entries.h"
#include "project/unfinished_marks.h"
#include "text/characters.h"
#include "text/paths.h"

namespace diglot {
namespace {

struct LetterCount {
    Index han = 0;
    Index latin = 0;

    void add(QStringView text) {
        for (const QChar character : text) {
            han += isHan(character.unicode()) ? 1 : 0;
            latin += character.unicode() < 128 && character.isLetter() ? 1 : 0;
        }
    }
    // Chinese prose is full of Latin names, while English prose has next to no Chinese.
    std::optional<Language> language() const {
        if (han + latin == 0)
            return {};
        return han * 12 > latin ? Language::Chinese : Language::English;
    }
};

// What Sphinx's autosectionlabel adds.
QList<Referent> titleLabelsOf(const QList<Landmark>& landmarks, const QString& pageName,
                              const MarkupSettings& settings) {
    QList<Referent> labels;
    for (const Landmark& landmark : landmarks) {
        if (landmark.type == Landmark::Heading && landmark.depth < settings.titleLabelDepth)
            labels.append({Referent::Label,
                           normalizedName((settings.prefixesTitleLabels ? pageName + u':' : QString()) +
                                          landmark.title),
                           landmark.name, landmark.title, false, landmark.conditions});
    }
    return labels;
}

} // namespace

// A label takes the title of the section or captioned element that follows it.
QList<Referent> referentsOf(const Node& root) {
    QList<Referent> referents;
    Index firstUntitled = 0;
    visitWithConditions(root, [&](const Node& node, const Conditions& conditions) {
        if (node.kind == Kind::Conditional)
            return;
        const bool isLabel = node.kind == Kind::Target && !node.has("refuri") && !node.has("refname");
        if (node.kind != Kind::Section && (isLabel || node.kind != Kind::Target) &&
            node.kind != Kind::SubstitutionDefinition) {
            for (const QString& name : node.names())
                referents.append({Referent::Label,
                                  name,
                                  anchorFor(name),
                                  {},
                                  isLabel && node.plainText().isEmpty() && node.place.document == 0,
                                  conditions});
        }
        for (; !isLabel && firstUntitled < referents.size(); ++firstUntitled) {
            const Node* caption = node.kind == Kind::Rubric ? &node
                                  : node.child(Kind::Title) ? node.child(Kind::Title)
                                                            : node.child(Kind::Caption);
            if (caption && referents[firstUntitled].type == Referent::Label)
                referents[firstUntitled].title = caption->plainText();
        }
        if (const QString name = node.kind == Kind::Target ? node.get("module") : node.get("fullname");
            !name.isEmpty())
            referents.append({Referent::Object, name, name, {}, false, conditions});
        if (node.kind == Kind::Term && node.has("glossary"))
            referents.append({Referent::Term,
                              normalizedName(node.plainText()),
                              anchorFor("term " + node.plainText()),
                              {},
                              false,
                              conditions});
    });
    return referents;
}

QStringList summarizedNames(const Node& autosummary) {
    const QString module = autosummary.get("module");
    QStringList names;
    for (const Node& line : autosummary.children) {
        const QString name = line.get("target").remove(u'~');
        names.append(module.isEmpty() || name.section(u'.', 0, 0) == module.section(u'.', 0, 0)
                         ? name
                         : module + u'.' + name);
    }
    return names;
}

bool isEditablePageFile(const QString& path) {
    return formatOf(path) != Format::Python && extensionOf(path) != u"adoc";
}

bool isPageFile(const QString& path) {
    const Format format = formatOf(path);
    return format == Format::Rst || format == Format::Markdown ||
           (format == Format::Other && !isEditablePageFile(path));
}

PageFacts PageFacts::read(const ProjectFiles& files, const QString& path, const Sites& sites) {
    const Site& site = sites.of(path);
    const MarkupSettings& settings = site.markup;
    PageFacts facts{files.stamp(path)};
    const auto text = containedText(path, files.text(path));
    LetterCount letters;
    if (!isEditablePageFile(path)) {
        letters.add(text ? QStringView(*text).left(2000) : QStringView());
        facts.language = letters.han > 0 ? Language::Chinese : Language::English;
        return facts;
    }
    if (!text) {
        facts.failure = text.failure();
        return facts;
    }
    const auto readIncluded = [&](const QString& included) {
        facts.includes.insert(included, files.stamp(included));
        return files.text(included);
    };
    const Tree tree = readDocument(path, *text, {true, sites.docsRootOf(path), readIncluded, settings});
    if (const QString refusal = refusalOf(tree); !refusal.isEmpty()) {
        facts.failure = Failure{path, refusal};
        return facts;
    }
    facts.generated = generatedStateOf(*text);
    static const PerLanguage<QString> marks{untranslatedMark(Language::Chinese),
                                            untranslatedMark(Language::English)};
    visit(tree.root, [&](const Node& node) {
        if (node.kind == Kind::Text)
            letters.add(node.text);
        else if (node.kind == Kind::Autodoc && node.get("objtype") != u"module")
            facts.autodocNames.append(node.get("fullname"));
        else if (node.kind == Kind::Autodoc && ((u'\n' + node.get("options")).contains(u"\nmembers=") ||
                                                settings.autodocOptions.contains("members")))
            facts.wholeModules.append(node.get("fullname"));
        else if (node.kind == Kind::Autosummary)
            facts.summarized += summarizedNames(node);
        else if (node.kind == Kind::FieldName || node.kind == Kind::Comment)
            facts.isOrphan =
                facts.isOrphan || node.plainText() == u"orphan" || node.text.contains(u"\norphan:");
        else if ((node.kind == Kind::Title || node.kind == Kind::Term) && node.children.size() == 1 &&
                 node.children[0].text.size() <= 8)
            ++facts.signs[elementName(node.kind) + u':' + node.children[0].text];
        for (const char* attribute : {"uri", "refuri", "target", "missing"}) {
            const QString address = node.get(attribute);
            if (const QString name = placeholderIn(address);
                !name.isEmpty() && !address.contains(u"://") &&
                (settings.placeholderPrefix.isEmpty() || !name.contains(settings.placeholderPrefix)))
                facts.unknownNames.insert(name);
        }
        if (const auto condition = conditionOf(node))
            facts.tags += tagsIn(*condition);
        const auto has = [&node](const QString& mark) {
            return node.text.contains(mark.front()) && node.text.contains(mark);
        };
        facts.isUnfinished |= node.kind == Kind::Text && (has(marks.chinese) || has(marks.english));
        facts.isStub = facts.isStub || node.kind == Kind::Autodoc;
        facts.hasProse = facts.hasProse || node.kind == Kind::Paragraph;
    });
    facts.isStub = facts.isStub && !facts.hasProse;
    facts.hasChinese = letters.han > 0;
    facts.title = tree.frontMatter["title"].textOr(titleOf(tree.root));
    facts.frontMatter = tree.frontMatter;
    if (settings.flavour != Flavour::Common)
        facts.anchors = anchorsOf(tree.root);
    facts.language = letters.language();
    facts.textHash = qHash(text->simplified());
    facts.entries = entriesOf(tree);
    facts.referents = referentsOf(tree.root);
    facts.landmarks = landmarksOf(tree.root, site);
    facts.unknownNames += tree.unknownNames;
    for (const auto& [name, places] : tree.slips.asKeyValueRange())
        facts.slips.insert(name, places.size());
    facts.referents +=
        titleLabelsOf(facts.landmarks, relativePath(site.folder, withoutExtension(path)), settings);
    if (facts.includes.isEmpty())
        facts.kept = std::make_shared<const ReadPage>(*text, tree);
    return facts;
}

bool PageFacts::isCurrent(const ProjectFiles& files, const QString& path) const {
    return !failure && stamp == files.stamp(path) &&
           std::ranges::all_of(includes.keys(), [&](const QString& included) {
               return includes[included] == files.stamp(included);
           });
}

} // namespace diglot
