import { defineAction, type Action } from "../actions/action";
import { actionBase } from "../actions/action-base";
import { checkboxOption, PROMINENT, selectOption } from "../actions/options";
import { changeStock, gainItem, registerSettablePaths, type Consequence, type Payment } from "../changes/consequence";
import { FIGHTERS } from "../character/nature";
import { phrase, refusal } from "../core/text";
import { chosenStock, spendStock, type Stock } from "../items/stock";
import { keysOf } from "../util/lists";
import { AMMO_RULES, type Weapon } from "./weapon";

export type AmmoType = keyof typeof AMMO_RULES;
export const AMMO_TYPES = keysOf(AMMO_RULES);

const setAmmo = registerSettablePaths("ammo.type", "ammo.value");

export interface AmmoStock extends Stock {
  type: AmmoType;
}

/** Changes the number of rounds in a gun. A gun that is installed as a mod stores its rounds inside its parent item. */
function changeAmmo(key: string, { uuid, place }: Weapon, amount: number): Consequence {
  return place
    ? { key, uuid: place.uuid, change: { type: "add", path: `${place.path}ammo.value`, amount } }
    : { key, uuid, change: { type: "ammo", amount } };
}

export function fireRounds(weapon: Weapon, count: number): Payment {
  const { name, ammo } = weapon;
  if (ammo.max < 1) return { costs: [], refusals: [] };
  const label = phrase("SR6.Consequence.fired", { name, count });
  return {
    costs: [{ ...changeAmmo("ammo", weapon, -count), label }],
    refusals: ammo.value < count ? [phrase("SR6.Refusal.empty", { weapon: name, count, left: ammo.value })] : [],
  };
}

/** Returns a gun's rounds to the owner's stock of that type, or creates a new ammunition item if there is none. */
function unloadAmmo({ ammo, category }: Weapon, owner: string | null, stocks: AmmoStock[]): Consequence {
  const home = stocks.find(({ type }) => type === ammo.type);
  if (home) return changeStock("unload", home.uuid, ammo.value);
  const system = { type: ammo.type, fits: [category], quantity: ammo.value };
  const cargo = { type: "ammo", name: phrase(`SR6.Ammo.${ammo.type}`), system };
  return gainItem("unload", owner, ammo.type, cargo);
}

/**
 * Fills a gun from one stock of rounds that fit it. Rounds of another type come out first.
 * `stocks` is null for someone whose spare rounds are not counted.
 */
export function reloadAction(weapon: Weapon, stocks: AmmoStock[] | null): Action {
  const { name, ammo } = weapon;
  const { uuid, path } = weapon.place ?? { uuid: weapon.uuid, path: "" };
  const filled = stocks?.filter(({ quantity }) => quantity > 0) ?? [];
  const usable = filled.toSorted((a, b) => Number(b.type === ammo.type) - Number(a.type === ammo.type));
  const choices = usable.map((stock) => ({ value: stock.id, label: `${stock.name} (${stock.quantity})` }));
  return defineAction({
    ...actionBase(`${weapon.id}.reload`, phrase("SR6.Combat.reload", { weapon: name }), "reload", [
      ...FIGHTERS,
      "object",
    ]),
    img: weapon.img,
    options: {
      payload: usable.length > 0 ? selectOption("SR6.Option.ammunition", { choices, ...PROMINENT }) : undefined,
      smartgun: !ammo.feed || ammo.feed === "clip" ? checkboxOption("SR6.Dialog.smartgun") : undefined,
    },
    cost: "major",
    plan({ actor, options }) {
      const stock = chosenStock(usable, options.payload);
      const type = stock?.type ?? ammo.type;
      const kept = type === ammo.type ? ammo.value : 0;
      const loaded = Math.min(ammo.max - kept, stock?.quantity ?? Infinity);
      if (loaded < 1) throw refusal("SR6.Refusal.loaded", { weapon: name });
      const label = phrase("SR6.Consequence.loaded", { count: kept + loaded, type: phrase(`SR6.Ammo.${type}`) });
      const costs: Consequence[] = [
        { ...changeAmmo("load", weapon, kept + loaded - ammo.value), label },
        ...(type === ammo.type ? [] : [setAmmo("type", uuid, "ammo.type", type, { within: path })]),
        ...(stocks && kept < ammo.value ? [unloadAmmo(weapon, actor.uuid, stocks)] : []),
        ...(stock ? spendStock(stock, loaded).costs : []),
      ];
      const isQuick = options.smartgun || actor.character?.modifiers.cause("quickReload", { tags: [weapon.id] });
      const refusals = stocks && !stock ? [phrase("SR6.Refusal.noRounds", { weapon: name })] : [];
      return { cost: isQuick ? "minor" : "major", costs, refusals };
    },
  });
}
