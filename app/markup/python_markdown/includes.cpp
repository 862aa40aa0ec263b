// The lines that stand for other files: pymdownx.snippets, markdown-include and include-markdown.
#include "markup/python_markdown/stages.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot::python_markdown {
namespace {

struct SectionMark {
    QString name;
    bool isStart = false;
};

std::optional<SectionMark> sectionMarkOf(QStringView line) {
    static const QRegularExpression mark(
        R"((?<![;-])-++8<-++[ \t]++\[[ \t]*+(start|end)[ \t]*+:[ \t]*+([a-z][\w-]*+)[ \t]*+\])",
        QRegularExpression::CaseInsensitiveOption);
    const auto match = line.contains(u"8<") ? mark.matchView(line) : QRegularExpressionMatch();
    if (!match.hasMatch())
        return {};
    return SectionMark{match.captured(2), match.captured(1).toLower() == u"start"};
}

std::optional<Rows> sectionOf(const Rows& file, const QString& name) {
    const auto isNamed = [&name](const Row& row) {
        return sectionMarkOf(row.text()).value_or(SectionMark()).name == name;
    };
    const auto start = std::ranges::find_if(file, isNamed);
    if (start == file.end() || !sectionMarkOf(start->text())->isStart)
        return {};
    return Rows(start + 1, std::find_if(start + 1, file.end(), [&](const Row& row) {
                    return isNamed(row) && !sectionMarkOf(row.text())->isStart;
                }));
}

// `3:8,12:` counts from 1 and includes both ends. A negative number counts from the last line.
Rows linesOf(const Rows& file, const QString& selection) {
    Rows chosen;
    for (const QString& span : selection.split(u',').mid(0, maxNesting)) {
        const Index first = span.section(u':', 0, 0).toInt();
        const QString written = span.section(u':', 1, 1);
        const Index last = written.isEmpty() ? file.size() : written.toInt();
        const Index begin = std::clamp<Index>(first < 0 ? file.size() + first : first - 1, 0, file.size());
        const Index end = std::clamp<Index>(last < 0 ? file.size() + 1 + last : last, begin, file.size());
        chosen += file.sliced(begin, end - begin);
    }
    return chosen;
}

Rows withoutSharedIndent(const Rows& rows) {
    Index shared = std::numeric_limits<Index>::max();
    for (const Row& row : rows)
        shared = row.isBlank() ? shared : std::min(shared, row.indent());
    return dedented(rows, shared);
}

class Includer {
public:
    explicit Includer(Reading& reading) : reading_(reading), extensions_(reading.extensions) {}

    void add(const Rows& rows) {
        static const QRegularExpression scissors(R"-(\A *+(;*+)(-++8<-++)(?: ++(?|"(.+)"|'(.+)'))?\z)-");
        const bool hasSnippets = extensions_.has("pymdownx.snippets");
        bool isInList = false;
        for (Index at = 0; at < rows.size(); ++at) {
            const Row& row = rows[at];
            const bool mayCut = hasSnippets && row.text().contains(u"8<");
            const auto match = mayCut ? scissors.matchView(row.text()) : QRegularExpressionMatch();
            if (match.capturedLength(1) > 0) {
                addUnescaped(row, match.capturedStart(1));
            } else if (match.hasMatch()) {
                reading_.mark(row, match.capturedView(2), Mark::Keyword);
                if (!match.hasCaptured(3))
                    isInList = !isInList;
                else if (!isInList)
                    addSnippet(row, match.capturedView(3).trimmed());
            } else if (isInList && !row.isBlank()) {
                addSnippet(row, row.text().trimmed());
            } else if (const Index taken = addByPlugin(RowSpan(rows).subspan(at))) {
                at += taken - 1;
            } else if (!mayCut || !sectionMarkOf(row.text())) {
                result.append(row);
            }
        }
    }

    Rows result;

private:
    void addUnescaped(const Row& row, Index semicolon) {
        rst::Source source = *row.line.source;
        source.mapped = {};
        const Range span = row.line.span();
        source.mapped.append(row.line.source->mapped, {span.begin, span.begin + semicolon});
        source.mapped.append(row.line.source->mapped, {span.begin + semicolon + 1, span.end});
        result += rowsOf(reading_.context.linesOf(source));
    }

    void addSnippet(const Row& row, QStringView written) {
        static const QRegularExpression parts(R"(\A([^:]*+)(?::([-0-9:,]*+)|:([a-zA-Z][\w-]*+))?\z)");
        const auto match = parts.matchView(written);
        // An address on the web is not fetched, and a semicolon puts a line out of use.
        if (!match.hasMatch() || written.startsWith(u';'))
            return;
        reading_.mark(row, written, Mark::Argument);
        QStringList paths = extensions_.option("pymdownx.snippets", "base_path").toStringList();
        for (QString& base : paths)
            base = joinPath(base, "./" + match.captured(1).trimmed());
        const Place place = row.placeOf(written);
        const auto file = read(paths.isEmpty() ? QStringList{match.captured(1)} : paths, row, place);
        if (!file)
            return;
        std::optional<Rows> rows = match.hasCaptured(3)   ? sectionOf(*file, match.captured(3))
                                   : match.hasCaptured(2) ? linesOf(*file, match.captured(2))
                                                          : *file;
        if (!rows)
            return report(place, Tr::tr("%1 has no section “%2”.").arg(match.captured(1), match.captured(3)));
        if (match.lastCapturedIndex() > 1 &&
            extensions_.isOn("pymdownx.snippets", "dedent_subsections", false))
            rows = withoutSharedIndent(*rows);
        addIndented(*rows, row.indent());
    }

