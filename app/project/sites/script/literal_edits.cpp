#include "project/sites/script/literal_edits.h"

#include "storage/project_files.h"
#include "text/line_index.h"
#include "text/paths.h"

#include <QRegularExpression>

namespace diglot::script {
namespace {

// Nothing if `model` is no string that is written in `source`.
std::optional<QString> quotedLike(const QString& source, const Data& model, QString text) {
    const QStringView written = model.range.of(source);
    if (written.size() < 2 || !QStringView(u"\"'`").contains(written.front()) ||
        written.back() != written.front())
        return {};
    const QChar quote = written.front();
    text.replace(u'\\', "\\\\").replace(quote, u"\\"_s + quote).replace(u'\n', "\\n");
    return quote + (quote == u'`' ? text.replace("${", "\\${") : text) + quote;
}

QString sourceOf(const ProjectFiles& files, const Data& value) {
    const auto source = value.tag.isEmpty() ? Result<QString>() : files.text(value.tag);
    return source ? *source : QString();
}

} // namespace

Changes replaced(const ProjectFiles& files, const Data& string, const QString& text) {
    const auto quoted = quotedLike(sourceOf(files, string), string, text);
    return quoted && text != string.text ? Changes{{string.tag, {Edit{string.range, *quoted}}}} : Changes();
}

Changes insertedAfter(const ProjectFiles& files, const Data& list, const Data& sibling, const Data& model,
                      const QString& string, const QList<std::pair<QString, QString>>& members) {
    const QString source = sourceOf(files, list);
    auto item = quotedLike(source, model, string);
    if (!item || sibling.tag != list.tag || model.tag != list.tag || !list.range.contains(sibling.range))
        return {};
    if (!members.isEmpty()) {
        QStringList spelled;
        for (const auto& [key, text] : members)
            spelled.append((list.tag.endsWith(u".json") ? u'"' + key + u'"' : key) + ": " +
                           quotedLike(source, model, text).value_or(QString()));
        item = "{ " + spelled.join(", ") + " }";
    }
    const Index end = sibling.range.end;
    const QStringView before =
        Range{lineAt(source, sibling.range.begin).begin, sibling.range.begin}.of(source);
    const QString gap = before.trimmed().isEmpty() ? u"\n"_s + before : u" "_s;
    // A comment at the line's end stays with its item.
    static const QRegularExpression following(R"(\G(?:(,[ \t]*//.*)|(?=\s*(?:[,\]]|/[/*]))))");
    const auto match = following.match(source, end);
    if (!match.hasMatch())
        return {};
    const bool keepsComment = match.hasCaptured(1) && gap.startsWith(u'\n');
    const Index at = keepsComment ? match.capturedEnd() : end;
    return {{list.tag, {Edit{{at, at}, keepsComment ? gap + *item + u',' : u',' + gap + *item}}}};
}

std::pair<Index, Index> nearnessOf(const QString& path, const QString& other) {
    const QStringList ours = folderOf(path).split(u'/', Qt::SkipEmptyParts);
    const QStringList theirs = folderOf(other).split(u'/', Qt::SkipEmptyParts);
    const Index shared = std::ranges::mismatch(ours, theirs).in1 - ours.begin();
    return {shared, shared - theirs.size()};
}

} // namespace diglot::script
