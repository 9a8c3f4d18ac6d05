// Importing a subsystem registers its item types. item-types.ts imports this file, so that the importer stays lazy.

import "./gear";
import "./social";
import "./magic";
import "./matrix";
import "./advancement";
import "./martial-arts";
