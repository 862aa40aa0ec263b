#include "containers/docstrings/docstrings.h"

#include "python/docstring.h"
#include "text/tr.h"

#include <QCache>

namespace diglot {
namespace {

class DocstringText : public ContainedText {
public:
    DocstringText(python::Docstring literal, bool awaitsItsLine)
        : literal_(std::move(literal)), awaitsItsLine_(awaitsItsLine) {}

    const QString& text() const override { return literal_.text(); }
    Range rangeInFile() const override { return literal_.rangeInFile(); }
    Index fileOffset(Index offset) const override { return literal_.fileOffset(offset); }
    Index textOffset(Index fileOffset) const override { return literal_.textOffset(fileOffset); }
    bool awaitsItsLine() const override { return awaitsItsLine_; }
    Edit replace(const Edit& edit) override { return literal_.replace(edit); }
    void shift(Index by) override { literal_.shift(by); }

private:
    python::Docstring literal_;
    const bool awaitsItsLine_;
};

// The docstrings of one file are asked for one after another, and each would scan all of it.
python::Module moduleOf(const QString& path, const QString& fileText) {
    constexpr Index mostCachedCharacters = 1 << 20;
    thread_local QCache<QString, python::Module> scanned(mostCachedCharacters);
    if (const python::Module* known = scanned.object(path); known && known->text == fileText)
        return *known;
    python::Module module = python::Module::scan(path, fileText);
    scanned.insert(path, new python::Module(module), std::min(fileText.size() + 1, mostCachedCharacters));
    return module;
}

QStringList documentedNames(const QString& path, const QString& fileText) {
    const python::Module module = moduleOf(path, fileText);
    QStringList names;
    for (const python::Definition& definition : module.definitions) {
        if (!definition.docstring.isEmpty() && module.find(definition.name) == &definition)
            names.append(definition.name);
    }
    return names;
}

Result<std::unique_ptr<ContainedText>> openDocstring(const DocumentId& id, const QString& fileText,
                                                     const Surroundings& /*surroundings*/) {
    const python::Module module = moduleOf(id.path, fileText);
    const python::Definition* definition = module.find(*id.part);
    if (!definition)
        return Failure{id.path, Tr::tr("The file does not define “%1”.").arg(*id.part)};
    const auto literal = python::Docstring::open(module, *definition);
    if (!literal)
        return Failure{
            id.path,
            Tr::tr("This docstring has an escape that Python rejects. Repair it in the whole file.")};
    return {std::make_unique<DocstringText>(*literal, definition->docstring.isEmpty() &&
                                                          !definition->hasBodyOnHeaderLine &&
                                                          !definition->name.isEmpty())};
}

} // namespace

const Container docstrings{documentedNames, openDocstring};

} // namespace diglot
