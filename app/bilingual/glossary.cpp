#include "bilingual/glossary.h"

#include "bilingual/terms/glossary_table.h"

namespace diglot {

Result<Glossary> Glossary::of(const Project& project) {
    const auto table = GlossaryTable::of(project);
    if (!table)
        return table.failure();
    Glossary glossary;
    for (const GlossaryTable::Line& line : table->lines()) {
        const auto& [english, chinese, banned, note] = line.cells;
        glossary.terms.append({english.simplified(), GlossaryTable::alternativesIn(chinese),
                               GlossaryTable::alternativesIn(banned), note});
    }
    return glossary;
}

} // namespace diglot
