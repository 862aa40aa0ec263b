#pragma once

#include "look/tones.h"
#include "text/problem.h"

#include <QIcon>

namespace diglot {

enum class Icon : quint8 {
    Pages,
    Search,
    Changes,
    Problems,
    Coverage,
    Back,
    Forward,
    Up,
    Down,
    Close,
    Options,
    EditorsOverPreviews,
    EditorsOnly,
    OneLanguage,
    PreviewsOnly,
    Note,
    Error,
    Comment,
    Behind,
    Pull,
    Push,
    Locked,
    Draft,
    InReview,
    Approved,
    Outdated,
};

/// It is drawn anew at each size, in the colours of the theme at that time.
QIcon iconOf(Icon icon, Tone tone = Tone::Muted);
Tone toneOf(Severity severity);
/// They differ in shape as well as in colour.
QIcon iconOf(Severity severity);

} // namespace diglot
