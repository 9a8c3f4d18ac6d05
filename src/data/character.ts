import { currentHouseRules } from "../foundry/settings";
import { ATTRIBUTES, hasAttribute, TALENTS } from "../rules/character/attributes";
import type { Block } from "../rules/character/block";
import { capacityOf, derive, type Derived } from "../rules/character/character";
import { TRACKS } from "../rules/character/monitors";
import { MAGIC_SKILLS, SKILLS } from "../rules/character/skills";
import { statusModifiers } from "../rules/character/statuses";
import type { Bounds } from "../rules/exchange/tally";
import { LIMITS } from "../rules/limits";
import type { Modifier } from "../rules/modifiers";
import { conditionsOn } from "./conditions";
import { effectModifiers, openEffectKeys } from "./effect-keys";
import { choice, each, flag, number, receiptsSchema, text } from "./fields";
import { ItemData } from "./items/common";

const { ArrayField, HTMLField, SchemaField } = foundry.data.fields;

function schema() {
  return {
    metatype: text("human"),
    talent: choice(TALENTS),
    aspect: choice(MAGIC_SKILLS),
    attributes: each(
      ATTRIBUTES,
      (id) => new SchemaField({ base: number(LIMITS.rating, hasAttribute("mundane", id) ? 1 : 0) }),
    ),
    skills: each(
      SKILLS,
      () => new SchemaField({ rank: number(), specializations: new ArrayField(text()), expertise: text() }),
    ),
    monitors: each(TRACKS, () => new SchemaField({ damage: number(LIMITS.count) })),
    edge: new SchemaField({ value: number(LIMITS.rating, 1) }),
    nuyen: number(LIMITS.money),
    karma: number(LIMITS.count),
    /** The ids of actions. */
    favourites: new ArrayField(text()),
    biography: new HTMLField(),
    /** The treatments that the present injuries have had. */
    treated: each(["firstAid", "medkit"], () => flag(false)),
    tallies: each(["monitors", "edge", "rounds", "marks"], receiptsSchema),
  };
}

/** A player character, or anyone else who is built like one. */
export class CharacterData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  declare attributes: Derived["attributes"];
  declare skills: Derived["skills"];
  declare monitors: Derived["monitors"];
  declare overflow: Derived["overflow"];
  declare edge: Derived["edge"];
  declare essence: Derived["essence"];
  declare defenseRating: Derived["defenseRating"];
  declare woundModifier: Derived["woundModifier"];
  declare initiative: Derived["initiative"];
  declare actions: Derived["actions"];
  declare movement: Derived["movement"];
  declare boxesPerWound: Derived["boxesPerWound"];
  declare block: Block | undefined;
  declare collapse: Derived["collapse"];
  declare modifiers: Derived["modifiers"];

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get bounds(): Bounds {
    return { ...capacityOf(this), edge: this.edge.max };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    openEffectKeys(this, this._source);
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const actor = this.parent;
    const modifiers = [
      ...this.itemModifiers(),
      ...statusModifiers(conditionsOn(actor)),
      ...effectModifiers(this, this._source, actor.appliedEffects),
    ];
    Object.assign(this, derive(this, modifiers, currentHouseRules()));
  }

  protected itemModifiers(): Modifier[] {
    return this.parent.items.contents.flatMap(({ system }) => (system instanceof ItemData ? system.contribute() : []));
  }
}
