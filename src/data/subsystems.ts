// Importing a subsystem registers its data models.

import "./combat";
import "./gear";
import "./social";
import "./magic";
import "./matrix";
import "./vehicles";
