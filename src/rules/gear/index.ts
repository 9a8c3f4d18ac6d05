import { registerActions } from "../registry";
import "./buying";
import { chargeRent } from "./lifestyle";
import { MONEY_ACTIONS } from "./money";
import "./selling";
import "./sin-check";
import "./item-types";

registerActions(...MONEY_ACTIONS, chargeRent);
