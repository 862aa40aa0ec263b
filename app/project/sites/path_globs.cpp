#include "project/sites/path_globs.h"

#include "text/paths.h"

namespace diglot {

PathGlobs::PathGlobs(const QStringList& globs) {
    static const QRegularExpression choice(R"(\{([^{}]*)\})");
    // Each choice multiplies the patterns.
    constexpr Index mostPatterns = 2000;
    QStringList all = globs;
    for (Index at = 0; at < std::min(all.size(), mostPatterns); ++at) {
        const QString glob = joinPath({}, "./" + all[at]);
        const auto match = choice.match(glob);
        if (!match.hasMatch()) {
            patterns_ << pathPattern(glob) << pathPattern(glob + "/**");
            continue;
        }
        for (const QString& option : match.captured(1).split(u',')) {
            if (all.size() < mostPatterns)
                all.append(glob.left(match.capturedStart()) + option + glob.mid(match.capturedEnd()));
        }
    }
}

bool PathGlobs::has(const QString& path) const {
    return std::ranges::any_of(
        patterns_, [&path](const QRegularExpression& each) { return each.match(path).hasMatch(); });
}

} // namespace diglot
