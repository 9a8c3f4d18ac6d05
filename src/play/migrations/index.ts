import { tryOrNotify } from "../../foundry/localize";
import { registerUpgrade } from "../world-open";
import { openIfMigrated, openWorld, withCorrections } from "./open";

registerUpgrade(withCorrections);
Hooks.once("ready", () => void tryOrNotify(openWorld));
Hooks.on("updateSetting", openIfMigrated);
