#include "containers/catalogues/catalogue_draft.h"

#include "text/line_index.h"

namespace diglot {

const Wrapping& CatalogueDraft::wrapping() {
    return wrapping_ ? *wrapping_ : wrapping_.emplace(Wrapping::of(*catalogue_));
}

// Flags come after the other comments, and the earlier message last, as gettext writes them.
QString CatalogueDraft::commentsOf(const CatalogueEntry& entry, const Wording& wording, bool keepsOrigin) {
    const Range comments{entry.range.begin, lineAt(catalogue_->text, entry.idLines.begin).begin};
    QString kept;
    bool hasFlags = false;
    const QList<QStringView> lines = comments.of(catalogue_->text).split(u'\n');
    for (const QStringView line : lines.first(lines.size() - 1)) {
        const QStringView start = line.trimmed().left(3);
        if (start.startsWith(u"#|") || start == u"#~|" ||
            (!keepsOrigin && (start.startsWith(u"#:") || start.startsWith(u"#."))))
            continue;
        if (!start.startsWith(u"#,")) {
            kept += line + u"\n"_s;
            continue;
        }
        QStringList flags = line.trimmed().sliced(2).toString().remove(u' ').split(u',', Qt::SkipEmptyParts);
        const bool wasFuzzy = flags.removeAll("fuzzy") > 0;
        if (wording.earlier && !std::exchange(hasFlags, true))
            flags.prepend("fuzzy");
        if (!flags.isEmpty())
            kept += (wasFuzzy || wording.earlier ? "#, " + flags.join(", ") : line.toString()) + u'\n';
    }
    if (wording.earlier && !hasFlags)
        kept += "#, fuzzy\n";
    if (wording.earlier && !wording.earlier->isEmpty())
        kept += wrapping().spell(u"msgid", *wording.earlier, u"#| ") + u'\n';
    return kept;
}

void CatalogueDraft::rewrite(Index entry, const Wording& wording) {
    const CatalogueEntry& old = catalogue_->entries[entry];
    const auto spelled = [&](QStringView keyword, const QString& value, const QString& before, Range lines) {
        const QStringView written = lines.of(catalogue_->text);
        if (value == before && !old.isObsolete && !written.isEmpty())
            return written.toString();
        // A string that someone has left on one long line stays on one.
        const bool isUnwrapped =
            !written.contains(u'\n') && written.size() > wrapping().width + keyword.size();
        return (isUnwrapped ? Wrapping{0} : wrapping()).spell(keyword, value);
    };
    const Index end = std::max(old.idLines.end, old.translationLines.end);
    const bool hasGap = !old.isObsolete && old.translationLines.begin > old.idLines.end;
    const Range gap{old.idLines.end, old.translationLines.begin};
    changes_[{entry, own}] = {
        {old.range.begin, end},
        commentsOf(old, wording, true) + spelled(u"msgid", wording.id, old.id, old.idLines) +
            (hasGap ? gap.of(catalogue_->text).toString() : u"\n"_s) +
            spelled(u"msgstr", wording.translation, old.translation, old.translationLines)};
}

// It goes in before the entry's own line end, so that a file without a last one stays so.
void CatalogueDraft::insertAfter(Index entry, Index rank, const QString& lines) {
    const QString& text = catalogue_->text;
    if (entry < 0) {
        const Index first =
            catalogue_->entries.isEmpty() ? text.size() : catalogue_->entries.first().range.begin;
        changes_[{entry, rank}] = {{first, first},
                                   (first > 0 && text[first - 1] != u'\n' ? "\n" : "") + lines + "\n\n"};
        return;
    }
    const Range range = catalogue_->entries[entry].range;
    const Index end = range.end - (range.of(text).endsWith(u'\n') ? 1 : 0);
    changes_[{entry, rank}] = {{end, end}, "\n\n" + lines};
}

void CatalogueDraft::add(Index entry, Index rank, const Wording& wording, const QStringList& locations,
                         Index model) {
    const QString comments = commentsOf(catalogue_->entries.value(model), wording, false);
    const Index flags = (u'\n' + comments).indexOf(u"\n#,");
    QString origin;
    for (const QString& location : locations)
        origin += "#: " + location + u'\n';
    insertAfter(entry, rank,
                QString(comments).insert(flags < 0 ? comments.size() : flags, origin) +
                    wrapping().spell(u"msgid", wording.id) + u'\n' +
                    wrapping().spell(u"msgstr", wording.translation));
}

void CatalogueDraft::remove(Index entry) {
    const QString& text = catalogue_->text;
    Range range = catalogue_->entries[entry].range;
    range.end -= range.of(text).endsWith(u'\n') ? 1 : 0;
    for (int gap = 0; gap < 2 && range.begin > 0 && text[range.begin - 1] == u'\n'; ++gap)
        --range.begin;
    changes_[{entry, own}] = {range, {}};
}

void CatalogueDraft::makeObsolete(Index entry) {
    const CatalogueEntry& old = catalogue_->entries[entry];
    remove(entry);
    const Wording wording{old.id, old.translation, old.isFuzzy ? std::optional(old.earlier) : std::nullopt};
    QString lines = (u'\n' + commentsOf(old, wording, false)).replace("\n#| ", "\n#~| ").mid(1);
    lines += wrapping().spell(u"msgid", old.id, u"#~ ") + u'\n' +
             wrapping().spell(u"msgstr", old.translation, u"#~ ");
    insertAfter(catalogue_->entries.size() - 1, std::numeric_limits<Index>::max() / 2 + entry, lines);
}

QString CatalogueDraft::text() const {
    const QStringView before = catalogue_->text;
    QString after;
    after.reserve(offsetNow(before.size()) + 1);
    Index copied = 0;
    for (const auto& [key, change] : changes_) {
        after.append(Range{copied, std::max(change.range.begin, copied)}.of(before)).append(change.text);
        copied = std::max(copied, change.range.end);
    }
    return after.append(before.sliced(copied));
}

Index CatalogueDraft::offsetNow(Index offset) const {
    Index growth = 0;
    for (const auto& [key, change] : changes_) {
        if (offset <= change.range.begin)
            break;
        if (offset < change.range.end)
            return change.range.begin + growth + std::min(offset - change.range.begin, change.text.size());
        growth += change.text.size() - change.range.size();
    }
    return offset + growth;
}

Index CatalogueDraft::offsetBefore(Index offset) const {
    for (const auto& [key, change] : changes_) {
        if (offset <= change.range.begin)
            break;
        if (offset < change.range.begin + change.text.size())
            return std::min(offset, change.range.end);
        offset -= change.text.size() - change.range.size();
    }
    return offset;
}

// It has the fields that `msgfmt --check` asks for. The date is gettext's placeholder, so that the same pages
// give the same file: with an empty one, Sphinx would read nothing of the catalogue.
QString catalogueHeader(const QString& projectName, const QString& language) {
    const QStringList fields{"Project-Id-Version: " +
                                 (projectName.isEmpty() ? u"documentation"_s : projectName.simplified()),
                             "PO-Revision-Date: YEAR-MO-DA HO:MI+ZONE",
                             "Last-Translator: ",
                             "Language-Team: ",
                             "Language: " + language,
                             "MIME-Version: 1.0",
                             "Content-Type: text/plain; charset=UTF-8",
                             "Content-Transfer-Encoding: 8bit"};
    return "msgid \"\"\n" + Wrapping{0}.spell(u"msgstr", fields.join(u'\n') + u'\n') + u'\n';
}

} // namespace diglot
