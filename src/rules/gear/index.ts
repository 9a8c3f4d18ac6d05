import { registerActions } from "../registry";
import "./buying";
import { chargeRent } from "./lifestyle";
import { MONEY_ACTIONS } from "./money";
import "./selling";
import "./sin-check";
import "./timed-items";

registerActions(...MONEY_ACTIONS, chargeRent);
