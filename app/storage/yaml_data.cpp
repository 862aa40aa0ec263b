#include "storage/data.h"
#include "text/limits.h"
#include "text/line_index.h"
#include "text/tr.h"

#include <sstream>
#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/yaml.h>

namespace diglot {
namespace {

// yaml-cpp's own tree has no limit on what aliases expand to, so ours is built from its events.
class Builder : public YAML::EventHandler {
public:
    Builder(const QString& text, const QString& name) : text_(text), name_(name), lines_(text) {}

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // Its mark is that of the next token, perhaps lines below.
        add({{.range = {reached_, reached_}}, 1, 0, anchor}, mark);
    }
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        Built copy = anchored_.value(anchor);
        copy.anchor = 0;
        add(copy, mark);
    }
    void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  const std::string& value) override {
        Data scalar{Data::Scalar, QString::fromStdString(value), tagOf(tag)};
        scalar.range = scalarAt(offsetOf(mark), scalar.text);
        reached_ = scalar.range.end;
        add({scalar, 1 + scalar.text.size() / 32, 0, anchor}, mark);
    }
    void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                         YAML::EmitterStyle::value /*style*/) override {
        begin(Data::List, mark, tag, anchor);
    }
    void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                    YAML::EmitterStyle::value /*style*/) override {
        begin(Data::Map, mark, tag, anchor);
    }
    void OnSequenceEnd() override { end(); }
    void OnMapEnd() override { end(); }

    Data root;

private:
    struct Built {
        Data data;
        Index weight = 0;
        int depth = 0;
        YAML::anchor_t anchor = 0;
        std::optional<Data> key;
        YAML::Mark mark;
    };

    static QString tagOf(const std::string& tag) {
        return tag == "?" || tag == "!" ? QString() : QString::fromStdString(tag);
    }

    // Marks count bytes, and come in the order of the text.
    Index offsetOf(const YAML::Mark& mark) {
        if (mark.pos < bytes_)
            bytes_ = units_ = 0;
        for (; bytes_ < mark.pos && units_ < text_.size(); ++units_) {
            const QChar unit = text_[units_];
            bytes_ += unit.unicode() < 0x80 ? 1 : unit.unicode() < 0x800 || unit.isSurrogate() ? 2 : 3;
        }
        return units_;
    }

    Range scalarAt(Index at, const QString& value) const {
        const Index size = text_.size();
        // A tag or an anchor stands before it.
        while (at < size && (text_[at] == u'!' || text_[at] == u'&')) {
            while (at < size && !text_[at].isSpace())
                ++at;
            while (at < size && text_[at].isSpace() && !value.isEmpty())
                ++at;
        }
        const QChar opener = at < size ? text_[at] : QChar();
        Index end = at;
        if (opener == u'"' || opener == u'\'') {
            for (++end; end < size; ++end) {
                if (opener == u'"' ? text_[end] == u'\\' : QStringView(text_).mid(end, 2) == u"''")
                    ++end;
                else if (text_[end] == opener)
                    break;
            }
            return {at, std::min(end + 1, size)};
        }
        if (opener == u'|' || opener == u'>')
            end = lines_.line(lines_.lineOf(at)).end;
        // Folding changes only white space.
        for (const QChar character : value) {
            if (const Index found = character.isSpace() ? -1 : text_.indexOf(character, end); found >= 0)
                end = found + 1;
        }
        return {at, end};
    }

    void begin(Data::Type type, const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor) {
        requireDepth(0, mark);
        reached_ = offsetOf(mark);
        open_.append(
            {{.type = type, .tag = tagOf(tag), .range = {reached_, reached_}}, 0, 0, anchor, {}, mark});
    }

    void end() {
        Built built = open_.takeLast();
        built.data.range.end = std::max(built.data.range.begin, reached_);
        total_ -= built.weight++;
        ++built.depth;
        add(built, built.mark);
    }

    void requireDepth(int depth, const YAML::Mark& mark) const {
        if (open_.size() + depth > maxNesting)
            throw Failure{name_, Tr::tr("This YAML is nested more than %1 levels deep.").arg(maxNesting),
                          mark.line + 1};
    }

    void add(Built built, const YAML::Mark& mark) {
        requireDepth(built.depth, mark);
        if ((total_ += built.weight) > maxYamlValues)
            throw Failure{
                name_,
                Tr::tr("With its aliases written out, this YAML has more than %1 values.").arg(maxYamlValues),
                mark.line + 1};
        if (built.anchor != 0)
            anchored_.insert(built.anchor, built);
        if (open_.isEmpty()) {
            root = built.data;
            return;
        }
        Built& parent = open_.last();
        parent.weight += built.weight;
        parent.depth = std::max(parent.depth, built.depth);
        if (parent.data.type == Data::List) {
            parent.data.items.append(built.data);
        } else if (!parent.key) {
            parent.key = built.data;
        } else if (const Data key = *std::exchange(parent.key, {}); key.text == u"<<") {
            for (const Data& merged : built.data.type == Data::List ? built.data.items : QList{built.data})
                std::for_each(merged.items.crbegin(), merged.items.crend(),
                              [&parent](const Data& member) { parent.data.items.prepend(member); });
        } else {
            built.data.key = key.text;
            built.data.keyRange = key.range;
            parent.data.items.append(built.data);
        }
    }

    const QString& text_;
    const QString& name_;
    const LineIndex lines_;
    QList<Built> open_;
    QHash<YAML::anchor_t, Built> anchored_;
    Index total_ = 0;
    Index reached_ = 0;
    Index bytes_ = 0;
    Index units_ = 0;
};

} // namespace

Result<Data> Data::ofYaml(const QString& text, const QString& name) {
    if (text.size() > maxYamlSize)
        return Failure{name, Tr::tr("This YAML has more than %1 characters.").arg(maxYamlSize)};
    std::istringstream stream(text.toStdString());
    Builder builder(text, name);
    try {
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const YAML::Exception& error) {
        return Failure{name, Tr::tr("This is not valid YAML: %1").arg(QString::fromStdString(error.msg)),
                       error.mark.line + 1};
    } catch (const Failure& refusal) {
        return refusal;
    }
    return builder.root;
}

} // namespace diglot
