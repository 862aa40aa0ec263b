#include "checks/parameter_sources.h"

#include "assist/api/signature_sync.h"

#include <QRegularExpression>

#include <ranges>

namespace diglot {
namespace {

ParameterSource sourceOf(const python::Signature& signature, ParameterSource source) {
    bool isPastStar = false;
    for (const python::Parameter& parameter : signature.parameters) {
        isPastStar |= parameter.name.startsWith(u'*');
        const bool isImplicit = source.kind == ParameterSource::Signature && source.parameters.isEmpty() &&
                                (parameter.name == u"self" || parameter.name == u"cls");
        source.takesAnyName |= parameter.name.startsWith(u"**");
        if (parameter.isMarker() || isImplicit)
            continue;
        SeenParameter& seen = source.parameters.emplace_back(
            SeenParameter{parameter.bareName(), parameter.name.startsWith(u'*'), parameter.annotation});
        seen.section = isPastStar ? -1 : 0;
        seen.isOptional = !parameter.defaultValue.isEmpty();
        if (seen.isOptional)
            seen.defaults.append({parameter.defaultValue});
    }
    return source;
}

// Text that is borrowed follows the signature of the object that lends it.
bool isOwnText(const EntryReading& entry) {
    return entry.origin != python::Documentation::Borrowed &&
           entry.origin != python::Documentation::Inherited;
}

// A method whose heading cannot be read is no entry, so its list would seem to be its class's.
Index endOfOwnList(const Description& described) {
    static const QRegularExpression call(R"(\A[\w .]+\(.*\))");
    for (const Block& block : described.blocks | std::views::drop(1)) {
        if (block.node.kind == Kind::Title && block.isOwn() && block.node.plainText().contains(u'(') &&
            call.match(block.node.plainText()).hasMatch())
            return block.range.begin;
    }
    return described.text.size();
}

bool isWord(const QString& text) {
    return !text.isEmpty() && std::ranges::all_of(text, [](QChar each) {
        return each == u'_' || (each.unicode() < 128 && each.isLetterOrNumber());
    });
}

// Empty for a line of prose that is indented as a parameter is. Other rules report such lines.
QString nameOfListed(const ListedParameter& listed, const QList<ListedParameter>& all) {
    static const QRegularExpression name(R"(\A[*\\]*([\w.]+)(?: ?\(| - |\z))",
                                         QRegularExpression::UseUnicodePropertiesOption);
    const bool isProse = std::ranges::any_of(all, [&](const ListedParameter& each) {
        return each.whole == listed.whole && each.name.contains(u' ') && !name.match(each.name).hasMatch() &&
               !listed.name.contains(u'(');
    });
    return isProse ? QString() : isWord(listed.name) ? listed.name : name.match(listed.name).captured(1);
}

} // namespace

const SeenParameter* ParameterSource::find(const QString& name) const {
    const auto found = std::ranges::find(parameters, name, &SeenParameter::name);
    return found == parameters.end() ? nullptr : &*found;
}

QString ParameterSource::title() const {
    if (kind != List)
        return kind == Code ? Tr::tr("the code") : Tr::tr("the page's signature");
    return language == Language::Chinese ? Tr::tr("the Chinese list") : Tr::tr("the docstring");
}

std::optional<ParameterSource> writtenSignatureOf(const EntryReading& entry) {
    const Description& described = entry.described.chinese;
    const QString& written = entry.entry.signature;
    const bool hasBrackets = written.contains(u'(') || written.contains(u'（');
    if (described.blocks.isEmpty() || (!hasBrackets && !entry.code))
        return {};
    const Range line = described.blocks.first().node.place.range;
    ParameterSource source =
        sourceOf(python::readSignature(written),
                 {ParameterSource::Signature, Language::Chinese, described.document, line});
    const QStringView text = line.of(described.text);
    Index from = std::max<Index>(text.indexOf(u'('), 0);
    for (SeenParameter& parameter : source.parameters) {
        // Each is looked for after the one before, and its default after it.
        const auto next = [&](const QString& wanted) {
            const Index at = text.indexOf(wanted, from);
            from = at < 0 ? from : at + wanted.size();
            return at < 0 ? line : Range{line.begin + at, line.begin + from};
        };
        parameter.range = next(parameter.name);
        parameter.typeRange = parameter.type.isEmpty() ? parameter.range : next(parameter.type);
        for (StatedDefault& stated : parameter.defaults)
            stated.range = next(stated.value);
    }
    // What is not a name means that this is no signature that can be compared.
    const bool isReadable = std::ranges::all_of(source.parameters, isWord, &SeenParameter::name);
    return isReadable ? std::optional(source) : std::nullopt;
}

static std::optional<ParameterSource> listOf(const EntryReading& entry, Language language) {
    const Description& described = entry.described[language];
    if (described.parameters.isEmpty())
        return {};
    const Block* heading = described.headingOf(described.parameters.first().role);
    const Range fallback = heading && heading->isOwn() ? heading->range
                           : described.blocks.first().isOwn()
                               ? firstLineOf(described.text, described.blocks.first().range)
                               : Range();
    ParameterSource source{ParameterSource::List, language, described.document, fallback};
    const Index end = endOfOwnList(described);
    QList<Index> headings;
    for (const Block& block : described.blocks) {
        if (block.type == Block::Heading && block.isOwn() && block.role == u"parameters")
            headings.append(block.range.begin);
    }
    const Index firstSection = headings.isEmpty() ? 0 : 1;
    for (const ListedParameter& listed : described.parameters) {
        const QString name = nameOfListed(listed, described.parameters);
        if (!name.isEmpty() && name != u"self" && (listed.isIncluded || listed.whole.begin < end))
            source.parameters.append({name, false, listed.type, listed.defaults, listed.saysOptional,
                                      listed.isIncluded ? fallback : listed.nameRange,
                                      listed.isIncluded ? fallback : listed.typeRange,
                                      listed.role == u"keywords" ? -1
                                      : listed.isIncluded
                                          ? 0
                                          : std::ranges::lower_bound(headings, listed.whole.begin) -
                                                headings.begin() - firstSection});
    }
    return source.parameters.isEmpty() ? std::nullopt : std::optional(source);
}

ParameterSources ParameterSources::of(const PageReading& page) {
    ParameterSources sources;
    for (const EntryReading& entry : page.entries) {
        const auto signature = writtenSignatureOf(entry);
        const auto chinese = listOf(entry, Language::Chinese);
        const auto english = listOf(entry, Language::English);
        for (const auto& own : {signature, chinese, english}) {
            if (own)
                sources.written.emplace_back(&entry, *own);
        }
        const auto authority = entry.code ? sourceOf(*entry.code, {}) : signature;
        for (const auto& own : {entry.code ? signature : std::nullopt, chinese,
                                entry.code && isOwnText(entry) ? english : std::nullopt}) {
            if (own && authority)
                sources.withSignature.append({&entry, *own, *authority});
        }
        if (chinese && english && isOwnText(entry))
            sources.betweenLists.append({&entry, *chinese, *english});
    }
    return sources;
}

Problem& reportOn(Check& check, const ParameterComparison& comparison, Range range, const QString& message) {
    return check.report(comparison.own.document, range, message, comparison.entry->entry.name);
}

void offerSync(const Check& check, Problem& problem, const ParameterComparison& comparison) {
    const bool isSignature = comparison.own.kind == ParameterSource::Signature;
    if (!comparison.sync)
        comparison.sync = isSignature ? syncedSignature(check.project.settings, *comparison.entry)
                                      : syncedList(check.project, *comparison.entry, comparison.own.language);
    const Changes& changes = *comparison.sync;
    if (!changes.isEmpty())
        problem.fixes.append({isSignature ? Tr::tr("Rewrite the signature from the code")
                                          : Tr::tr("Sync the list with the signature"),
                              changes});
}

} // namespace diglot
