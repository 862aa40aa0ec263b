#include "containers/catalogues/catalogue.h"

#include "text/limits.h"
#include "text/tr.h"

namespace diglot {
namespace {

// The character that a backslash and `letter` stand for. Sphinx knows only these, and leaves the others.
QChar escapedBy(QChar letter) {
    const Index at = QStringView(u"ntr\\\"").indexOf(letter);
    return at < 0 ? QChar() : QChar(u"\n\t\r\\\""[at]);
}

// Sphinx drops the first and the last character of a string, whether they are quotes or not.
QStringView insideQuotes(QStringView string) {
    return string.size() < 2 ? QStringView() : string.sliced(1, string.size() - 2);
}

class Scanner {
public:
    explicit Scanner(const QString& text) { catalogue.text = text; }

    void readLine(QStringView whole) {
        const QStringView line = whole.trimmed();
        if (line.isEmpty())
            return;
        lineStart_ = offsetOf(whole);
        lineEnd_ = std::min(lineStart_ + whole.size() + 1, catalogue.text.size());
        const bool isObsolete = line.startsWith(u"#~") && !line.startsWith(u"#~|");
        const QStringView rest = isObsolete ? line.sliced(2).trimmed() : line;
        if (rest.startsWith(u'#') || rest.isEmpty())
            readComment(line);
        else if (rest.startsWith(u'"') && string_)
            readString(rest);
        else if (!readKeyword(rest, isObsolete))
            note(rest, Tr::tr("This line is not in quotes, so Sphinx leaves it out."), true);
    }

    void finishEntry() {
        if (!hasId_)
            return;
        if (entry_.translationLines.isEmpty() && !entry_.isSpecial)
            catalogue.flaws.append({entry_.idLines, Tr::tr("This message has no msgstr.")});
        if (entry_.isOfPages())
            enter();
        catalogue.entries.append(std::exchange(entry_, {}));
        hasId_ = isBegun_ = false;
        string_ = nullptr;
    }

    Catalogue catalogue;

private:
    Index offsetOf(QStringView part) const { return part.data() - catalogue.text.constData(); }

    void note(QStringView part, const QString& message, bool losesText) {
        if (catalogue.flaws.size() < maxProblems)
            catalogue.flaws.append({{offsetOf(part), offsetOf(part) + part.size()}, message});
        entry_.isDamaged |= losesText && hasId_;
    }

    void enter() {
        const Index known = catalogue.find(entry_.id);
        if (known < 0 || (catalogue.entries[known].isObsolete && !entry_.isObsolete)) {
            catalogue.numbers.insert(entry_.id, catalogue.entries.size());
        } else if (!entry_.isObsolete) {
            note(entry_.idLines.of(catalogue.text),
                 Tr::tr("This message is defined a second time. Sphinx uses the first translation."), false);
            // Sphinx gives the first the flags of both, so no edit of the first alone would be published.
            CatalogueEntry& first = catalogue.entries[known];
            first.isFuzzy |= entry_.isFuzzy;
            first.isDamaged |= entry_.isFuzzy;
        }
    }

    void takeLine() {
        if (!std::exchange(isBegun_, true))
            entry_.range.begin = lineStart_;
        entry_.range.end = lineEnd_;
    }

    void readComment(QStringView line) {
        finishEntry();
        takeLine();
        if (line.startsWith(u"#,")) {
            for (const QStringView flag : line.sliced(2).tokenize(u','))
                entry_.isFuzzy |= flag.trimmed() == u"fuzzy";
        } else if (line.startsWith(u"#|") || line.startsWith(u"#~|")) {
            QStringView rest = line.sliced(line.indexOf(u'|') + 1).trimmed();
            if (!rest.startsWith(u'"')) {
                isInEarlierId_ = rest.startsWith(u"msgid ");
                rest = rest.mid(rest.indexOf(u' ') + 1).trimmed();
            }
            if (isInEarlierId_)
                unescape(insideQuotes(rest), entry_.earlier);
        }
    }

    bool readKeyword(QStringView line, bool isObsolete) {
        const Index size = line.indexOf(u' ');
        const QStringView keyword = line.left(size);
        const bool opens = keyword == u"msgid" || keyword == u"msgctxt";
        const bool isPlural = keyword == u"msgid_plural" || keyword.startsWith(u"msgstr[");
        if (size < 0 || !(opens || (hasId_ && (isPlural || keyword == u"msgstr"))))
            return false;
        if (opens)
            finishEntry();
        entry_.isObsolete = isObsolete;
        entry_.isSpecial |= isPlural || keyword == u"msgctxt";
        hasId_ |= keyword == u"msgid";
        const bool isRepeated = keyword == u"msgstr" && !entry_.translationLines.isEmpty();
        if (isRepeated)
            note(line, Tr::tr("This message has a second msgstr."), true);
        unused_.clear();
        std::tie(string_, lines_) = keyword == u"msgid" ? std::pair(&entry_.id, &entry_.idLines)
                                    : keyword == u"msgstr" && !isRepeated
                                        ? std::pair(&entry_.translation, &entry_.translationLines)
                                        : std::pair(&unused_, &unusedLines_);
        lines_->begin = offsetOf(line);
        readString(line.sliced(size).trimmed());
        return true;
    }

