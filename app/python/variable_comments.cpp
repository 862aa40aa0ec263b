#include "python/variable_comments.h"

#include "text/line_index.h"

namespace diglot::python {
namespace {

constexpr QStringView mark = u"#:";

// From its mark on, if the text holds nothing but such a comment.
Range commentIn(QStringView text, Range part) {
    part.begin += leadingSpace(part.of(text)).size();
    return part.of(text).startsWith(mark) ? part : Range();
}

} // namespace

Range commentsOn(QStringView text, Range assignment, Index from) {
    if (const Range after = commentIn(text, {assignment.end, lineAt(text, assignment.end).end});
        !after.isEmpty())
        return after;
    Range comments;
    for (Index begin = lineAt(text, assignment.begin).begin; begin > from;) {
        const Range line = lineAt(text, begin - 1);
        const Range comment = line.begin < from ? Range() : commentIn(text, line);
        if (comment.isEmpty())
            break;
        comments = {comment.begin, comments.isEmpty() ? comment.end : comments.end};
        begin = line.begin;
    }
    return comments;
}

QString commentText(const Module& module, const Definition& variable) {
    if (variable.comment.isEmpty())
        return {};
    QList<QStringView> lines = variable.comment.of(module.text).split(u'\n');
    Index margin = variable.comment.size();
    for (QStringView& line : lines) {
        line = line.trimmed().sliced(mark.size());
        if (!line.isEmpty())
            margin = std::min(margin, leadingSpace(line).size());
    }
    QString text;
    for (const QStringView line : std::as_const(lines))
        text.append(line.mid(margin)).append(u'\n');
    return text.trimmed();
}

} // namespace diglot::python
