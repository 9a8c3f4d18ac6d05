import type { Action } from "../../rules/actions/action";
import { isAdept } from "../../rules/character/attributes";
import { AWAKENED } from "../../rules/character/awakening";
import type { Substance } from "../../rules/combat/substance";
import type { Weapon } from "../../rules/combat/weapon";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { RANGES } from "../../rules/core/range";
import { phrase, type Text } from "../../rules/core/text";
import { POWER_POINTS_PER_FORCE } from "../../rules/magic/magic-state";
import { powerAttackAction, powerWeapon, venomAction, type PowerAttack } from "../../rules/magic/power-attacks";
import { adeptBoostAction, critterPowerAction } from "../../rules/magic/powers";
import { ACTIVATIONS } from "../../rules/magic/spells/spell";
import { choice, fieldPerKey, flag, number, text } from "../fields";
import { commonSchema, ItemData, testFromTraits, traitsSchema } from "../items/common";
import { FocusData } from "./focus";
import { baseSpellOf, DAMAGE_TYPES, elementField, spellEffectOf, spellEffectSchema } from "./spell-fields";

const { SchemaField } = foundry.data.fields;

export const ADEPT_BOOST_KINDS = ["", "timed", "rolled"] as const;
export const POWER_ATTACK_KINDS = ["", "melee", "special", "spray"] as const;

/** The value of `paidBy` for a power that a mentor spirit grants. */
export const PAID_BY_MENTOR = "mentor";

const TOXIN_SECONDS = 600;

/** Reads a value from the owner's `system`. Only stored values are reliable while the owner is being prepared. */
function ownerValueAt({ actor }: Item.Implementation, path: string): unknown {
  return actor && foundry.utils.getProperty(actor.system, path);
}

function adeptSchema() {
  return {
    ...commonSchema(),
    /** The cost in power points, per level if the power has a rating. */
    cost: number(LIMITS.essence),
    activation: choice(ACTIVATIONS),
    /**
     * If set, the power's modifiers last only for a while after it is used. Their strength is its level ("timed") or the
     * hits of a test ("rolled").
     */
    boost: choice(ADEPT_BOOST_KINDS),
    /** Empty if the adept's own power points pay for the power. Otherwise `PAID_BY_MENTOR` or the id of a qi focus. */
    paidBy: text(),
  };
}

export class AdeptPowerData extends ItemData<ReturnType<typeof adeptSchema>> {
  static override defineSchema(): ReturnType<typeof adeptSchema> {
    return adeptSchema();
  }

  get points(): number {
    return this.cost * (this.rating ?? 1);
  }

  /** Why the power is not working, or undefined if it is. */
  get hindrance(): Text | undefined {
    const { parent, paidBy } = this;
    if (!isAdept(String(ownerValueAt(parent, "talent")))) return phrase("SR6.Magic.noAdept");
    if (!paidBy || paidBy === PAID_BY_MENTOR) return undefined;
    const holder = parent.actor?.items.get(paidBy)?.system;
    const holds =
      holder instanceof FocusData && holder.isInUse && POWER_POINTS_PER_FORCE * (holder.rating ?? 1) >= this.points;
    const first = parent.actor?.items.find(
      ({ system }) => system instanceof AdeptPowerData && system.paidBy === paidBy,
    );
    return holds && first === parent ? undefined : phrase("SR6.Magic.noQi");
  }

  override contribute(): Modifier[] {
    const price = { id: this.actionId, label: this.parent.name, target: "powers", value: this.points };
    const own = this.boost ? [] : super.contribute().map((modifier) => ({ ...modifier, needs: AWAKENED }));
    return [...(this.paidBy ? [] : [price]), ...own];
  }

  protected override uses(): Action[] {
    if (!this.boost) return [];
    const { boost, activation, rating, hindrance } = this;
    const cost = activation === "passive" ? undefined : activation;
    const strength = { level: rating ?? 1, isRolled: boost === "rolled", hindrance };
    return [adeptBoostAction(baseSpellOf(this), strength, cost)];
  }

  protected override whyInactive(): Text | undefined {
    return this.hindrance;
  }
}

