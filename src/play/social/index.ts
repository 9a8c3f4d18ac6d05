import { assetsFromData } from "../../data/gear/assets";
import { lowerHeatAction } from "../../rules/social/lower-heat";
import { registerActionExtension } from "../actions/action-extensions";

registerActionExtension({ actionsOf: (system) => [lowerHeatAction(assetsFromData(system))] });
