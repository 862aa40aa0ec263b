#include "workspace/typing/reanalysis.h"

#include "render/lone_block.h"
#include "resolve/reworded_page.h"

namespace diglot {
namespace {

// Nothing if the block is not rendered alone as it is in the page: authored HTML may be open around it, and
// sets of tabs are numbered.
std::optional<std::pair<Index, QString>> rewordedBlock(const Project& project, const Analysis& earlier,
                                                       const Rewording& rewording, Language language) {
    const NodePath path = pathToReworded(project, earlier.basis->resolved, rewording);
    if (path.isEmpty())
        return {};
    const auto render = [&](const Tree& tree) {
        const QList<HtmlBlock> blocks = renderBlocks(project, tree, language, previewLinks(project));
        return blocks.value(blocks.size() - 1);
    };
    const Tree lone = withLoneBlock(earlier.basis->resolved, path);
    const HtmlBlock was = render(lone);
    const HtmlBlock now = render(rewording.appliedTo(lone));
    const auto isIt = [&was](const HtmlBlock& block) {
        return block.place == was.place && block.html == was.html;
    };
    if (now.html == was.html || now.sources.size() != was.sources.size() ||
        std::ranges::count_if(earlier.blocks, isIt) != 1)
        return {};
    return std::pair(std::ranges::find_if(earlier.blocks, isIt) - earlier.blocks.begin(), now.html);
}

void move(QList<HtmlBlock>& blocks, const Rewording& rewording) {
    for (HtmlBlock& block : blocks) {
        if (block.place.document == 0)
            block.place.range = rewording.moved(block.place.range);
        for (Index at = 0; at < block.sources.size(); ++at) {
            if (const Range range = rewording.moved(block.sources.at(at)); range != block.sources.at(at))
                block.sources[at] = range;
        }
    }
}

} // namespace

Reanalysis::Reanalysis(std::shared_ptr<const Analysis> earlier, QString text, Reader reader)
    : earlier_(std::move(earlier)), text_(std::move(text)), reader_(std::move(reader)) {}

const std::optional<Rewording>& Reanalysis::rewording() const {
    std::call_once(once_, [this] {
        if (!earlier_ || !earlier_->basis)
            return;
        const Analysis::Basis& basis = *earlier_->basis;
        rewording_ =
            Rewording::between({basis.tree.documents.first(), basis.text, basis.tree, reader_}, text_);
    });
    return rewording_;
}

Tree Reanalysis::read(const QString& text) const {
    return text == text_ && rewording() ? rewording()->appliedTo(earlier_->basis->tree) : reader_(text);
}

Analysis Reanalysis::analyse(const Project& project, const ParsedDocument& document,
                             Language language) const {
    const auto& change = rewording();
    const auto block =
        change && change->before ? rewordedBlock(project, *earlier_, *change, language) : std::nullopt;
    if (!change || (change->before && !block))
        return Analysis::of(project, document, language);
    Analysis analysis = Analysis::ofSource(document);
    analysis.basis = {document.text, document.tree, change->appliedTo(earlier_->basis->resolved)};
    analysis.entries = earlier_->entries;
    for (Entry& entry : analysis.entries)
        entry.range = change->moved(entry.range);
    analysis.blocks = earlier_->blocks;
    move(analysis.blocks, *change);
    if (block)
        analysis.blocks[block->first].html = block->second;
    analysis.isOfRewording = true;
    return analysis;
}

} // namespace diglot
