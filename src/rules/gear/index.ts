import "./item-types";
import { registerActions, registerResolvers } from "../registry";
import { searchResolver } from "./buying";
import { chargeRent, rentResolver } from "./lifestyle";
import { MONEY_ACTIONS } from "./money";
import { fenceResolver } from "./selling";
import { scanResolver } from "./sin-check";
import { timedItemResolver } from "../items/timed-items";

registerActions(...MONEY_ACTIONS, chargeRent);
registerResolvers({
  search: searchResolver,
  running: timedItemResolver,
  fence: fenceResolver,
  scan: scanResolver,
  rent: rentResolver,
});
