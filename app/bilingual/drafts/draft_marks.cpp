#include "bilingual/drafts/draft_marks.h"

#include "bilingual/block_content.h"
#include "bilingual/catalogues/drafted_messages.h"
#include "bilingual/drafts/records.h"
#include "storage/toml_document.h"
#include "text/word_diff.h"

namespace diglot {
namespace {

constexpr int markVersion = 1;

Result<DraftMark> readMark(const ProjectFiles& files, const QString& path) {
    const auto text = files.text(path);
    const auto file = text ? TomlDocument::parse(*text, path, markVersion) : text.failure();
    if (!file)
        return file.failure();
    const auto value = [&file](const char* key) { return file->values.value(key).toString(); };
    if (value("text").isEmpty() || (value("language") != u"zh" && value("language") != u"en"))
        return Failure{path, Tr::tr("The mark of a draft needs its “language” and its “text”.")};
    return DraftMark{value("language") == u"zh" ? Language::Chinese : Language::English, value("text"),
                     value("occurrence").toLongLong(), value("source"), value("replaced")};
}

QString spaceless(QString wording) {
    return wording.remove(u' ');
}

/// The prose of one language of a page, in all its documents.
class MarkableBlocks {
public:
    MarkableBlocks(const PageReading& page, Language language) {
        for (const Reading* reading : page.documents()) {
            for (Index number = 0; reading->language == language && number < reading->blocks.size();
                 ++number) {
                const Block& block = reading->blocks[number];
                if (!block.isOwn() || !block.isProse())
                    continue;
                byWords_[spaceless(wordingOf(block))].append(all_.size());
                all_.append({reading->id, block.range, number, wordingOf(block)});
            }
        }
    }

    Index occurrenceOf(const MarkedDraft& draft) const {
        const QList<Index> same = byWords_.value(spaceless(draft.mark.text));
        const auto own = std::ranges::find_if(same, [&](Index at) {
            return all_[at].document == draft.document && all_[at].number == draft.number;
        });
        return own == same.end() ? 0 : own - same.begin();
    }

    /// Of several with its words, it takes the free one that is nearest to its own turn.
    bool placeByWords(MarkedDraft& draft) {
        const QList<Index> same = byWords_.value(spaceless(draft.mark.text));
        const Index turn = std::clamp<Index>(draft.mark.occurrence, 0, same.size());
        for (Index step = 0; step <= same.size(); ++step) {
            for (const Index at : {same.value(turn - step, -1), same.value(turn + step, -1)}) {
                if (at >= 0 && !all_[at].isTaken)
                    return take(at, draft);
            }
        }
        return false;
    }

    bool placeByLikeness(MarkedDraft& draft) {
        constexpr double leastLikeness = 0.6;
        if (!draft.mark.replaced.isEmpty() && byWords_.contains(spaceless(draft.mark.replaced)))
            return false;
        const QStringList words = wordsOf(draft.mark.text);
        const Index size = draft.mark.text.size();
        Index best = -1;
        double most = leastLikeness;
        for (Index at = 0; at < all_.size(); ++at) {
            const QString& wording = all_[at].wording;
            if (all_[at].isTaken || wording.size() > 3 * size || size > 3 * wording.size())
                continue;
            if (const double alike = likeness(words, wordsOf(wording)); alike > most) {
                best = at;
                most = alike;
            }
        }
        return best >= 0 && take(best, draft);
    }

private:
    struct Markable {
        DocumentId document;
        Range range;
        Index number;
        QString wording;
        bool isTaken = false;
    };

    bool take(Index at, MarkedDraft& draft) {
        all_[at].isTaken = true;
        draft.document = all_[at].document;
        draft.range = all_[at].range;
        draft.number = all_[at].number;
        return true;
    }

    QList<Markable> all_;
    QHash<QString, QList<Index>> byWords_;
};

} // namespace

QString DraftMark::fileText() const {
    QString file = u"version = %1\nlanguage = %2\ntext = %3\n"_s.arg(
        QString::number(markVersion), tomlString(languageCode(language)), tomlString(text));
    if (occurrence > 0)
        file += u"occurrence = %1\n"_s.arg(occurrence);
    if (!source.isEmpty())
        file += "source = " + tomlString(source) + u'\n';
    if (!replaced.isEmpty())
        file += "replaced = " + tomlString(replaced) + u'\n';
    return file;
}

DraftMarks DraftMarks::of(const Project& project, const PageReading& page) {
    DraftMarks marks;
    if (page.page.kind == Page::Catalogue) {
        for (const Reading* reading : page.documents()) {
            if (const auto translation = page.translations.value(reading->id))
                marks.drafts += draftedMessages(*reading, *translation);
        }
        return marks;
    }
    PerLanguage<QList<MarkedDraft>> stored;
    for (const QString& holder : recordHoldersOf(project.pages, page.page)) {
        for (const QString& path : recordsIn(project.files, draftFolderOf(holder))) {
            if (const auto mark = readMark(project.files, path))
                stored[mark->language].append({{}, {}, -1, path, *mark});
            else
                marks.failures.append(mark.failure());
        }
    }
    for (const Language language : bothLanguages) {
        if (stored[language].isEmpty())
            continue;
        MarkableBlocks blocks(page, language);
        for (MarkedDraft& draft : stored[language])
            blocks.placeByWords(draft);
        // A docstring that is out of reach here may still hold the draft.
        const bool isAllRead =
            language == Language::Chinese || std::ranges::all_of(page.entries, [](const EntryReading& entry) {
                return bool(entry.docstring);
            });
        for (MarkedDraft& draft : stored[language]) {
            if (draft.number >= 0 || blocks.placeByLikeness(draft))
                marks.drafts.append(draft);
            else if (isAllRead)
                marks.spent.append(draft.path);
        }
    }
    return marks;
}

QList<DraftMark> marksUnder(const ProjectFiles& files, const QString& document) {
    QList<DraftMark> marks;
    for (const QString& path : recordsIn(files, draftFolderOf(document))) {
        if (const auto mark = readMark(files, path))
            marks.append(*mark);
    }
    return marks;
}

void fileMarks(const PageReading& page, QList<MarkedDraft>& drafts) {
    for (const Language language : bothLanguages) {
        const MarkableBlocks blocks(page, language);
        for (MarkedDraft& draft : drafts) {
            if (draft.mark.language != language)
                continue;
            draft.mark.occurrence = blocks.occurrenceOf(draft);
            draft.path = recordPath(draftFolderOf(page.page.nearestFile(language)), draft.mark.fileText());
        }
    }
}

} // namespace diglot
