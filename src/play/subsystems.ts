// Importing a subsystem registers its part of play. The order is that in which their listeners run, and so queue their work.

import "./combat";
import "./gear";
import "./social";
import "./magic";
import "./matrix";
import "./vehicles";
import "./advancement";
import "./migrations";
import "./import";
import "./martial-arts";
