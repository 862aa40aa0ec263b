#include "markup/rst/context.h"

#include "text/marks.h"
#include "text/paths.h"

#include <QFile>

namespace diglot::rst {
namespace {

MappedText withTabsExpanded(const MappedText& original, int tabWidth) {
    const QString& text = original.text();
    MappedText expanded;
    Index copied = 0;
    Index column = 0;
    for (Index at = 0; at < text.size(); ++at) {
        const char16_t character = text[at].unicode();
        Index width = QChar::isLowSurrogate(character) ? 0 : 1;
        if (character == u'\t' || character == u'\f' || character == u'\v') {
            width = character == u'\t' ? tabWidth - column % tabWidth : 1;
            expanded.append(original, {copied, at});
            expanded.appendStandIn(QString(width, u' '), original.sourceRange({at, at + 1}));
            copied = at + 1;
        }
        column = character == u'\n' ? 0 : column + width;
    }
    if (copied == 0)
        return original;
    expanded.append(original, {copied, text.size()});
    return expanded;
}

} // namespace

Lines Context::linesOf(const QString& text, int document, const Source* includer, int tabWidth) {
    return linesOf({MappedText(text), document, includer}, tabWidth);
}

Lines Context::linesOf(const Source& source, int tabWidth) {
    return splitLines(keep({withTabsExpanded(source.mapped, tabWidth), source.document, source.includer}));
}

Node Context::report(const char* rule, Level level, Place place, const QString& message) {
    tree.report(rule, level == Level::Warning ? Severity::Warning : Severity::Error, place, message);
    Node node(Kind::SystemMessage, place, message);
    node.set("level", QString::number(int(level)));
    return node;
}

void Context::mark(Place place, Mark::Role role) {
    if (place.document == 0 && !place.range.isEmpty())
        tree.marks.append({place.range, role});
}

void Context::noteMessage(Node& element, const Lines& lines) const {
    if (!options.keepsMessages)
        return;
    Lines written = withoutBlankEnds(lines);
    if (written.isEmpty())
        return;
    // In Markdown a line keeps the spaces at its end.
    written.first().text = written.first().text.sliced(written.first().indent());
    element.set("msgid", textOf(written).replace(u'\n', u' ').trimmed()).place = placeOf(written);
}

Result<Source> Context::readIncluded(const QString& target, const Source& source) {
    // Names such as <isonum.txt> are docutils' standard definition files, which are embedded.
    QFile standard(":/standard-includes/" + fileNameOf(target.mid(1).removeLast()));
    if (target.startsWith(u'<') && target.endsWith(u'>') && standard.open(QIODevice::ReadOnly))
        return admit(target, [&standard] { return QString::fromUtf8(standard.readAll()); }, source);
    // Docutils starts from the file that has the directive, and Sphinx from the page that it ends up on.
    const bool startsAtPage = options.sphinx && !options.readsAsFirstRelease;
    return readIncludedFile(
        targetPath(target, tree.documents[startsAtPage ? 0 : source.document].path, options.docsRoot),
        source);
}

Result<Source> Context::readIncludedFile(const QString& path, const Source& source) {
    if (!options.readFile)
        return Failure{path, Tr::tr("Files are not included here.")};
    return admit(path, [&] { return options.readFile(path); }, source);
}

Result<Source> Context::admit(const QString& path, const std::function<Result<QString>()>& read,
                              const Source& source) {
    const auto hasRoom = [this] {
        return includes_ <= maxIncludes && includedSize_ <= maxIncludedSize && includedMarks_ <= maxPageMarks;
    };
    if (++includes_; hasRoom()) {
        const auto text = read();
        if (!text)
            return text.failure();
        includedSize_ += text->size();
        includedMarks_ += countMarks(*text);
        if (hasRoom())
            return Source{MappedText(*text), tree.documentNumber(path), &source};
    }
    return Failure{path,
                   Tr::tr("The page includes more than %1 files, %2 MB, or %3 lines and punctuation marks.")
                       .arg(maxIncludes)
                       .arg(maxIncludedSize >> 20)
                       .arg(maxPageMarks)};
}

bool Context::takeCells(Index count) {
    const bool fits = cells_ + count <= maxTableCells;
    cells_ += fits ? count : 0;
    return fits;
}

QString Context::tooManyCells() {
    return Tr::tr("The tables of this page have more than %1 cells.").arg(maxTableCells);
}

} // namespace diglot::rst
