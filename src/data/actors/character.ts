import { keysChangedBy } from "../../foundry/compat";
import { isStartingUp } from "../../foundry/documents";
import { currentHouseRules, currentRuleVariants } from "../../foundry/settings";
import type { Sight } from "../../foundry/vision-modes";
import { boundsFor, type Bounds } from "../../rules/changes/tally";
import { ATTRIBUTES, hasAttribute, TALENTS } from "../../rules/character/attributes";
import { derive, type CharacterStats, type DerivedCharacter } from "../../rules/character/character";
import type { Condition } from "../../rules/character/condition";
import { TRACKS, TREATMENTS } from "../../rules/character/monitors";
import type { Hardware, MatrixEntity, Program } from "../../rules/character/persona";
import { DOMAINS, RESERVES } from "../../rules/character/reserves";
import { MAGIC_SKILLS, SKILLS } from "../../rules/character/skills";
import type { StatBlock } from "../../rules/character/stat-block";
import { statusModifiers } from "../../rules/character/statuses";
import { LIMITS } from "../../rules/core/limits";
import type { Modifier } from "../../rules/core/modifiers";
import { blindnessFrom } from "../../rules/matrix/network";
import { recordOf } from "../../rules/util/lists";
import type { Vehicle } from "../../rules/vehicles/vehicle";
import { choice, fieldPerKey, flag, number, optionalNumber, receiptsSchema, text } from "../fields";
import { AugmentationData } from "../gear/augmentation";
import { ItemData } from "../items/common";
import { hasAddOnEffects } from "../items/physical";
import { DeviceData } from "../matrix/device";
import { ProgramData } from "../matrix/program";
import { cancelDeferred, deferPreparation, isDeferred, runDeferred, runOrDefer } from "./deferred-preparation";
import { effectModifiers, initializeEffectKeys } from "./effect-keys";
import { personaFields } from "./persona-fields";
import { conditionsOn } from "./statuses";

const { ArrayField, HTMLField, ObjectField, SchemaField } = foundry.data.fields;

export const ACTOR_TALLIES = [
  "monitors",
  "edge",
  "reserves",
  "nuyen",
  "karma",
  "heat",
  "reputation",
  "initiation",
  "submersion",
  "overwatch",
  "matrixEdge",
  "services",
  "servants",
  "rounds",
  "marks",
] as const;

function schema() {
  return {
    metatype: text("human"),
    talent: choice(TALENTS),
    aspect: choice(MAGIC_SKILLS),
    tradition: new SchemaField({ id: text("hermetic"), name: text(), attribute: choice(ATTRIBUTES, "logic") }),
    initiation: number(),
    powerPoints: number(),
    submersion: number(),
    matrix: new SchemaField(personaFields()),
    /** The UUID of the vehicle that the character is in. */
    riding: text(),
    attributes: fieldPerKey(
      ATTRIBUTES,
      (id) => new SchemaField({ base: number(LIMITS.rating, hasAttribute("mundane", id) ? 1 : 0) }),
    ),
    skills: fieldPerKey(
      SKILLS,
      () => new SchemaField({ rank: number(), specializations: new ArrayField(text()), expertise: text() }),
    ),
    monitors: fieldPerKey(
      TRACKS,
      () =>
        new SchemaField({ damage: number(LIMITS.count), drain: number(LIMITS.count), magical: number(LIMITS.count) }),
    ),
    edge: new SchemaField({ value: number(LIMITS.rating, 1) }),
    reserves: fieldPerKey(RESERVES, () => new SchemaField({ value: optionalNumber() })),
    protection: fieldPerKey(DOMAINS, () => number()),
    stress: number(),
    /** The services that a spirit owes its summoner, or a sprite's tasks. */
    services: number(),
    essenceSpent: number(),
    nuyen: number(LIMITS.money),
    karma: number(LIMITS.count),
    /** Karma spent so far. Adding `karma` gives the total earned. */
    karmaSpent: number(LIMITS.money),
    reputation: number(LIMITS.modifier),
    heat: number(),
    essenceLoss: fieldPerKey(["implants", "other"], () => number(LIMITS.essence)),
    /** True for an actor that only holds a team's things, and does not count as a player character. */
    stash: flag(false),
    /** The ids of the character's favourite actions. */
    favourites: new ArrayField(text()),
    biography: new HTMLField(),
    /** The treatments that have already been used on the current injuries. */
    treated: fieldPerKey(TREATMENTS, () => flag(false)),
    ledger: new ObjectField(),
    tallies: fieldPerKey(ACTOR_TALLIES, receiptsSchema),
  };
}

