import { ALLOWED_HTML_ATTRIBUTES, ALLOWED_HTML_TAGS } from "../../common/html.ts";
import { OWNERSHIP, USER_ROLES } from "../../common/permissions.ts";
import { deprecate, generation, onlyIn, strict } from "./strict.ts";

export const EFFECT_MODES = { CUSTOM: 0, MULTIPLY: 1, ADD: 2, DOWNGRADE: 3, UPGRADE: 4, OVERRIDE: 5 } as const;

/** The change types of v14, each with its default priority. */
export const CHANGE_TYPES = {
  custom: 0,
  multiply: 10,
  add: 20,
  subtract: 20,
  downgrade: 30,
  upgrade: 40,
  override: 50,
} as const;

const V14_ONLY = {
  ACTIVE_EFFECT_CHANGE_PHASES: ["initial", "final"],
  ACTIVE_EFFECT_CHANGE_TYPES: CHANGE_TYPES,
  ACTIVE_EFFECT_SHOW_ICON: { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 },
} as const;

const constants = {
  ...V14_ONLY,
  ACTIVE_EFFECT_MODES: EFFECT_MODES,
  ALLOWED_HTML_ATTRIBUTES,
  ALLOWED_HTML_TAGS,
  BASE_DOCUMENT_TYPE: "base",
  CHAT_MESSAGE_STYLES: { OTHER: 0, OOC: 1, IC: 2, EMOTE: 3 },
  DEFAULT_TOKEN: "icons/svg/mystery-man.svg",
  DICE_ROLL_MODES: { PUBLIC: "publicroll", PRIVATE: "gmroll", BLIND: "blindroll", SELF: "selfroll" },
  DOCUMENT_LINK_TYPES: ["Actor", "Cards", "Item", "Scene", "JournalEntry", "Macro", "RollTable", "PlaylistSound"],
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  GRID_DIAGONALS: {
    EQUIDISTANT: 0,
    EXACT: 1,
    APPROXIMATE: 2,
    RECTILINEAR: 3,
    ALTERNATING_1: 4,
    ALTERNATING_2: 5,
    ILLEGAL: 6,
  },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  MACRO_TYPES: { SCRIPT: "script", CHAT: "chat" },
  MEASURED_TEMPLATE_TYPES: { CIRCLE: "circle", CONE: "cone", RECTANGLE: "rect", RAY: "ray" },
  REGION_VISIBILITY: { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2, OBSERVER: 3, LAYER_UNLOCKED: 4 },
  SORT_INTEGER_DENSITY: 100_000,
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  USER_ROLES,
} as const;

onlyIn(14, constants, ...Object.keys(V14_ONLY));
onlyIn(14, constants.REGION_VISIBILITY, "OBSERVER", "LAYER_UNLOCKED");
if (generation === 14) {
  deprecate(constants, "MEASURED_TEMPLATE_TYPES", "the shapes of a Region");
  deprecate(constants, "ACTIVE_EFFECT_MODES", "a change's string type");
  deprecate(constants, "DICE_ROLL_MODES", "CONFIG.ChatMessage.modes");
}

export const CONST = strict("CONST", constants, Object.keys(V14_ONLY));
