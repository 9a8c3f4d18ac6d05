import * as v from "valibot";
import type { Action } from "../../rules/actions/action";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { prepareAction, triggerPreparationAction } from "../../rules/magic/enchanting/alchemy";
import { potencyAt, PREPARATION_TRIGGERS } from "../../rules/magic/enchanting/preparation";
import type { Preparation } from "../../rules/magic/magic-state";
import { castSpellAction } from "../../rules/magic/spells/casting";
import { RITUAL_DURATIONS, RITUAL_KEYWORDS, RITUAL_RATINGS, RITUAL_REACHES } from "../../rules/magic/spells/ritual";
import { ritualAction } from "../../rules/magic/spells/ritual-casting";
import { Spell, SPELL_CATEGORIES, SPELL_HEALING_TYPES, SPELL_THRESHOLDS } from "../../rules/magic/spells/spell";
import { choice, flag, number, text, worldTimeField } from "../fields";
import { PhysicalData, physicalSchema } from "../gear/physical";
import { commonSchema, improvableSchema, ItemData } from "../items/common";
import { DAMAGE_TYPES, elementField, spellEffectOf, spellEffectSchema } from "./spell-fields";

const { ArrayField, ObjectField, SchemaField } = foundry.data.fields;

function spellSchema() {
  return {
    ...spellEffectSchema(),
    ...improvableSchema(),
    category: choice(SPELL_CATEGORIES),
    drain: number(LIMITS.rating, 3),
    drainPerHit: flag(false),
    widens: flag(false),
    objects: flag(false),
    threshold: choice(SPELL_THRESHOLDS),
    damage: new SchemaField({ type: choice(DAMAGE_TYPES), element: elementField(), direct: flag(false) }),
    heals: choice(SPELL_HEALING_TYPES),
    cancels: text(),
    /** True if the spell has also been learned as an alchemical preparation. */
    alchemical: flag(false),
    /** The formula or teacher that the spell was learned from. */
    teacher: text(),
  };
}

export class SpellData extends ItemData<ReturnType<typeof spellSchema>> {
  static override defineSchema(): ReturnType<typeof spellSchema> {
    return spellSchema();
  }

  get spell(): Spell {
    const { category, drain, drainPerHit, objects, threshold, heals, cancels } = this;
    const { type: track, element, direct } = this.damage;
    const damage = track ? { track, element, direct } : null;
    return {
      ...spellEffectOf(this),
      ...(this.widens && { widens: true }),
      category,
      drain,
      drainPerHit,
      objects,
      threshold,
      heals,
      cancels,
      damage,
    };
  }

  override contribute(): Modifier[] {
    return [];
  }

  protected override uses(): Action[] {
    return [castSpellAction(this.spell), prepareAction(this.spell, this.alchemical)];
  }
}

function ritualSchema() {
  return {
    ...commonSchema(),
    threshold: number(LIMITS.rating, 5),
    hours: number(LIMITS.rating, 1),
    keywords: new ArrayField(choice(RITUAL_KEYWORDS)),
    carries: choice(["", ...SPELL_CATEGORIES]),
    outcome: new SchemaField({
      rating: choice(RITUAL_RATINGS),
      reach: choice(RITUAL_REACHES),
      lasts: choice(RITUAL_DURATIONS),
    }),
    minion: text(),
    karma: number(),
    teacher: text(),
  };
}

export class RitualData extends ItemData<ReturnType<typeof ritualSchema>> {
  static override defineSchema(): ReturnType<typeof ritualSchema> {
    return ritualSchema();
  }

  protected override uses(): Action[] {
    const { parent, reminder, threshold, hours, keywords, carries, outcome, minion, karma } = this;
    const looks = { id: parent.id ?? "", name: parent.name, img: parent.img ?? undefined };
    return [ritualAction({ ...looks, reminder, threshold, hours, keywords, carries, outcome, minion, karma })];
  }
}

function preparationSchema() {
  return {
    ...physicalSchema(),
    spell: new ObjectField(),
    trigger: choice(PREPARATION_TRIGGERS),
    /** The Potency when the preparation was made, at the world time `made`. */
    potency: number(),
    made: worldTimeField(),
    magic: number(),
    drainValue: number(),
    amp: number(),
    widen: number(),
    fixation: number(),
    disjoined: number(),
  };
}

export class PreparationData extends PhysicalData<ReturnType<typeof preparationSchema>> {
  static override defineSchema(): ReturnType<typeof preparationSchema> {
    return preparationSchema();
  }

  get preparation(): Preparation {
    const { parent, magic, drainValue, fixation, disjoined } = this;
    const potency = Math.max(0, potencyAt(this.potency, game.time.worldTime - this.made, fixation > 0) - disjoined);
    return { ...this.stock, uuid: parent.uuid, potency, magic, drainValue, fixation, disjoined };
  }

  /** Preparations never stack, as each loses Potency in its own time. */
  override get stack(): undefined {
    return undefined;
  }

  protected override uses(): Action[] {
    const { spell, amp, widen } = this;
    return v.is(Spell, spell) ? [triggerPreparationAction(this.preparation, spell, { amp, widen })] : [];
  }
}