    // Gives the number of rows that it took.
    Index addByPlugin(RowSpan rows) {
        static const QRegularExpression braced(R"(\A\{![>-]? *+([^!\s]++) *+(?:\[ln:([-\d,]++)\])? *+!\}\z)");
        static const QRegularExpression tag(R"-(\A\{%-?\s*+include(?:-markdown)?\s++["']([^"'\n]++)["'])-");
        const Row& row = rows.front();
        const QStringView text = row.text().trimmed();
        if (text.startsWith(u"{!")) {
            const QString name = extensions_.has("mdx_include") ? "mdx_include" : "markdown_include.include";
            const auto match = braced.matchView(text);
            if (!match.hasMatch() || !extensions_.has(name))
                return 0;
            const QString base =
                joinPath(reading_.context.options.settings.extensions["config:folder"].toString(),
                         extensions_.option(name, "base_path").toString());
            reading_.mark(row, text, Mark::Keyword);
            QStringList spans = match.captured(2).split(u',');
            for (QString& span : spans)
                span = span.contains(u'-') ? span.replace(u'-', u':') : span + u':' + span;
            if (const auto file = read({joinPath(base, match.captured(1))}, row, row.place()))
                addIndented(linesOf(*file, spans.join(u',')), row.indent());
            return 1;
        }
        if (!text.startsWith(u"{%") || !extensions_.has("plugin:include-markdown"))
            return 0;
        constexpr size_t longestTag = 16;
        rows = rows.first(std::min(rows.size(), longestTag));
        const auto last =
            std::ranges::find_if(rows, [](const Row& each) { return each.text().contains(u"%}"); });
        const QString whole = last == rows.end() ? QString() : textOf({rows.begin(), last + 1}).trimmed();
        const auto match = tag.match(whole);
        if (!match.hasMatch() || !whole.endsWith(u"%}") || match.captured(1).contains(u'*') ||
            match.captured(1).contains(u"://"))
            return 0;
        const Place place = placeOf({rows.begin(), last + 1});
        reading_.context.mark(place, Mark::Keyword);
        const QString page = reading_.context.tree.documents[row.line.source->document].path;
        const QString path = match.captured(1);
        if (const auto file = read(
                {joinPath(path.startsWith(u'.') ? folderOf(page) : reading_.context.options.docsRoot, path)},
                row, place))
            addIndented(between(*file, whole), row.indent());
        return last + 1 - rows.begin();
    }

    static Rows between(const Rows& file, const QString& tag) {
        const auto find = [&](const QString& option, Rows::const_iterator from,
                              Rows::const_iterator otherwise) {
            const QString text =
                QRegularExpression("\\s" + option + R"-(=(?|"([^"]*)"|'([^']*)'))-").match(tag).captured(1);
            const auto found =
                std::find_if(from, file.end(), [&text](const Row& row) { return row.text().contains(text); });
            return text.isEmpty() || found == file.end() ? otherwise : found + (option == u"start" ? 1 : 0);
        };
        const auto begin = find("start", file.begin(), file.begin());
        return {begin, find("end", begin, file.end())};
    }

    // The first of the paths that can be read. A file that includes itself gives nothing the second time.
    std::optional<Rows> read(const QStringList& paths, const Row& row, Place place) {
        std::optional<Failure> failure;
        for (const QString& path : paths) {
            if (!files_.contains(path)) {
                const auto source = reading_.context.readIncludedFile(path, *row.line.source);
                if (!source) {
                    failure = failure.value_or(source.failure());
                    continue;
                }
                Rows& rows = files_[path] = rowsOf(reading_.context.linesOf(*source, tabWidth));
                if (source->text().endsWith(u'\n'))
                    rows.append(rows.last().from(rows.last().text().size()));
            }
            const Rows& rows = files_[path];
            if (!rows.isEmpty() && open_.contains(rows.first().line.source->document))
                return {};
            // A part of a file costs a look at all of it.
            if (spend(rows.isEmpty() ? 0 : rows.first().line.source->text().size() / 8) &&
                open_.size() < maxNesting)
                return rows;
            report(place, Tr::tr("The page includes too much, so this is left out."));
            return {};
        }
        report(place, failure->message());
        return {};
    }

    bool spend(Index size) { return (spent_ += size) <= maxIncludedSize; }

    void addIndented(const Rows& rows, Index indent) {
        if (rows.isEmpty())
            return;
        rst::Source source{{}, rows.first().line.source->document, rows.first().line.source};
        for (const Row& row : rows) {
            constexpr Index costOfRow = 32;
            if (!spend(costOfRow + indent + row.text().size()))
                break;
            const Range written = row.line.place().range;
            source.mapped.appendStandIn(QString(indent, u' '), {written.begin, written.begin});
            source.mapped.append(row.line.source->mapped, row.line.span());
            source.mapped.appendStandIn(u"\n", {written.end, written.end});
        }
        open_.append(source.document);
        add(rowsOf(reading_.context.linesOf(source)));
        open_.removeLast();
    }

    void report(Place place, const QString& cause) {
        reading_.context.report("include", rst::Level::Warning, place, cause);
    }

    Reading& reading_;
    const Extensions& extensions_;
    QHash<QString, Rows> files_;
    QList<int> open_;
    Index spent_ = 0;
};

} // namespace

Rows withIncludes(Reading& reading, const Rows& rows) {
    Includer includer(reading);
    includer.add(rows);
    return includer.result;
}

} // namespace diglot::python_markdown
