#pragma once

#include "containers/catalogues/translation.h"
#include "containers/container.h"

namespace diglot {

/// A gettext catalogue. Each page that it translates is a part, named as Sphinx names the page.
extern const Container catalogues;

/// The catalogue's text once a person has found these passages right as they stand. That clears a fuzzy
/// one's flag, and says of an untranslated one that both languages spell it alike.
QString withConfirmed(const Translation& translation, const QList<Index>& passages);
/// The catalogue's text with these translations, by their passages. No entry of theirs may be damaged.
QString withTranslations(const Translation& translation, const QMap<Index, QString>& texts, bool areDrafts);
/// A machine's draft is fuzzy, and its `#| msgid` says that it was made for the very message that it has.
bool isMachineDraft(const Translation& translation, Index passage);

} // namespace diglot
