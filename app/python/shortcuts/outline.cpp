#include "python/shortcuts/outline.h"

#include "python/skipping.h"
#include "python/tokenizer.h"
#include "text/limits.h"
#include "text/marks.h"

#include <QtConcurrentMap>

namespace diglot::python {
namespace {

/// A logical line, with any comment at its end.
struct CodeLine {
    Index begin = 0;
    Index indent = 0;
    Index end = 0;
    /// False if it leaves a bracket open, so that where it ends depends on the next.
    bool isWhole = true;
    /// Before its end.
    Index lineNumberAtEnd = 0;
};

constexpr auto shapesLine = [] {
    std::array<bool, 128> table{};
    for (const char character : std::string_view("()[]{}\"'#\\\n"))
        table[character] = true;
    return table;
}();

class LineSkipper {
public:
    explicit LineSkipper(QStringView text) : text_(text) {}

    /// Nothing at the end, and at a line that is indented by other than spaces and tabs.
    std::optional<CodeLine> next() {
        while (at_ < text_.size()) {
            const Index begin = at_;
            while (at_ < text_.size() && (text_[at_] == u' ' || text_[at_] == u'\t'))
                ++at_;
            skipComment();
            if (at_ < text_.size() && text_[at_] != u'\n') {
                if (text_[at_] == u'\\' || text_[at_].isSpace())
                    return {};
                const Index indent = at_ - begin;
                const bool isWhole = skipLine();
                return CodeLine{begin, indent, at_, isWhole, lineNumber_};
            }
            ++at_;
            ++lineNumber_;
        }
        return {};
    }

private:
    void skipComment() {
        if (at_ < text_.size() && text_[at_] == u'#') {
            const Index end = text_.indexOf(u'\n', at_);
            at_ = end < 0 ? text_.size() : end;
        }
    }

    void skipLiteral() {
        Index word = at_;
        while (word > 0 && isNameCharacter(text_[word - 1]))
            --word;
        const Index begin = at_ = stringPrefixSize(text_, word) >= 0 ? word : at_;
        skipString(text_, at_);
        lineNumber_ += countLineEnds(Range{begin, at_}.of(text_));
    }

    bool skipLine() {
        int depth = 0;
        const char16_t* const units = text_.utf16();
        while (true) {
            Index at = at_;
            while (at < text_.size() && (units[at] >= shapesLine.size() || !shapesLine[units[at]]))
                ++at;
            at_ = at;
            if (at == text_.size())
                return depth == 0;
            switch (units[at]) {
            case u'\n':
                if (depth == 0 || opensStatement(text_, at + 1))
                    return depth == 0;
                ++lineNumber_;
                break;
            case u'\\':
                if (text_.sliced(at + 1).startsWith(u'\n')) {
                    ++at_;
                    ++lineNumber_;
                }
                break;
            case u'#':
                skipComment();
                continue;
            case u'"':
            case u'\'':
                skipLiteral();
                continue;
            case u'(':
            case u'[':
            case u'{':
                ++depth;
                break;
            default:
                depth = std::max(depth - 1, 0);
            }
            ++at_;
        }
    }

    const QStringView text_;
    Index at_ = 0;
    Index lineNumber_ = 0;
};

// The statements of a constructor may define attributes.
bool opensPlainFunction(QStringView line) {
    if (line.startsWith(u"async "))
        line = line.sliced(6);
    return line.size() > 4 && line.startsWith(u"def ") && isNameCharacter(line[4]) &&
           !line.sliced(4).startsWith(u"__init__");
}

} // namespace

QString outlineOf(const QString& code) {
    struct Cut {
        Range range;
        Index lineEnds;
    };
    const auto wordsOf = [&code](const CodeLine& line) {
        return Range{line.begin + line.indent, line.end}.of(code);
    };
    std::vector<Cut> cuts;
    Index size = code.size();
    LineSkipper lines(code);
    for (auto line = lines.next(); line;) {
        const CodeLine header = *std::exchange(line, lines.next());
        if (!opensPlainFunction(wordsOf(header)))
            continue;
        CodeLine kept = header, last = header;
        for (; line && line->indent > header.indent; last = *std::exchange(line, lines.next())) {
            const QStringView words = wordsOf(*line);
            if (last.begin == header.begin && (words[0] == u'(' || stringPrefixSize(words, 0) >= 0))
                kept = *line;
        }
        // In half-typed code a bracket or a decorator may reach beyond the function. So may a line that
        // was not read.
        const bool endsClearly = line || QStringView(code).sliced(last.end).trimmed().isEmpty();
        if (kept.isWhole && endsClearly && !wordsOf(last).startsWith(u'@')) {
            cuts.push_back({{kept.end, last.end}, last.lineNumberAtEnd - kept.lineNumberAtEnd});
            size += cuts.back().lineEnds - cuts.back().range.size();
        }
    }
    QString outline;
    outline.reserve(size);
    Index copied = 0;
    for (const auto& [range, lineEnds] : cuts) {
        outline.append(Range{std::exchange(copied, range.end), range.begin}.of(code));
        outline.resize(outline.size() + lineEnds, u'\n');
    }
    return outline.append(QStringView(code).sliced(copied));
}

ProjectFiles withOutlines(ProjectFiles files, const QStringList& paths) {
    const auto outlines = QtConcurrent::blockingMapped(paths, [&files](const QString& path) {
        // What cannot be read is left for the library to report.
        const auto code = files.text(path);
        return code && requireFewMarks(path, *code, maxPythonMarks) ? std::optional(outlineOf(*code))
                                                                    : std::nullopt;
    });
    QHash<QString, QString> texts = files.unsaved();
    for (Index at = 0; at < paths.size(); ++at) {
        if (outlines[at])
            texts.insert(paths[at], *outlines[at]);
    }
    files.setUnsaved(texts);
    return files;
}

} // namespace diglot::python
