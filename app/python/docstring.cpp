#include "python/docstring.h"

#include <algorithm>

namespace diglot::python {
namespace {

bool isIndentation(QChar character) {
    return character == u' ' || character == u'\t';
}

Index nextColumn(Index column, QChar character) {
    return character == u'\t' ? column + 8 - column % 8 : column + 1;
}

Index widthOf(const QString& indentation) {
    return std::accumulate(indentation.begin(), indentation.end(), Index(0), nextColumn);
}

} // namespace

std::optional<Docstring> Docstring::open(const Module& module, const Definition& definition) {
    Docstring docstring;
    docstring.begin_ = definition.docstring.begin;
    docstring.margin_ = definition.bodyIndent;
    docstring.source_ = docstring.firstSource_ = definition.docstring.of(module.text).toString();
    if (!docstring.source_.isEmpty()) {
        const auto literal = StringLiteral::read(docstring.source_);
        if (!literal)
            return {};
        docstring.quoting_ = literal->quoting;
        docstring.divide(literal->units);
    } else if (definition.kind == Definition::Module) {
        docstring.before_ = docstring.begin_ > 0 && module.text[docstring.begin_ - 1] != u'\n' ? "\n" : "";
        docstring.after_ = "\n";
    } else if (definition.hasBodyOnHeaderLine) {
        docstring.after_ = "; ";
    } else {
        docstring.before_ = u'\n' + definition.bodyIndent;
    }
    docstring.firstShown_ = docstring.shown_;
    docstring.firstText_ = docstring.text_;
    docstring.respell();
    return docstring;
}

// As Python's `inspect.cleandoc` does: the least indentation of the lines after the first.
void Docstring::findMargin(const QList<Unit>& units, Range body) {
    bool found = false;
    for (Index at = 0; at < body.end; ++at) {
        if (units[at].value != u'\n')
            continue;
        QString indentation;
        while (at + 1 < body.end && isIndentation(units[at + 1].value))
            indentation += units[++at].value;
        if (at + 1 < body.end && units[at + 1].value != u'\n' &&
            (!std::exchange(found, true) || widthOf(indentation) < widthOf(margin_)))
            margin_ = indentation;
    }
}

void Docstring::divide(const QList<Unit>& units) {
    const auto isWritten = [](const Unit& unit) { return unit.value != u'\n' && !isIndentation(unit.value); };
    Range body{std::ranges::find_if(units, isWritten) - units.begin(),
               units.rend() - std::find_if(units.rbegin(), units.rend(), isWritten)};
    if (body.isEmpty())
        body = {};
    while (!body.isEmpty() && body.end < units.size() && units[body.end].value != u'\n')
        ++body.end;
    findMargin(units, body);
    const Index width = widthOf(margin_);
    const auto marginEnd = [&](Index at) {
        for (Index column = 0; at < body.end && isIndentation(units[at].value) &&
                               (column = nextColumn(column, units[at].value)) <= width;)
            ++at;
        return at;
    };
    Index lineStart = body.begin;
    while (lineStart > 0 && units[lineStart - 1].value != u'\n')
        --lineStart;
    if (lineStart > 0)
        body.begin = marginEnd(lineStart);
    head_ = units.first(body.begin);
    tail_ = units.mid(body.end);
    for (Index at = body.begin; at < body.end;) {
        Shown& shown = shown_.emplace_back(Shown{units[at++]});
        text_ += shown.unit.value;
        if (shown.unit.value == u'\n') {
            shown.margin = units.mid(at, marginEnd(at) - at);
            at += shown.margin.size();
            shown.wasBlank = units[at].value == u'\n';
        }
    }
}

void Docstring::respell() {
    const bool isAsFirst = text_ == firstText_;
    if (isAsFirst)
        shown_ = firstShown_;
    QList<Unit> units = head_;
    QList<Index> numbers;
    for (Index at = 0; at < shown_.size(); ++at) {
        const Shown& shown = shown_.at(at);
        numbers.append(units.size());
        units.append(shown.unit);
        if (shown.unit.value != u'\n')
            continue;
        // An empty line gets no indentation, unless the closing quotes stand on it.
        const bool isBlank = at + 1 < shown_.size() ? text_.at(at + 1) == u'\n' : !tail_.isEmpty();
        if (shown.unit.spelling.begin >= 0 && shown.wasBlank == isBlank)
            units += shown.margin;
        else if (!isBlank)
            std::ranges::transform(std::as_const(margin_), std::back_inserter(units),
                                   [](QChar each) { return Unit{each}; });
    }
    numbers.append(units.size());
    units += tail_;
    // A one-line docstring that grows gets its closing quotes on a line of their own, as PEP 257 asks.
    if (tail_.isEmpty() && !firstText_.contains(u'\n') && text_.contains(u'\n') && !text_.endsWith(u'\n'))
        std::ranges::transform(QString(u'\n' + margin_), std::back_inserter(units),
                               [](QChar each) { return Unit{each}; });
    offsets_.clear();
    if (isAsFirst) {
        source_ = firstSource_;
        for (const Index number : numbers)
            offsets_.append(number < units.size()
                                ? units[number].spelling.begin
                                : std::max<Index>(source_.size() - quoting_.quotes.size(), 0));
        return;
    }
    const SpelledLiteral literal = spellLiteral(units, quoting_, firstSource_);
    source_ = before_ + literal.source + after_;
    for (const Index number : numbers)
        offsets_.append(before_.size() + literal.offsets[number]);
}

Edit Docstring::replace(const Edit& edit) {
    const QString old = source_;
    edit.applyTo(text_);
    shown_.remove(edit.range.begin, edit.range.size());
    shown_.insert(edit.range.begin, edit.text.size(), {});
    for (Index at = 0; at < edit.text.size(); ++at)
        shown_[edit.range.begin + at].unit.value = edit.text[at];
    respell();
    return difference(old, source_).shifted(begin_);
}

Index Docstring::fileOffset(Index offset) const {
    return begin_ + offsets_[std::clamp<Index>(offset, 0, text_.size())];
}

Index Docstring::textOffset(Index fileOffset) const {
    return std::min<Index>(std::ranges::lower_bound(offsets_, fileOffset - begin_) - offsets_.begin(),
                           text_.size());
}

std::optional<QString> cleanedDocstring(const Module& module, const Definition& definition) {
    auto value =
        definition.docstring.isEmpty() ? std::nullopt : stringValue(definition.docstring.of(module.text));
    if (!value)
        return {};
    if (value->contains(u'\t')) {
        Index column = 0;
        for (const QChar character : std::exchange(*value, {})) {
            const Index next = character.isLowSurrogate() ? column : nextColumn(column, character);
            *value += character == u'\t' ? QString(next - column, u' ') : character;
            column = character == u'\n' || character == u'\r' ? 0 : next;
        }
    }
    const auto indentOf = [](QStringView line) {
        return std::ranges::find_if(line, [](QChar each) { return each != u' '; }) - line.begin();
    };
    const QList<QStringView> lines = QStringView(*value).split(u'\n');
    Index margin = -1;
    for (const QStringView line : std::span(lines).subspan(1)) {
        if (const Index indent = indentOf(line); indent < line.size() && (margin < 0 || indent < margin))
            margin = indent;
    }
    QString cleaned(value->size(), Qt::Uninitialized);
    QChar* const begin = cleaned.data();
    QChar* end = begin;
    for (const QStringView& line : lines) {
        if (end != begin)
            *end++ = u'\n';
        const QStringView kept =
            line.mid(&line == lines.constData() ? indentOf(line) : std::max<Index>(margin, 0));
        end = std::copy(kept.begin(), kept.end(), end);
    }
    cleaned.truncate(end - begin);
    while (cleaned.endsWith(u'\n'))
        cleaned.chop(1);
    return cleaned;
}

QString docstringText(const Module& module, const Definition& definition) {
    const auto docstring = Docstring::open(module, definition);
    return docstring ? docstring->text() : QString();
}

} // namespace diglot::python
