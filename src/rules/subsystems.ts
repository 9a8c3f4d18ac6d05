// Importing a subsystem registers its rules. The order is that in which their actions are listed.

import "./combat";
import "./gear";
import "./social";
import "./magic";
import "./matrix";
import "./vehicles";
import "./advancement";
import "./martial-arts";