/** The fields that `derive` returns, except the stored numbers that it passes through unchanged. */
const DERIVED: Record<Exclude<keyof DerivedCharacter, "protection" | "stress" | "essenceSpent">, true> = {
  ...{ attributes: true, skills: true, monitors: true, overflow: true, edge: true, essence: true, reserves: true },
  ...{ defenseRating: true, woundModifier: true, initiative: true, actions: true, movement: true },
  ...{ boxesPerWound: true, collapse: true, awakening: true, persona: true, modifiers: true },
};

/** The fields that a spirit or a Matrix entity computes from its Force or level, besides attributes and skills. */
const COMPUTED_FIELDS = ["kind", "talent", "professionalRating", "twoMonitors", "printed"] as const;

const COMMON_PREPARED = [...Object.keys(DERIVED), "bonuses", "block", "hardware", "programs", "influences"];

/** Every field that preparation writes, for the actor types that write more than `COMMON_PREPARED`. */
const PREPARED: Partial<Record<string, string[]>> = {
  ...recordOf(["sprite", "host", "ic"], () => [...COMMON_PREPARED, ...COMPUTED_FIELDS, "construct", "sprite"]),
  spirit: [...COMMON_PREPARED, ...COMPUTED_FIELDS, "spirit"],
  vehicle: [...COMMON_PREPARED, "vehicle"],
};

function isChangedByEffects(actor: Actor.Implementation): boolean {
  const hasEffects =
    actor.effects.size > 0 ||
    actor._source.items.some(({ effects, system }) => effects.length > 0 || hasAddOnEffects(system));
  return hasEffects && [...actor.allApplicableEffects()].some((effect) => keysChangedBy(effect).length > 0);
}

/** A player character, or anyone else who is built like one. */
export class ActorData extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation> {
  declare attributes: DerivedCharacter["attributes"];
  declare skills: DerivedCharacter["skills"];
  declare monitors: DerivedCharacter["monitors"];
  declare overflow: DerivedCharacter["overflow"];
  declare edge: DerivedCharacter["edge"];
  declare reserves: DerivedCharacter["reserves"];
  declare essence: DerivedCharacter["essence"];
  declare defenseRating: DerivedCharacter["defenseRating"];
  declare woundModifier: DerivedCharacter["woundModifier"];
  declare initiative: DerivedCharacter["initiative"];
  declare actions: DerivedCharacter["actions"];
  declare movement: DerivedCharacter["movement"];
  declare boxesPerWound: DerivedCharacter["boxesPerWound"];
  declare block: StatBlock | undefined;
  declare collapse: DerivedCharacter["collapse"];
  declare awakening: DerivedCharacter["awakening"];
  declare persona: DerivedCharacter["persona"];
  /** The inputs to the derived values, other than the statuses applied to the actor. */
  declare influences: { gear: Modifier[]; statuses: Condition[]; effects: Modifier[] };
  declare hardware: Hardware[];
  declare programs: Program[];
  declare construct: MatrixEntity | undefined;
  declare vehicle: Vehicle | undefined;
  declare modifiers: DerivedCharacter["modifiers"];

  static override defineSchema(): ReturnType<typeof schema> {
    return schema();
  }

  get bounds(): Bounds {
    return boundsFor(this);
  }

