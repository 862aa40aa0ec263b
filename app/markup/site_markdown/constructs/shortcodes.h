#pragma once

#include "markup/site_markdown/draft.h"

// What the shortcodes of Hugo and of its usual themes mean.
namespace diglot::site_markdown {

enum class Standing : quint8 { Block, Inline, Either };

Standing standingOf(const Call& call);
/// For one that starts or stands alone. `parent` is the shortcode around it. The piece may take the whole
/// pair.
Piece shortcodeBlock(Reading& reading, const Call& call, const Call& parent);
Piece shortcodeSpan(Reading& reading, const Call& call);
/// The text that a shortcode in `text` stands for, if that is known.
std::optional<QString> shortcodeValue(const Reading& reading, const Call& call, QStringView text);
/// Code as Hugo publishes it.
QString withShortcodeValues(const Reading& reading, const QString& code);

} // namespace diglot::site_markdown
