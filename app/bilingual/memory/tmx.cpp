#include "bilingual/memory/tmx.h"

#include "storage/disk.h"
#include "text/hash.h"
#include "text/paths.h"

#include <QDir>
#include <QXmlStreamReader>

namespace diglot {
namespace {

const QString importsFolder = QStringLiteral(".diglot/memory");
constexpr qint64 maxTmxBytes = 64 << 20;

std::optional<Language> languageOfVariant(const QXmlStreamAttributes& attributes) {
    // Before version 1.3 the attribute had no namespace.
    const QStringView tag = attributes.value(attributes.hasAttribute(u"xml:lang") ? u"xml:lang" : u"lang");
    const QStringList parts = tag.toString().toLower().replace(u'_', u'-').split(u'-');
    const bool isTraditional =
        !parts.contains("hans") &&
        std::ranges::any_of(std::array{"hant", "tw", "hk", "mo"},
                            [&parts](const char* each) { return parts.contains(each); });
    if (parts.first() == u"zh" && !isTraditional)
        return Language::Chinese;
    return parts.first() == u"en" ? std::optional(Language::English) : std::nullopt;
}

// Every element but `hi` holds the formatting codes of another tool's file.
QString readSegment(QXmlStreamReader& xml) {
    QString text;
    for (Index depth = 1; depth > 0 && !xml.atEnd();) {
        xml.readNext();
        if (xml.isCharacters())
            text += xml.text();
        else if (xml.isEndElement())
            --depth;
        else if (xml.isStartElement() && xml.name() == u"hi")
            ++depth;
        else if (xml.isStartElement())
            xml.skipCurrentElement();
    }
    return text.trimmed();
}

PerLanguage<QString> readTranslationUnit(QXmlStreamReader& xml) {
    PerLanguage<QString> texts;
    while (xml.readNextStartElement()) {
        const auto language = xml.name() == u"tuv" ? languageOfVariant(xml.attributes()) : std::nullopt;
        if (!language || !texts[*language].isEmpty()) {
            xml.skipCurrentElement();
            continue;
        }
        while (xml.readNextStartElement()) {
            if (xml.name() == u"seg")
                texts[*language] = readSegment(xml);
            else
                xml.skipCurrentElement();
        }
    }
    return texts;
}

// XML has no way to write these.
QString withoutControlCharacters(QString text) {
    return text.removeIf([](QChar each) {
        return (each.unicode() < 0x20 && each != u'\n' && each != u'\t') || each.unicode() >= 0xfffe;
    });
}

QStringList importedFiles(const ProjectFiles& files) {
    QStringList paths;
    if (files.isFolder(importsFolder)) {
        for (const QString& name :
             QDir(files.absolute(importsFolder)).entryList({"*.tmx"}, QDir::Files, QDir::Name))
            paths.append(joinPath(importsFolder, name));
    }
    return paths;
}

} // namespace

Result<TmxContent> TmxContent::read(const QByteArray& bytes, const QString& name) {
    QXmlStreamReader xml(bytes);
    if (xml.readNextStartElement() && xml.name() != u"tmx")
        return Failure{name, Tr::tr("This is not a TMX file.")};
    TmxContent content;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"tu")
            continue;
        if (const auto texts = readTranslationUnit(xml); texts.chinese.isEmpty() || texts.english.isEmpty())
            ++content.skipped;
        else
            content.pairs.append({name, texts});
    }
    if (xml.hasError())
        return Failure{name, Tr::tr("This is not well-formed XML: %1").arg(xml.errorString()),
                       xml.lineNumber()};
    return content;
}

QByteArray tmxOf(const QList<TranslationMemory::Pair>& pairs) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.setAutoFormatting(true);
    xml.setAutoFormattingIndent(2);
    xml.writeStartDocument();
    xml.writeStartElement("tmx");
    xml.writeAttribute("version", "1.4");
    xml.writeEmptyElement("header");
    xml.writeAttribute("creationtool", "Diglot");
    xml.writeAttribute("creationtoolversion", QCoreApplication::applicationVersion());
    xml.writeAttribute("segtype", "paragraph");
    xml.writeAttribute("o-tmf", "Diglot");
    xml.writeAttribute("adminlang", "en");
    xml.writeAttribute("srclang", "*all*");
    xml.writeAttribute("datatype", "plaintext");
    xml.writeStartElement("body");
    for (const TranslationMemory::Pair& pair : pairs) {
        xml.writeStartElement("tu");
        for (const Language language : {Language::English, Language::Chinese}) {
            xml.writeStartElement("tuv");
            xml.writeAttribute("xml:lang", language == Language::English ? u"en" : u"zh-CN");
            xml.writeTextElement("seg", withoutControlCharacters(pair.text[language]));
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

QList<TranslationMemory::Pair> importedPairs(const ProjectFiles& files, QList<Failure>* failures) {
    QList<TranslationMemory::Pair> pairs;
    for (const QString& path : importedFiles(files)) {
        const auto bytes = files.bytes(path, maxAssetBytes);
        if (const auto content = bytes ? TmxContent::read(*bytes, path) : bytes.failure())
            pairs += content->pairs;
        else if (failures)
            failures->append(content.failure());
    }
    return pairs;
}

size_t stampOfImports(const ProjectFiles& files) {
    size_t hash = 0;
    for (const QString& path : importedFiles(files))
        hash = qHashMulti(hash, path, files.stamp(path).changed);
    return hash;
}

Result<TmxImport> TmxImport::of(const ProjectFiles& files, const QString& file) {
    const QString name = fileNameOf(file);
    const auto bytes = readBytes(file, name, maxTmxBytes);
    auto content = bytes ? TmxContent::read(*bytes, name) : bytes.failure();
    if (!content)
        return content.failure();
    if (content->pairs.isEmpty())
        return Failure{name, Tr::tr("No unit in this file has both English and Simplified Chinese.")};
    QSet<std::pair<QString, QString>> seen;
    const auto isSeen = [&seen](const TranslationMemory::Pair& pair) {
        const Index before = seen.size();
        seen.insert({pair.text.chinese, pair.text.english});
        return seen.size() == before;
    };
    std::ranges::for_each(importedPairs(files), isSeen);
    TmxImport made;
    made.skipped = content->skipped;
    QList<TranslationMemory::Pair> fresh;
    std::ranges::remove_copy_if(content->pairs, std::back_inserter(fresh), isSeen);
    made.added = fresh.size();
    made.known = content->pairs.size() - fresh.size();
    if (fresh.isEmpty())
        return made;
    // A file of its own for each import, so that branches merge without conflict.
    const QByteArray kept = tmxOf(fresh);
    const QString stem = withoutExtension(name).left(50) + u'-' + hashOf(kept).left(8);
    made.edit.append(FileChange::ofAsset(
        joinPath(importsFolder, (stem.startsWith(u'.') ? "memory" : "") + stem + ".tmx"), kept));
    return made;
}

} // namespace diglot
