#include "assist/snippets/section_snippets.h"

#include "markup/syntax/directive_heads.h"
#include "markup/syntax/margins.h"
#include "project/entries.h"
#include "text/characters.h"
#include "text/document_id.h"
#include "text/line_index.h"

namespace diglot {
namespace {

bool isPython(const SnippetSite& site) {
    return formatOf(site.id) == Format::Docstring || formatOf(site.id) == Format::Python;
}

std::optional<EntryReading> entryOfDocstring(const SnippetSite& site, python::Library& library) {
    const DocumentId id = site.id;
    python::Symbol symbol = library.at(id.path, id.part.value_or(QString()));
    if (!symbol)
        return {};
    if (!id.part)
        symbol.definition = &symbol.module->definitionAt(site.cursor);
    if (const Page* page = site.project.pages.of(symbol.docstringId())) {
        for (const EntryReading& entry : PageReading::of(site.project, library, *page).entries) {
            if (entry.docstring.id == symbol.docstringId())
                return entry;
        }
    }
    return EntryReading::of(site.project, library, {library.definedName(symbol)}, symbol);
}

// The line after which a section goes: the cursor's, or the last of a block that it would cut in two.
Range lineToFollow(const SnippetSite& site) {
    const NodePath block =
        formatOf(site.id) == Format::Python ? NodePath() : blockAround(site.parsed(), site.cursor);
    return lineAt(site.text,
                  block.isEmpty() ? site.cursor : std::max(endOfBlock(site.parsed(), block), site.cursor));
}

std::optional<SnippetOffer> offer(const SnippetSite& site, const SnippetSubject& subject, const QString& key,
                                  bool replacesLine) {
    const QString& text = site.text;
    const Range line = replacesLine ? lineAt(text, site.cursor) : lineToFollow(site);
    const auto isWritten = [&text](Index offset) {
        return offset >= 0 && offset <= text.size() && !lineAt(text, offset).of(text).trimmed().isEmpty();
    };
    replacesLine = replacesLine || !isWritten(line.begin);
    SnippetOffer result{replacesLine ? line : Range{line.end, line.end},
                        {!replacesLine               ? "\n\n"
                         : isWritten(line.begin - 1) ? "\n"
                                                     : ""}};
    SnippetSubject adapted = subject;
    // Text above the cursor is the summary already.
    if (!QStringView(text).first(result.replaced.begin).trimmed().isEmpty())
        adapted.snippets.remove("docstring.summary");
    const Snippet section = sectionText(adapted, key);
    if (section.text.isEmpty())
        return {};
    result.snippet.append(section);
    if (isWritten(line.end + 1) && formatOf(site.id) != Format::Python)
        result.snippet.append({"\n"});
    return result;
}

// Latin names work in a Chinese page too, so that the input method need not be on.
QStringList triggersOf(const QString& key, const SnippetSite& site) {
    static const QHash<QString, QStringList> pinyin{{"args", {"canshu"}},
                                                    {"returns", {"fanhui"}},
                                                    {"examples", {"daima"}},
                                                    {"raises", {"yichang"}},
                                                    {"note", {"说明", "注意", "zhuyi"}},
                                                    {"warning", {"警告", "jinggao"}},
                                                    {"details", {"折叠", "zhedie"}},
                                                    {"tabs", {"标签页", "biaoqian"}}};
    QStringList words = site.project.settings.dialect.sections.value(key == u"args" ? u"parameters"_s : key)
                        << key;
    if (site.language == Language::Chinese)
        return words + pinyin.value(key);
    words.removeIf([](const QString& word) { return isHan(characterAt(word, 0)); });
    return words;
}

} // namespace

std::optional<EntryReading> entryAtSite(const SnippetSite& site) {
    python::Library library = site.project.library();
    if (isPython(site))
        return entryOfDocstring(site, library);
    const Reading reading = Reading::of(site.project, site.parsed(), site.language);
    const Index number = entryAt(reading.entries, site.cursor);
    if (number < 0)
        return {};
    EntryReading entry = EntryReading::of(site.project, library, reading.entries[number],
                                          library.find(reading.entries[number].name));
    Blocks blocks = reading.blocks;
    blocks.removeIf([number](const Block& block) { return block.entry != number; });
    if (site.language == Language::Chinese)
        entry.described.chinese = Description::of(reading, blocks);
    return entry;
}

std::optional<SnippetSubject> subjectAtSite(const SnippetSite& site) {
    const auto entry = entryAtSite(site);
    SnippetSubject subject = SnippetSubject::of(site.project, entry.value_or(EntryReading()),
                                                isPython(site) ? Language::English : site.language);
    if (formatOf(site.id) == Format::Python) {
        if (!entry || !entry->symbol.definition->docstring.contains({site.cursor - 1, site.cursor + 1}))
            return {};
        subject.indent = entry->symbol.definition->bodyIndent;
    } else if (!isPython(site) &&
               (!entry || site.language != Language::Chinese || formatOf(site.id) == Format::Markdown)) {
        const NodePath block = blockAround(site.parsed(), site.cursor);
        const Range line = lineAt(site.text, block.isEmpty() ? site.cursor : block.last()->place.range.begin);
        subject.adaptToPage(site.project, site.id, site.text, leadingSpace(line.of(site.text)).toString());
    }
    return subject;
}

std::optional<SnippetOffer> offerSection(const SnippetSite& site, const QString& key) {
    const auto subject = subjectAtSite(site);
    return subject ? offer(site, *subject, key, false) : std::nullopt;
}

std::optional<SnippetOffer> offerWhileTyping(const SnippetSite& site) {
    const Range line = lineAt(site.text, site.cursor);
    const QStringView typed = line.of(site.text).trimmed();
    if (site.cursor != line.end || typed.isEmpty() || typed.size() > 32 ||
        site.text[line.end - 1].isSpace() || (typed.size() < 2 && !isHan(typed[0].unicode())))
        return {};
    const auto isTyped = [&](const QString& key) {
        return std::ranges::any_of(triggersOf(key, site), [typed](const QString& word) {
            return QString(word + u':').startsWith(typed, Qt::CaseInsensitive) || word + u'：' == typed;
        });
    };
    // Reading the page costs far more than a keystroke may, so it waits until some name matches.
    const auto isTypedKey = [&isTyped](const QString& qualified) {
        return isTyped(qualified.section(u'.', 1));
    };
    QStringList all = site.project.settings.dialect.snippets.keys() << ".docstring";
    for (QString& qualified : all)
        qualified.remove(0, qualified.indexOf(u'.'));
    all.removeDuplicates();
    if (std::ranges::none_of(all, isTypedKey) ||
        (formatOf(site.id) != Format::Python && isInVerbatimBlock(site.parsed(), site.cursor)))
        return {};
    const auto subject = subjectAtSite(site);
    const QStringList keys = subject ? snippetKeys(*subject) : QStringList();
    const auto key = std::ranges::find_if(keys, isTyped);
    return key == keys.end() ? std::nullopt : offer(site, *subject, *key, true);
}

} // namespace diglot
