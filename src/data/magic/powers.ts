import type { Action } from "../../rules/actions/action";
import { isAdept } from "../../rules/character/attributes";
import type { Weapon } from "../../rules/combat/weapon";
import { phrase, type Text } from "../../rules/core/text";
import type { Substance } from "../../rules/damage/substance";
import { isCastPower, mentorPathFor, PAID_BY_MENTOR, powerPointsOf } from "../../rules/magic/item-types";
import { POWER_POINTS_PER_FORCE } from "../../rules/magic/magic-state";
import { powerAttackAction, powerWeapon, venomAction, type PowerAttack } from "../../rules/magic/power-attacks";
import { adeptBoostAction, critterPowerAction } from "../../rules/magic/powers";
import { itemModel, testFromTraits } from "../items/common";
import { systemOf } from "../items/models";
import { baseSpellOf, spellEffectOf } from "./spells";

const TOXIN_SECONDS = 600;

export class AdeptPowerData extends itemModel("adeptPower") {
  get points(): number {
    return powerPointsOf(this);
  }

  /** Why the power is not working, or undefined if it is. */
  get hindrance(): Text | undefined {
    const { parent, paidBy } = this;
    if (!isAdept(this.ownerTalent)) return phrase("SR6.Magic.noAdept");
    if (!paidBy || paidBy === PAID_BY_MENTOR) return undefined;
    const focus = systemOf(parent.actor?.items.get(paidBy), "focus");
    const holds = focus?.isInUse && POWER_POINTS_PER_FORCE * (focus.rating ?? 1) >= this.points;
    const first = parent.actor?.items.find((item) => systemOf(item, "adeptPower")?.paidBy === paidBy);
    return holds && first === parent ? undefined : phrase("SR6.Magic.noQi");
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

export class CritterPowerData extends itemModel("critterPower") {
  get isCast(): boolean {
    return isCastPower(this);
  }

  get #magic(): number {
    return Number(this.ownerValueAt("attributes.magic.value") ?? 0);
  }

  get #toxin(): Substance | undefined {
    const { toxin, attack, statuses, parent } = this;
    if (!toxin.enabled) return undefined;
    return {
      name: parent.name,
      drug: false,
      speed: toxin.speed,
      power: this.#magic,
      damage: attack.damage.type || null,
      duration: { seconds: TOXIN_SECONDS, count: 1, lessBody: false, dice: 0 },
      statuses: statuses.map(({ id, level }) => ({ id, level: level ? this.#magic : 0 })),
      modifiers: [],
      crash: { stun: 0, length: 1, statuses: [], modifiers: [] },
      vectors: [attack.kind === "spray" ? "inhalation" : "injection"],
    };
  }

  get #attack(): PowerAttack | undefined {
    const { kind, damage, ratings } = this.attack;
    const toxin = this.#toxin;
    if (!kind || this.optional) return undefined;
    const element = damage.element || (this.chooses === "element" ? this.choice : "");
    return {
      ...this.identity,
      kind,
      ratings,
      toxin,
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

  protected override uses(): Action[] {
    const { activation, living, test } = this;
    const [attack, toxin] = [this.#attack, this.#toxin];
    const cost = activation === "minor" ? activation : "major";
    if (attack) return [{ ...powerAttackAction(attack, this.#magic), cost }];
    if (toxin) return [venomAction(this.identity, toxin)];
    if (!this.isCast) return [];
    const spell = { ...spellEffectOf(this), ...(living && { living }) };
    return [critterPowerAction(spell, testFromTraits(test) ?? null, cost)];
  }
}

export class MentorData extends itemModel("mentor") {
  get gift(): typeof this.path {
    return mentorPathFor(this, this.ownerTalent);
  }
}
