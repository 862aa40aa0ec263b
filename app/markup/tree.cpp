#include "markup/tree.h"

#include "text/limits.h"
#include "text/tr.h"

namespace diglot {

int Tree::documentNumber(const DocumentId& id) {
    for (Index known = numbers.size(); known < documents.size(); ++known)
        numbers.insert(documents.at(known), int(known));
    const int number = numbers.value(id, int(documents.size()));
    if (number == documents.size())
        documents.append(id);
    return number;
}

void Tree::report(const QString& rule, Severity severity, Place place, const QString& message) {
    const DocumentId document = documents.value(place.document);
    if (problems.size() < maxProblems)
        problems.append({rule, severity, document, place.range, message});
    else if (problems.size() == maxProblems)
        problems.append(
            {rule, severity, document, place.range,
             Tr::tr("The markup has more than %1 mistakes. The rest are not listed.").arg(maxProblems)});
}

} // namespace diglot
