#include "panels/review_look.h"

#include "look/icons.h"
#include "text/tr.h"

namespace diglot {
namespace {

Tone toneOf(ReviewState state) {
    return std::array{Tone::Muted, Tone::Accent, Tone::Danger, Tone::Good, Tone::Caution}[size_t(state)];
}

} // namespace

QColor reviewColour(ReviewState state) {
    return colourOf(toneOf(state));
}

QString reviewActionLabel(ReviewAction action) {
    return std::array{Tr::tr("Submit for Review"), Tr::tr("Approve"), Tr::tr("Request Changes"),
                      Tr::tr("Reset to Draft")}[int(action)];
}

QIcon reviewIcon(ReviewState state) {
    return iconOf(
        std::array{Icon::Draft, Icon::InReview, Icon::Error, Icon::Approved, Icon::Outdated}[size_t(state)],
        toneOf(state));
}

} // namespace diglot
