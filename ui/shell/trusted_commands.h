#pragma once

namespace diglot {

class MainWindow;

// What runs the project's own code, once the writer trusts it.

void askForTrust(MainWindow& window);
void buildWithSphinx(MainWindow& window);
void runExample(MainWindow& window);

} // namespace diglot