    void readString(QStringView string) {
        takeLine();
        lines_->end = offsetOf(string) + string.size();
        const bool isValid = unescape(insideQuotes(string), *string_);
        if (string.size() < 2 || !string.startsWith(u'"') || !string.endsWith(u'"'))
            note(string, Tr::tr("A quote is missing, so Sphinx loses a character of this line."), true);
        else if (!isValid)
            note(string, Tr::tr("A quote or a backslash in this line needs a backslash before it."), false);
    }

    // False if gettext would reject it.
    static bool unescape(QStringView spelled, QString& value) {
        if (!spelled.contains(u'\\') && !spelled.contains(u'"'))
            return value.append(spelled), true;
        bool isValid = true;
        for (Index at = 0; at < spelled.size(); ++at) {
            const QChar next = spelled[at] == u'\\' && at + 1 < spelled.size() ? spelled[at + 1] : QChar();
            const QChar escaped = escapedBy(next);
            isValid &= spelled[at] != u'"' && (spelled[at] != u'\\' || !escaped.isNull() ||
                                               QStringView(u"abfvx01234567").contains(next));
            value.append(escaped.isNull() ? spelled[at] : escaped);
            at += escaped.isNull() ? 0 : 1;
        }
        return isValid;
    }

    CatalogueEntry entry_;
    bool isBegun_ = false;
    bool hasId_ = false;
    bool isInEarlierId_ = false;
    /// What a line that is only a string continues.
    QString* string_ = nullptr;
    Range* lines_ = nullptr;
    QString unused_;
    Range unusedLines_;
    Index lineStart_ = 0;
    Index lineEnd_ = 0;
};

// Where each character of the translation is spelled, and then where the last string closes.
QList<Index> spellingOf(const QString& text, const CatalogueEntry& entry) {
    QList<Index> offsets;
    for (QStringView line : entry.translationLines.of(text).tokenize(u'\n')) {
        const QStringView spelled = insideQuotes(line.mid(std::max<Index>(line.indexOf(u'"'), 0)).trimmed());
        for (Index at = 0; at < spelled.size(); ++at) {
            offsets.append(spelled.data() - text.constData() + at);
            at += spelled[at] == u'\\' && at + 1 < spelled.size() && !escapedBy(spelled[at + 1]).isNull() ? 1
                                                                                                          : 0;
        }
    }
    return offsets << (entry.translationLines.isEmpty() ? entry.idLines.begin
                                                        : entry.translationLines.end - 1);
}

} // namespace

Result<Catalogue> Catalogue::scan(const QString& path, const QString& text) {
    Scanner scanner(text);
    Index number = 0;
    for (const QStringView line : QStringView(scanner.catalogue.text).tokenize(u'\n')) {
        ++number;
        if (line.startsWith(u"<<<<<<< "))
            return Failure{path, Tr::tr("The file has a merge conflict. Resolve it first."), number};
        if (scanner.catalogue.entries.size() >= maxCatalogueEntries)
            return Failure{path, Tr::tr("The catalogue has more than %1 messages.").arg(maxCatalogueEntries),
                           number};
        scanner.readLine(line);
    }
    scanner.finishEntry();
    Catalogue& catalogue = scanner.catalogue;
    if (catalogue.entries.isEmpty() && !catalogue.flaws.isEmpty())
        return Failure{path, Tr::tr("This is not a gettext catalogue: it has no msgid."),
                       QStringView(text).first(catalogue.flaws.first().range.begin).count(u'\n') + 1};
    if (const CatalogueEntry first = catalogue.entries.value(0);
        !catalogue.entries.isEmpty() && (!first.id.isEmpty() || !first.translation.contains(u"charset=")))
        catalogue.flaws.prepend(
            {first.idLines,
             Tr::tr("The catalogue has no header that names its charset, so gettext’s tools reject it.")});
    return std::move(catalogue);
}

QStringList Catalogue::locationsOf(const CatalogueEntry& entry) const {
    QStringList words;
    for (const QStringView line : Range{entry.range.begin, entry.idLines.begin}.of(text).tokenize(u'\n')) {
        if (line.startsWith(u"#:"))
            words += line.sliced(2).toString().split(u' ', Qt::SkipEmptyParts);
    }
    return words;
}

QList<Index> Catalogue::entriesAt(const QString& name) const {
    std::call_once(places->once, [this] {
        for (Index number = 0; number < entries.size(); ++number) {
            const QStringView comments =
                Range{entries[number].range.begin, entries[number].idLines.begin}.of(text);
            if (!comments.contains(u"#:"))
                places->entries[{}].append(number);
            for (const QStringView line : comments.tokenize(u'\n')) {
                for (const QStringView word : (line.startsWith(u"#:") ? line.sliced(2) : QStringView())
                                                  .tokenize(u' ', Qt::SkipEmptyParts)) {
                    const QStringView place = word.left(word.indexOf(u':'));
                    places->entries[place.sliced(place.lastIndexOf(u'/') + 1)].append(number);
                }
            }
        }
    });
    return places->entries.value(name);
}

Index Catalogue::offsetOf(const CatalogueEntry& entry, Index inTranslation) const {
    const QList<Index> offsets = spellingOf(text, entry);
    return offsets[std::clamp<Index>(inTranslation, 0, offsets.size() - 1)];
}

Index Catalogue::offsetIn(const CatalogueEntry& entry, Index inText) const {
    const QList<Index> offsets = spellingOf(text, entry);
    return std::min<Index>(std::ranges::lower_bound(offsets, inText) - offsets.begin(),
                           entry.translation.size());
}

} // namespace diglot
