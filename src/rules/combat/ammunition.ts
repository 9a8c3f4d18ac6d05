import type { Action } from "../actions/action";
import { setValue, type Consequence } from "../changes/consequence";
import type { Track } from "../character/monitors";
import { FIGHTERS, NO_NATURES } from "../character/nature";
import { phrase, Refusal } from "../core/text";
import { keysOf } from "../util/lists";
import type { HitFacts } from "./hit";
import { spendStock, type Stock } from "./stock";
import type { Weapon } from "./weapon";

interface AmmoRule {
  rating: number;
  damage: number;
  track?: Track;
  element?: string;
}

const RULES = {
  regular: { rating: 0, damage: 0 },
  apds: { rating: 2, damage: -1 },
  explosive: { rating: 0, damage: 1 },
  flechette: { rating: 1, damage: -1 },
  gel: { rating: 0, damage: 0, track: "stun" },
  stickNShock: { rating: 1, damage: -1, track: "stun", element: "electricity" },
  caseless: { rating: 0, damage: 0 },
} satisfies Record<string, AmmoRule>;

export type AmmoType = keyof typeof RULES;
export const AMMO_RULES: Record<AmmoType, AmmoRule> = RULES;
export const AMMO_TYPES = keysOf(RULES);

export const FIRING_MODE_RULES = {
  SS: { rounds: 1, rating: 0, damage: 0 },
  SA: { rounds: 2, rating: -2, damage: 1 },
  BF: { rounds: 4, rating: -4, damage: 2 },
  wide: { rounds: 4, rating: -2, damage: 1 },
  FA: { rounds: 10, rating: -6, damage: 0 },
};

export interface AmmoStock extends Stock {
  type: AmmoType;
}

/** Changes the number of rounds in a gun. A gun that is installed as a mod stores its rounds inside its parent item. */
export function changeAmmo(key: string, { uuid, place }: Weapon, amount: number): Consequence {
  return place
    ? { key, uuid: place.uuid, change: { type: "add", path: `${place.path}ammo.value`, amount } }
    : { key, uuid, change: { type: "ammo", amount } };
}

/** Describes a critical glitch with explosive rounds: the damage to the shooter, and which gun is destroyed. */
export function misfireOf({ uuid, place }: Weapon, damage: number): HitFacts["misfire"] {
  return { damage, uuid: place?.uuid ?? uuid, path: place?.path };
}

/** Returns a gun's rounds to the owner's stock of that type, or creates a new ammunition item if there is none. */
function unloadAmmo({ ammo, category }: Weapon, owner: string | null, stocks: AmmoStock[]): Consequence {
  const home = stocks.find(({ type }) => type === ammo.type);
  if (home) return { key: "unload", uuid: home.uuid, change: { type: "stock", amount: ammo.value } };
  const system = { type: ammo.type, fits: [category], quantity: ammo.value };
  const cargo = { type: "ammo", name: phrase(`SR6.Ammo.${ammo.type}`), system };
  return { key: "unload", uuid: owner, change: { type: "gain", name: ammo.type }, cargo };
}

/**
 * Fills a gun from one stock of rounds that fit it. Rounds of another type come out first.
 * `stocks` is null for someone whose spare rounds are not counted.
 */
export function reloadAction(weapon: Weapon, stocks: AmmoStock[] | null): Action {
  const { name, ammo } = weapon;
  const { uuid, path } = weapon.place ?? { uuid: weapon.uuid, path: "" };
  const usable = (stocks ?? [])
    .filter(({ quantity }) => quantity > 0)
    .toSorted((a, b) => Number(b.type === ammo.type) - Number(a.type === ammo.type));
  const takesClip = !ammo.feed || ammo.feed === "clip";
  return {
    id: `${weapon.id}.reload`,
    label: phrase("SR6.Combat.reload", { weapon: name }),
    img: weapon.img,
    group: "reload",
    by: [...FIGHTERS, "object"],
    to: NO_NATURES,
    test: null,
    terms: [...(usable.length > 0 ? (["payload"] as const) : []), ...(takesClip ? (["smartgun"] as const) : [])],
    choices: {
      payload: usable.map(({ id, name: stock, quantity }) => ({ value: id, label: `${stock} (${quantity})` })),
    },
    cost: "major",
    plan({ actor, options }) {
      const stock = usable.find(({ id }) => id === options.payload) ?? usable[0];
      const type = stock?.type ?? ammo.type;
      const kept = type === ammo.type ? ammo.value : 0;
      const loaded = Math.min(ammo.max - kept, stock?.quantity ?? Infinity);
      if (loaded < 1) throw new Refusal(phrase("SR6.Refusal.loaded", { weapon: name }));
      const label = phrase("SR6.Consequence.loaded", { count: kept + loaded, type: phrase(`SR6.Ammo.${type}`) });
      const costs: Consequence[] = [
        { ...changeAmmo("load", weapon, kept + loaded - ammo.value), label },
        ...(type === ammo.type ? [] : [setValue("type", uuid, `${path}ammo.type`, type)]),
        ...(stocks && kept < ammo.value ? [unloadAmmo(weapon, actor.uuid, stocks)] : []),
        ...(stock ? spendStock(stock, loaded).costs : []),
      ];
      return {
        kind: "plain",
        cost:
          options.smartgun || actor.character?.modifiers.cause("quickReload", { tags: [weapon.id] })
            ? "minor"
            : "major",
        costs,
        refusals: stocks && !stock ? [phrase("SR6.Refusal.noRounds", { weapon: name })] : [],
      };
    },
  };
}
