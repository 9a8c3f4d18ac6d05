// Importing a subsystem registers its sheets and panels. The order is that of their buttons and of their rows on the GM
// screen.

import "./combat";
import "./gear";
import "./magic";
import "./matrix";
import "./vehicles";
import "./social";
import "./advancement";
import "./creation";
import "./import";
import "./martial-arts";