/** A value that scales with Magic: `times` × Magic + `plus`. */
function scaledSchema() {
  return { times: number(LIMITS.essence), plus: number(LIMITS.modifier) };
}

function critterSchema() {
  return {
    ...spellEffectSchema(),
    activation: choice(ACTIVATIONS),
    test: new SchemaField(traitsSchema()),
    attack: new SchemaField({
      kind: choice(POWER_ATTACK_KINDS),
      damage: new SchemaField({ ...scaledSchema(), type: choice(DAMAGE_TYPES), element: elementField() }),
      ratings: fieldPerKey(RANGES, () => new SchemaField(scaledSchema())),
    }),
    /** If enabled, the power is a toxin whose Power is its user's Magic. The toxin takes the power's statuses and damage type. */
    toxin: new SchemaField({ enabled: flag(false), speed: number(LIMITS.count) }),
    /** True for a physical power that still affects only living things. */
    living: flag(false),
    /** An optional power: a spirit of this type has it only if its summoner chooses it. */
    optional: flag(false),
    /** True if the power is a placeholder for one of the summoner's spells. */
    innate: flag(false),
  };
}

export class CritterPowerData extends ItemData<ReturnType<typeof critterSchema>> {
  static override defineSchema(): ReturnType<typeof critterSchema> {
    return critterSchema();
  }

  /**
   * True if the power is used like a spell, so that its modifiers apply to its subjects. The modifiers of any other power
   * apply to its owner.
   */
  get isCast(): boolean {
    return this.activation !== "passive" && !this.attack.kind && !this.toxin.enabled && !this.roll.first;
  }

  get #magic(): number {
    return Number(ownerValueAt(this.parent, "attributes.magic.value") ?? 0);
  }

  /** A power with no rating uses its owner's Magic. */
  protected override get strength(): number {
    return this.rating ?? Number(ownerValueAt(this.parent, "attributes.magic.base") ?? 0);
  }

  get #toxin(): Substance | undefined {
    const { toxin, attack, statuses, parent } = this;
    const none = { statuses: [], modifiers: [] };
    if (!toxin.enabled) return undefined;
    return {
      ...{ name: parent.name, drug: false, speed: toxin.speed, power: this.#magic, damage: attack.damage.type || null },
      duration: { seconds: TOXIN_SECONDS, count: 1, lessBody: false, dice: 0 },
      statuses: statuses.map(({ id, level }) => ({ id, level: level ? this.#magic : 0 })),
      modifiers: [],
      crash: { stun: 0, length: 1, ...none },
      vectors: [attack.kind === "spray" ? "inhalation" : "injection"],
    };
  }

  get #attack(): PowerAttack | undefined {
    const {
      attack: { kind, damage, ratings },
      parent,
      chooses,
    } = this;
    const toxin = this.#toxin;
    if (!kind || this.optional) return undefined;
    const element = damage.element || (chooses === "element" ? this.choice : "");
    return {
      ...{ id: parent.id ?? "", name: parent.name, img: parent.img ?? undefined, kind, ratings, toxin },
      test: testFromTraits(this.test),
      damage: { ...damage, type: damage.type || "physical", element },
      statuses: toxin ? [] : this.statuses,
      holds: this.duration === "sustained",
    };
  }

  get weapon(): Weapon | undefined {
    const attack = this.#attack;
    return attack && powerWeapon(attack, this.#magic);
  }

  override actions(): Action[] {
    return this.optional ? [] : super.actions();
  }

  override contribute(): Modifier[] {
    return this.isCast || this.optional ? [] : super.contribute();
  }

  protected override uses(): Action[] {
    const { activation, parent } = this;
    const [attack, toxin] = [this.#attack, this.#toxin];
    const cost = activation === "minor" ? activation : "major";
    if (attack) return [{ ...powerAttackAction(attack, this.#magic), cost }];
    if (toxin) return [venomAction({ id: parent.id ?? "", name: parent.name, img: parent.img ?? undefined }, toxin)];
    const { isCast, living, test } = this;
    return isCast
      ? [critterPowerAction({ ...spellEffectOf(this), ...(living && { living }) }, testFromTraits(test) ?? null, cost)]
      : [];
  }
}
