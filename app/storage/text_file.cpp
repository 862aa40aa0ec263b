#include "storage/text_file.h"

#include "text/line_diff.h"
#include "text/paths.h"
#include "text/tr.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringEncoder>

namespace diglot {
namespace {

constexpr auto exactly = QStringConverter::Flag::Stateless | QStringConverter::Flag::ConvertInitialBom;

QByteArray declaredEncoding(const QByteArray& bytes) {
    static const QRegularExpression declaration(
        R"(\A(?:[ \t\f]*(?:#[^\n]*)?\r?\n)??[ \t\f]*#[^\n]*?coding[:=][ \t]*([-\w.]+))");
    return declaration.match(QString::fromLatin1(bytes.left(1024))).captured(1).toLatin1();
}

// A template says "CHARSET", and a file that says ASCII is edited into UTF-8 by every tool.
QByteArray declaredCharset(const QByteArray& bytes) {
    static const QRegularExpression declaration(
        R"(\n"Content-Type:[^\n]*charset=(?!CHARSET|(?:us-)?ascii)([-\w.]+))",
        QRegularExpression::CaseInsensitiveOption);
    constexpr Index longestHeader = 1 << 16;
    const QString name = declaration.match(QString::fromLatin1(bytes.left(longestHeader))).captured(1);
    return name.compare(u"utf-8", Qt::CaseInsensitive) == 0 ? QByteArray() : name.toLatin1();
}

} // namespace

Result<TextFile> TextFile::decode(const QByteArray& bytes, const QString& name) {
    TextFile file;
    file.name_ = name;
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        file.encoding_ = QStringConverter::nameForEncoding(*marked);
        file.byteOrderMark_ = QStringEncoder(*marked).encode(u"\uFEFF");
    } else if (extensionOf(name).startsWith(u"py")) {
        if (const QByteArray declared = declaredEncoding(bytes); !declared.isEmpty())
            file.encoding_ = declared;
    } else if (const QByteArray declared = name.endsWith(u".po") ? declaredCharset(bytes) : QByteArray();
               !declared.isEmpty()) {
        file.encoding_ = declared;
    }
    const QString encoding = QString::fromLatin1(file.encoding_);
    QStringDecoder decoder(file.encoding_.constData(), exactly);
    if (!decoder.isValid())
        return Failure{name, Tr::tr("The file declares the encoding %1, which is unknown.").arg(encoding), 1};
    file.text_ = decoder.decode(QByteArrayView(bytes).sliced(file.byteOrderMark_.size()));
    const Index bad = decoder.hasError() ? std::max<Index>(file.text_.indexOf(QChar::ReplacementCharacter), 0)
                                         : file.text_.indexOf(QChar::Null);
    if (bad >= 0) {
        return Failure{
            name, Tr::tr("The file is not valid %1 text. Save it as UTF-8 to use it here.").arg(encoding),
            QStringView(file.text_).first(bad).count(u'\n') + 1};
    }
    file.separateLineEnds();
    return file;
}

Result<TextFile> TextFile::decodeAs(const QByteArray& encoding, const QByteArray& bytes,
                                    const QString& name) {
    TextFile file;
    file.name_ = name;
    file.encoding_ = encoding;
    file.text_ = QStringDecoder(encoding.constData(), exactly).decode(bytes);
    file.separateLineEnds();
    if (const auto again = file.encode(file.text_);
        !again || *again != bytes || file.text_.contains(QChar::Null))
        return Failure{name, Tr::tr("The file is not valid %1 text.").arg(QString::fromLatin1(encoding))};
    return file;
}

TextFile TextFile::lossy(const QByteArray& bytes) {
    TextFile file;
    file.text_ = QString::fromUtf8(bytes).replace(QChar::Null, QChar::ReplacementCharacter);
    file.separateLineEnds();
    return file;
}

void TextFile::separateLineEnds() {
    if (!text_.contains(u'\r'))
        return;
    QString plain;
    plain.reserve(text_.size());
    for (Index at = 0; at < text_.size(); ++at) {
        const QChar character = text_.at(at);
        if (character == u'\n') {
            lineEnds_.append(LineEnd::Lf);
        } else if (character == u'\r') {
            const bool paired = at + 1 < text_.size() && text_.at(at + 1) == u'\n';
            lineEnds_.append(paired ? LineEnd::CrLf : LineEnd::Cr);
            at += paired ? 1 : 0;
        }
        plain.append(character == u'\r' ? u'\n' : character);
    }
    text_ = plain;
}

QString TextFile::withLineEnds(const QString& edited) const {
    if (lineEnds_.isEmpty())
        return edited;
    const LineEnd usual = std::max({LineEnd::Lf, LineEnd::CrLf, LineEnd::Cr}, [this](LineEnd a, LineEnd b) {
        return lineEnds_.count(a) < lineEnds_.count(b);
    });
    QList<LineEnd> ends;
    if (lineEnds_.count(usual) != lineEnds_.size()) {
        Index old = 0;
        for (const Hunk& hunk : diffLines(text_, edited)) {
            // A changed line keeps the end of the line that it replaces.
            const Index kept = hunk.before.begin + std::min(hunk.before.size(), hunk.after.size());
            ends += lineEnds_.mid(old, kept - old);
            ends.resize(hunk.after.end, usual);
            old = hunk.before.end;
        }
        ends += lineEnds_.mid(old);
    }
    QString result;
    result.reserve(edited.size() + lineEnds_.size());
    Index line = 0;
    for (const QChar character : edited) {
        if (character != u'\n') {
            result.append(character);
            continue;
        }
        const LineEnd end = ends.value(line++, usual);
        // A lone CR before an LF would read back as one line end, not two.
        const bool needsCr = end != LineEnd::Lf || result.endsWith(u'\r');
        result.append(end == LineEnd::Cr ? "\r" : needsCr ? "\r\n" : "\n");
    }
    return result;
}

Result<QByteArray> TextFile::encode(const QString& edited) const {
    const QString text = withLineEnds(edited);
    const QByteArray bytes = QStringEncoder(encoding_.constData(), exactly).encode(text);
    const QString reread = QStringDecoder(encoding_.constData(), exactly).decode(bytes);
    if (reread != text) {
        const Index bad =
            std::mismatch(text.begin(), text.end(), reread.begin(), reread.end()).first - text.begin();
        return Failure{name_,
                       Tr::tr("The file's encoding, %1, cannot hold the character “%2”.")
                           .arg(QString::fromLatin1(encoding_), text.mid(bad, 1)),
                       QStringView(text).first(bad).count(u'\n') + 1};
    }
    return QByteArray(byteOrderMark_ + bytes);
}

} // namespace diglot
