import { DOCUMENT_KINDS } from "../../common/documents.ts";
import type { Data } from "../../common/objects.ts";
import { ActiveEffectTypeDataModel } from "./data/type-model.ts";
import { Roll } from "./dice/roll.ts";
import { DiceTerm, Die, NumericTerm, OperatorTerm, ParentheticalTerm } from "./dice/terms.ts";
import { documentClasses } from "./documents/classes.ts";
import { CONFIG, type StatusEffect } from "./globals.ts";
import { deprecate, generation, strict } from "./strict.ts";
import { canvasConfig } from "./vision-modes.ts";

/** Each status of core's that a system is likely to keep or to clash with, and its icon. */
const CORE_STATUSES = {
  dead: "skull",
  unconscious: "unconscious",
  prone: "falling",
  blind: "blind",
  invisible: "invisible",
};

const mode = (label: string, icon: string): Data => ({ label, icon: `fa-solid fa-${icon}` });

const ROLL_MODES = {
  publicroll: mode("CHAT.RollPublic", "globe"),
  gmroll: mode("CHAT.RollPrivate", "user-secret"),
  blindroll: mode("CHAT.RollBlind", "eye-slash"),
  selfroll: mode("CHAT.RollSelf", "user"),
};

const MESSAGE_MODES = {
  public: mode("CHAT.MODES.public", "globe"),
  gm: mode("CHAT.MODES.gm", "user-secret"),
  blind: mode("CHAT.MODES.blind", "eye-slash"),
  self: mode("CHAT.MODES.self", "user"),
  ic: mode("CHAT.MODES.ic", "hat-wizard"),
};

function extrasOf(documentName: string): Data {
  const inPacks = { compendiumIndexFields: [] };
  const extras: Record<string, Data> = {
    ActiveEffect:
      generation === 13 ? { legacyTransferral: false } : { dataModels: { base: ActiveEffectTypeDataModel } },
    Actor: { ...inPacks, trackableAttributes: {} },
    ChatMessage: { batchSize: 100, ...(generation === 14 && { modes: MESSAGE_MODES }) },
    Combat: { initiative: { formula: null, decimals: 2 } },
    Item: inPacks,
    JournalEntry: inPacks,
    Macro: inPacks,
    Scene: inPacks,
  };
  return extras[documentName] ?? {};
}

/** v14's list is also keyed by id, and holds each id once. */
function keyedById(statuses: StatusEffect[]): StatusEffect[] {
  return new Proxy(statuses, {
    get(list, key): unknown {
      if (key === "splice") throw new Error("Splicing CONFIG.statusEffects corrupts it in Foundry v14.");
      return key in list ? Reflect.get(list, key) : list.find(({ id }) => id === key);
    },
  });
}

function configureStatuses(): void {
  let statuses: StatusEffect[];
  Object.defineProperty(CONFIG, "statusEffects", {
    enumerable: true,
    get: () => statuses,
    set: (list: StatusEffect[]) => (statuses = generation === 14 ? keyedById([...list]) : list),
  });
  CONFIG.statusEffects = Object.entries(CORE_STATUSES).map(([id, icon]) => ({
    id,
    name: `EFFECT.Status${id.charAt(0).toUpperCase()}${id.slice(1)}`,
    img: `icons/svg/${icon}.svg`,
  }));
  CONFIG.specialStatusEffects = { DEFEATED: "dead", INVISIBLE: "invisible", BLIND: "blind" };
}

export function fillConfig(): void {
  for (const documentClass of Object.values(documentClasses)) {
    const name = documentClass.documentName;
    const subtypes = DOCUMENT_KINDS[name]?.hasTypeData ? { dataModels: {}, typeLabels: {}, typeIcons: {} } : {};
    const config = { documentClass, sheetClasses: {}, ...subtypes, ...extrasOf(name) };
    CONFIG[name] = strict(`CONFIG.${name}`, config, [
      "defaultType",
      "typeLabels",
      "dataModels",
      "modes",
      "legacyTransferral",
    ]);
  }
  const dice = {
    rolls: [Roll],
    terms: { d: Die },
    termTypes: { DiceTerm, NumericTerm, OperatorTerm, ParentheticalTerm },
    rollModes: ROLL_MODES,
    randomUniform: Math.random,
  };
  if (generation === 14) deprecate(dice, "rollModes", "CONFIG.ChatMessage.modes");
  CONFIG.Dice = strict("CONFIG.Dice", dice);
  CONFIG.time = strict("CONFIG.time", { roundTime: 0, turnTime: 0 });
  CONFIG.Canvas = canvasConfig();
  CONFIG.debug = { hooks: false };
  CONFIG.sounds = { dice: "sounds/dice.wav" };
  configureStatuses();
}

/** What Foundry would only trip over later, checked once the system has registered everything. */
export function checkConfig(): void {
  const ids = CONFIG.statusEffects.map(({ id }) => id);
  const repeated = ids.find((id, index) => ids.indexOf(id) !== index);
  if (repeated) throw new Error(`CONFIG.statusEffects holds "${repeated}" twice.`);
  for (const [type, model] of Object.entries(generation === 14 ? CONFIG.ActiveEffect.dataModels : {})) {
    if (!model?.schema.has("changes")) throw new Error(`The model of "${type}" effects must define changes in v14.`);
  }
}