  /**
   * True if nothing has been filled in yet. Only characters and NPCs can be blank, as the other types compute their values
   * from a few fields.
   */
  get isBlank(): boolean {
    if (this.parent.type !== "character" && this.parent.type !== "npc") return false;
    const { attributes, skills, karma, nuyen } = this._source;
    const isTrained = ATTRIBUTES.some((id) => attributes[id].base > 1) || SKILLS.some((id) => skills[id].rank > 0);
    return !isTrained && this.parent.items.size + karma + nuyen === 0;
  }

  get sight(): Sight {
    return (["thermographic", "lowLight"] as const).find((sight) => this.modifiers.cause(sight)) ?? "normal";
  }

  /** True while preparation is deferred, because nothing has read the derived values yet. */
  get isDeferred(): boolean {
    return isDeferred(this);
  }

  /**
   * Foundry prepares every world actor at start-up, though most are never looked at, so preparation is deferred until a
   * derived value is read. An actor that an Active Effect changes cannot be deferred, because Foundry applies effects
   * between the base and the derived step.
   */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const actor = this.parent;
    if (isStartingUp() && !actor.isToken && !isChangedByEffects(actor))
      deferPreparation(this, PREPARED[actor.type] ?? COMMON_PREPARED);
    this.whenPrepared(() => this.prepareBase());
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.whenPrepared(() => this.prepareDerived());
  }

  /** Runs a step of the actor's preparation: at once, or after the earlier steps if preparation is deferred. */
  whenPrepared(step: () => void): void {
    runOrDefer(this, step);
  }

  prepareNow(): void {
    runDeferred(this);
  }

  protected override _initialize(options?: foundry.abstract.DataModel.InitializeOptions): void {
    cancelDeferred(this);
    super._initialize(options);
  }

  /**
   * An actor type overrides this and `prepareDerived` instead of Foundry's `prepareBaseData` and `prepareDerivedData`, and
   * lists the fields that it writes in `PREPARED`.
   */
  protected prepareBase(): void {
    initializeEffectKeys(this, this._source);
  }

  protected prepareDerived(): void {
    const actor = this.parent;
    const gear = this.itemModifiers();
    const systems: unknown[] = actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ system }) => system);
    const implants = systems.flatMap(
      (system) => (system instanceof AugmentationData && system.equipped && system.icon) || [],
    );
    this.influences = {
      gear,
      statuses: blindnessFrom(implants),
      effects: effectModifiers(this, this._source, actor.appliedEffects),
    };
    this.hardware = this.ownHardware(systems);
    this.programs = systems.flatMap((system) => (system instanceof ProgramData && system.loaded) || []);
    Object.assign(this, this.figuresWith(conditionsOn(actor)));
  }

  /** The derived values that the actor would have with these statuses and this damage, which need not be stored yet. */
  figuresWith(conditions: Condition[], monitors?: CharacterStats["monitors"]): DerivedCharacter {
    const { gear, statuses, effects } = this.influences;
    const modifiers = [...gear, ...statusModifiers([...conditions, ...statuses], gear), ...effects];
    return derive(
      monitors ? Object.assign({}, this, { monitors }) : this,
      modifiers,
      currentHouseRules(),
      currentRuleVariants(),
    );
  }

  /** Sets the fields that are computed from a spirit's Force, a Matrix entity's level or a vehicle's statistics. */
  protected takeShape(
    shape: Partial<Record<(typeof COMPUTED_FIELDS)[number] | "attributes" | "skills", unknown>>,
  ): void {
    for (const [path, value] of Object.entries(foundry.utils.flattenObject(shape)))
      foundry.utils.setProperty(this, path, value);
  }

  protected ownHardware(systems: unknown[]): Hardware[] {
    return systems.flatMap((system) => (system instanceof DeviceData && system.hardware) || []);
  }

  protected itemModifiers(): Modifier[] {
    return this.parent.items.contents.flatMap(({ system }) => (system instanceof ItemData ? system.contribute() : []));
  }
}
