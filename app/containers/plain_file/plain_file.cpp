#include "containers/plain_file/plain_file.h"

namespace diglot {
namespace {

class WholeText : public ContainedText {
public:
    explicit WholeText(QString text) : text_(std::move(text)) {}

    const QString& text() const override { return text_; }
    Range rangeInFile() const override { return {0, text_.size()}; }
    Index fileOffset(Index offset) const override { return offset; }
    Index textOffset(Index fileOffset) const override { return fileOffset; }
    Edit replace(const Edit& edit) override {
        edit.applyTo(text_);
        return edit;
    }
    // Nothing lies before it.
    void shift(Index /*by*/) override {}

private:
    QString text_;
};

} // namespace

const Container plainFile{[](const QString&, const QString&) { return QStringList(); },
                          [](const DocumentId&, const QString& fileText,
                             const Surroundings&) -> Result<std::unique_ptr<ContainedText>> {
                              return {std::make_unique<WholeText>(fileText)};
                          }};

} // namespace diglot
