import { storedAs } from "../../foundry/casts";
import { keysChangedBy } from "../../foundry/compat";
import { isStartingUp } from "../../foundry/documents";
import { currentHouseRules, currentRuleVariants } from "../../foundry/settings";
import type { Sight } from "../../foundry/vision-modes";
import { boundsFor, type Bounds } from "../../rules/changes/tally";
import { ACTOR_FIELDS, CHARACTER_FIELDS } from "../../rules/character/actor-fields";
import { actorFieldsOf, type ActorType, type ActorValues } from "../../rules/character/actor-types";
import { ATTRIBUTES } from "../../rules/character/attributes";
import { derive, type CharacterStats, type DerivedCharacter } from "../../rules/character/character";
import type { Condition } from "../../rules/character/condition";
import type { Hardware, MatrixEntity, Program } from "../../rules/character/persona";
import { SKILLS } from "../../rules/character/skills";
import type { StatBlock } from "../../rules/character/stat-block";
import { statusModifiers } from "../../rules/character/statuses";
import type { Modifier } from "../../rules/core/modifiers";
import { valueOrInitial, withInitials } from "../../rules/items/field-values";
import type { Fields, ValuesOf } from "../../rules/items/fields";
import { ItemData, itemDataOf } from "../items/common";
import { hasAddOnEffects } from "../items/physical";
import { storing, type ModelClass } from "../schema";
import { DeferringModel } from "./deferred-preparation";
import { effectModifiers, initializeEffectKeys } from "./effect-keys";
import { conditionsOn } from "./statuses";

/** The fields that `derive` returns, except the stored numbers that it passes through unchanged. */
const DERIVED: Record<Exclude<keyof DerivedCharacter, "protection" | "stress" | "essenceSpent">, true> = {
  attributes: true,
  skills: true,
  monitors: true,
  overflow: true,
  edge: true,
  essence: true,
  reserves: true,
  defenseRating: true,
  woundModifier: true,
  initiative: true,
  actions: true,
  movement: true,
  boxesPerWound: true,
  collapse: true,
  awakening: true,
  persona: true,
  modifiers: true,
};

const INITIAL_VALUES = withInitials(CHARACTER_FIELDS, {});

const PREPARED_FIELDS = [...Object.keys(DERIVED), "bonuses", "block", "hardware", "programs", "influences"];

function isChangedByEffects(actor: SR6Actor): boolean {
  const hasEffects =
    actor.effects.size > 0 ||
    actor._source.items.some(({ effects, system }) => effects.length > 0 || hasAddOnEffects(system));
  return hasEffects && [...actor.allApplicableEffects()].some((effect) => keysChangedBy(effect).length > 0);
}

type CharacterValues = ValuesOf<typeof CHARACTER_FIELDS>;
type Model = DeferringModel & Omit<CharacterValues, "tallies"> & DerivedCharacter;

/** The base model of every actor type. The rules see any actor as a `Character`, whatever it stores. */
export class ActorData extends storing<Model, ValuesOf<typeof ACTOR_FIELDS>>(() => ACTOR_FIELDS, DeferringModel) {
  declare block: StatBlock | undefined;
  /** The inputs to the derived values, other than the statuses applied to the actor. */
  declare influences: { gear: Modifier[]; statuses: Condition[]; effects: Modifier[] };
  declare hardware: Hardware[];
  declare programs: Program[];
  declare construct: MatrixEntity | undefined;

  /** The stored values, before Active Effects, with the initial value of each character's field that this type lacks. */
  get stored(): CharacterValues {
    return storedAs({ ...INITIAL_VALUES, ...this._source });
  }

  /** The fields that the model can be read for. Those that its type does not store have their initial values. */
  protected get readableFields(): Fields {
    return CHARACTER_FIELDS;
  }

  /** Every field that preparation writes. */
  protected get preparedFields(): string[] {
    return PREPARED_FIELDS;
  }

  get bounds(): Bounds {
    return boundsFor(this);
  }

  /** True if nothing has been filled in yet. An actor type that computes its attributes is never blank. */
  get isBlank(): boolean {
    if (!("attributes" in this._source)) return false;
    const { attributes, skills, karma, nuyen } = this.stored;
    const isTrained = ATTRIBUTES.some((id) => attributes[id].base > 1) || SKILLS.some((id) => skills[id].rank > 0);
    return !isTrained && this.parent.items.size + karma + nuyen === 0;
  }

  get sight(): Sight {
    return (["thermographic", "lowLight"] as const).find((sight) => this.modifiers.cause(sight)) ?? "normal";
  }

  /**
   * Foundry prepares every world actor at start-up, though most are never looked at, so preparation is deferred until a
   * derived value is read. An actor that an Active Effect changes cannot be deferred, because Foundry applies effects
   * between the base and the derived step.
   */
  override prepareBaseData(): void {
    super.prepareBaseData();
    const actor = this.parent;
    if (isStartingUp() && !actor.isToken && !isChangedByEffects(actor)) this.deferPreparation(this.preparedFields);
    this.whenPrepared(() => this.prepareBase());
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.whenPrepared(() => this.prepareDerived());
  }

  protected override _initialize(options?: foundry.abstract.DataModel.InitializeOptions): void {
    this.stopDeferring();
    super._initialize(options);
    for (const [name, field] of Object.entries(this.readableFields))
      if (!(name in this._source)) Reflect.set(this, name, valueOrInitial(field));
  }

  /**
   * An actor type overrides this and `prepareDerived` instead of Foundry's `prepareBaseData` and `prepareDerivedData`, and
   * lists the fields that it writes in `preparedFields`.
   */
  protected prepareBase(): void {
    initializeEffectKeys(this, this.stored);
  }

  protected prepareDerived(): void {
    const actor = this.parent;
    const gear = this.itemModifiers();
    const items = itemDataOf(actor);
    const statuses = items.flatMap(({ ownerStatus }) => ownerStatus ?? []);
    this.influences = { gear, statuses, effects: effectModifiers(this, this.stored, actor.appliedEffects) };
    this.hardware = this.ownHardware(items);
    this.programs = items.flatMap(({ loaded }) => loaded ?? []);
    Object.assign(this, this.figuresWith(conditionsOn(actor)));
  }

  /** The derived values that the actor would have with these statuses and this damage, which need not be stored yet. */
  figuresWith(conditions: Condition[], monitors?: CharacterStats["monitors"]): DerivedCharacter {
    const { gear, statuses, effects } = this.influences;
    const modifiers = [...gear, ...statusModifiers([...conditions, ...statuses], gear), ...effects];
    const stats = monitors ? Object.assign({}, this, { monitors }) : this;
    return derive(stats, modifiers, currentHouseRules(), currentRuleVariants());
  }

  /** Sets the fields that are computed from a spirit's Force, a Matrix entity's level or a vehicle's statistics. */
  protected setComputed(values: object): void {
    for (const [path, value] of Object.entries(foundry.utils.flattenObject(values)))
      foundry.utils.setProperty(this, path, value);
  }

  protected ownHardware(items: ItemData[]): Hardware[] {
    return items.flatMap(({ hardware }) => hardware ?? []);
  }

  protected itemModifiers(): Modifier[] {
    return this.parent.items.contents.flatMap(({ system }) => (system instanceof ItemData ? system.contribute() : []));
  }
}

/** The class that the model of an actor type extends: `base`, storing the fields of that type. */
export function actorModel<Type extends ActorType, Base extends ActorData>(
  type: Type,
  base: { prototype: Base },
): ModelClass<Base, ActorValues<Type>> {
  return storing(() => actorFieldsOf(type), base);
}
