// An element that begins a line is HTML up to its end tag, blank lines or not, unless it asks for Markdown.
#include "markup/python_markdown/html_tags.h"
#include "markup/python_markdown/stages.h"

namespace diglot::python_markdown {
namespace {

class HtmlFinder {
public:
    HtmlFinder(Reading& reading, const Rows& rows) : reading_(reading), rows_(rows) {
        for (const Row& row : rows) {
            starts_.append(text_.size());
            text_ += (row.held < 0 ? row.text().toString() : u"`"_s) + u'\n';
        }
    }

    Rows run() {
        for (Index at = text_.indexOf(u'<'); at >= 0; at = text_.indexOf(u'<', at))
            at = readFrom(at);
        addMarkdown(text_.size());
        return result_;
    }

private:
    enum Mode : quint8 { Blocks, Spans };
    struct Open {
        QString name;
        Mode mode;
    };

    Index rowAt(Index offset) const {
        return std::ranges::upper_bound(starts_, offset) - starts_.begin() - 1;
    }

    bool mayBeginBlock(Index at) const {
        const Index lineBegin = starts_[rowAt(at)];
        const bool followsBlock = copied_ > lineBegin;
        return followsBlock ||
               (at - lineBegin < tabWidth && Range{lineBegin, at}.of(text_).trimmed().isEmpty());
    }

    Index endOfComment(Index at) {
        if (!QStringView(text_).sliced(at).startsWith(u"<!--") || hasUnclosedComment_)
            return -1;
        const Index end = text_.indexOf(u"-->", at + 4);
        hasUnclosedComment_ = end < 0;
        return end < 0 ? -1 : end + 3;
    }

    // Gives where the search goes on.
    Index readFrom(Index at) {
        if (const Index end = mayBeginBlock(at) ? endOfComment(at) : -1; end >= 0)
            return addHtml({at, end});
        const auto tag = HtmlTag::at(text_, at);
        if (!tag)
            return at + 1;
        if (tag->isEnd) {
            const auto open = std::find_if(open_.rbegin(), open_.rend(),
                                           [&tag](const Open& each) { return each.name == tag->name; });
            if (open == open_.rend())
                return tag->range.end;
            const Index remaining = open_.rend() - open - 1;
            addHtml(tag->range);
            open_.resize(remaining);
            return tag->range.end;
        }
        if (!tag->isBlock() || !mayBeginBlock(at))
            return tag->range.end;
        const QString mode = reading_.extensions.markdownInHtml ? tag->markdownMode(text_) : u"0"_s;
        if (tag->isEmpty || mode == u"0" || open_.size() >= maxNesting)
            return addHtml({at, tag->isEmpty ? tag->range.end : endOfElement(*tag)});
        addHtml(tag->range);
        const bool isSpans = mode == u"span" || (mode == u"1" && tag->holdsOnlyText()) ||
                             (!open_.isEmpty() && open_.last().mode == Spans);
        open_.append({tag->name, isSpans ? Spans : Blocks});
        return tag->range.end;
    }

    Index endOfElement(const HtmlTag& start) {
        if (start.name == u"script" || start.name == u"style") {
            const Index end = text_.indexOf("</" + start.name + u'>', start.range.end, Qt::CaseInsensitive);
            return end < 0 ? text_.size() : end + start.name.size() + 3;
        }
        QStringList names{start.name};
        QHash<QString, Index> counts{{start.name, 1}};
        for (Index at = text_.indexOf(u'<', start.range.end); at >= 0; at = text_.indexOf(u'<', at)) {
            const Index commentEnd = endOfComment(at);
            const auto tag = HtmlTag::at(text_, at);
            if (tag && tag->isEnd && counts.value(tag->name) > 0) {
                for (QString closed; closed != tag->name;)
                    --counts[closed = names.takeLast()];
            } else if (tag && tag->isEnd && std::ranges::count(open_, tag->name, &Open::name) > 0) {
                return at;
            } else if (tag && !tag->isEnd && !tag->isEmpty) {
                ++counts[names.emplace_back(tag->name)];
            }
            at = tag ? tag->range.end : std::max(commentEnd, at + 1);
            if (names.isEmpty())
                return at;
        }
        return text_.size();
    }

    Rows rowsIn(Range range) const {
        Rows rows;
        for (Index number = rowAt(range.begin); number < rows_.size() && starts_[number] < range.end;
             ++number) {
            Row row = rows_[number];
            if (row.held < 0) {
                row.line.text = row.text().left(range.end - starts_[number]);
                row = row.from(std::max<Index>(range.begin - starts_[number], 0));
            }
            rows.append(row);
        }
        return rows;
    }

    void addApart(const Row& first, const Nodes& nodes) {
        const Row blank{{first.line.source, first.text().first(0)}};
        result_ << blank << reading_.hold(first.from(first.indent()), {nodes}) << blank;
    }

    void addMarkdown(Index end) {
        Rows rows = copied_ < end ? rowsIn({copied_, end}) : Rows();
        if (open_.isEmpty() || open_.last().mode == Blocks) {
            result_ += rows;
            return;
        }
        rows.removeIf([](const Row& row) { return row.isBlank(); });
        if (Nodes nodes = nodesOf(rows, true); !nodes.isEmpty())
            addApart(rows.first(), nodes);
    }

    // Fenced code is code within HTML too. A node has its place in one document.
    Nodes nodesOf(const Rows& rows, bool isProse) {
        Nodes nodes;
        Rows run;
        const auto finish = [&] {
            if (!run.isEmpty())
                nodes.append(isProse
                                 ? reading_.prose(Kind::Paragraph, run).set("bare")
                                 : Node(Kind::Raw, placeOf(run), textOf(run) + u'\n').set("format", "html"));
            run.clear();
        };
        for (const Row& row : rows) {
            if (row.held >= 0 ||
                (!run.isEmpty() && run.last().line.source->document != row.line.source->document))
                finish();
            if (row.held >= 0)
                nodes += reading_.held[row.held].nodes;
            else if (!run.isEmpty() || !row.isBlank())
                run.append(row);
        }
        finish();
        return nodes;
    }

    Index addHtml(Range range) {
        addMarkdown(range.begin);
        const Rows rows = rowsIn(range);
        addApart(rows.first(), nodesOf(rows, false));
        return copied_ = range.end;
    }

    Reading& reading_;
    const Rows& rows_;
    QString text_;
    QList<Index> starts_;
    QList<Open> open_;
    Rows result_;
    Index copied_ = 0;
    bool hasUnclosedComment_ = false;
};

} // namespace

Rows withHtmlHeld(Reading& reading, const Rows& rows) {
    return HtmlFinder(reading, rows).run();
}

} // namespace diglot::python_markdown
