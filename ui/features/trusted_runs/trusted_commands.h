#pragma once

namespace diglot {

class Workbench;

// What runs the project's own code, once the writer trusts it.

void askForTrust(Workbench& window);
void buildWithSphinx(Workbench& window);
void runExample(Workbench& window);

} // namespace diglot
