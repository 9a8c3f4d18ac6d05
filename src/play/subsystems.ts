// Importing a subsystem registers its part of play. The order is that in which their listeners run, and so queue their work.

import "./migrations";
import "./import";
