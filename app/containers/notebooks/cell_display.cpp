#include "containers/notebooks/cell_display.h"

#include "containers/notebooks/output_appearance.h"
#include "text/hash.h"
#include "text/limits.h"

namespace diglot::notebook {
namespace {

struct MediaType {
    QStringView name;
    Output::Form form;
    const char* extension = "";
};

// In nbsphinx's order of preference.
constexpr MediaType mediaTypes[] = {
    {u"text/html", Output::Html},           {u"text/markdown", Output::Markdown},
    {u"image/svg+xml", Output::Svg},        {u"text/latex", Output::Latex},
    {u"image/png", Output::Picture, "png"}, {u"image/jpeg", Output::Picture, "jpg"},
    {u"image/gif", Output::Picture, "gif"}, {u"image/webp", Output::Picture, "webp"},
    {u"text/plain", Output::Text}};

Output finished(Output output) {
    const bool isPrinted = output.form <= Output::Error;
    if (isPrinted)
        output.text = asTerminalShows(output.text);
    const QByteArray appearance = output.form == Output::Picture ? pixelsOf(output.picture)
                                  : output.form == Output::Html || output.form == Output::Svg
                                      ? withoutGeneratedNames(output.text).toUtf8()
                                      : output.text.toUtf8();
    output.digest = hashOf(QByteArray::number(output.form) + output.width.toUtf8() + ':' + appearance);
    if (output.form == Output::Svg)
        output.text = "data:image/svg+xml;base64," + QString::fromLatin1(output.text.toUtf8().toBase64());
    output.isCut = output.text.size() > maxOutputSize;
    // Half of any other form would be broken markup.
    if (output.isCut)
        output.text = output.text.left(isPrinted ? output.text.lastIndexOf(u'\n', maxOutputSize) + 1 : 0);
    return output;
}

std::optional<Output> richestOf(JsonValue bundle, JsonValue metadata) {
    for (const MediaType& type : mediaTypes) {
        const JsonValue data = bundle[type.name];
        if (!data)
            continue;
        Output output{type.form, data.text()};
        if (type.form == Output::Html && !showsWithoutScript(output.text))
            continue;
        // As an attachment, a drawing is encoded like any other picture.
        if (type.form == Output::Svg && !output.text.contains(u'<'))
            output.text = QString::fromUtf8(QByteArray::fromBase64(output.text.toLatin1()));
        if (type.form == Output::Picture)
            output.picture = QByteArray::fromBase64(std::exchange(output.text, {}).toLatin1());
        output.extension = type.extension;
        if (const double width = metadata[type.name][u"width"].spelling().toDouble(); width > 0)
            output.width = QString::number(width);
        return output;
    }
    return {};
}

std::optional<Output> outputOf(JsonValue stored) {
    const QString type = stored[u"output_type"].text();
    if (type == u"stream")
        return Output{stored[u"name"].text() == u"stderr" ? Output::Stderr : Output::Stdout,
                      stored[u"text"].text()};
    if (type != u"error")
        return richestOf(stored[u"data"], stored[u"metadata"]);
    QStringList lines;
    stored[u"traceback"].forEachString([&lines](JsonValue line) { lines.append(line.text()); });
    return Output{Output::Error, lines.isEmpty() ? stored[u"ename"].text() + ": " + stored[u"evalue"].text()
                                                 : lines.join(u'\n')};
}

} // namespace

CellDisplay CellDisplay::of(JsonValue cell) {
    constexpr Index mostOutputs = 10'000;
    CellDisplay display;
    QList<Output>& outputs = display.outputs;
    cell[u"outputs"].forEachItem([&outputs](JsonValue stored) {
        const auto output = outputs.size() <= mostOutputs ? outputOf(stored) : std::nullopt;
        if (!output)
            return;
        // Where a stream is divided depends on the timing of a run.
        const bool isStream = output->form == Output::Stdout || output->form == Output::Stderr;
        if (isStream && !outputs.isEmpty() && outputs.last().form == output->form)
            outputs.last().text += output->text;
        else
            outputs.append(*output);
    });
    for (Output& output : outputs)
        output = finished(std::move(output));
    if (outputs.size() > mostOutputs)
        outputs.last() = {.isCut = true};
    cell[u"attachments"].forEachMember([&display](JsonValue name, JsonValue bundle) {
        if (const auto picture = richestOf(bundle, {}); picture && picture->form >= Output::Svg)
            display.attachments.insert(name.text(), finished(*picture));
    });
    const JsonValue metadata = cell[u"metadata"];
    metadata[u"tags"].forEachString(
        [&display](JsonValue tag) { display.tags.append(tag.text().replace(u'_', u'-')); });
    display.isHiddenFromNbsphinx = metadata[u"nbsphinx"].text() == u"hidden";
    display.rawFormat = rawFormatOf(metadata);
    return display;
}

QString rawFormatOf(JsonValue metadata) {
    const QString format = metadata[u"raw_mimetype"].text();
    return (format.isEmpty() ? metadata[u"format"].text() : format).toLower();
}

bool isRstFormat(const QString& format) {
    return format == u"text/restructuredtext" || format == u"text/x-rst";
}

} // namespace diglot::notebook
