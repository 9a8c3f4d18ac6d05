import { markForReindex } from "../data/actors/actor-index";
import { actorDataOf } from "../data/actors/models";
import { SummonedData } from "../data/actors/summoned";
import { setAsideUnusedFields } from "../data/actors/unused-fields";
import { addOnEffects } from "../data/items/physical";
import { isReplacing } from "../foundry/documents";
import { noteManualVisionMode } from "../foundry/vision-modes";
import { copiedAlongWith, detachActorCopy, detachExportedActor } from "../play/actors/actor-copies";
import { initialTokenVision, noteSight, sightOf } from "../play/actors/token-vision";
import { beforeTallyUpdate, noteCollapse, onTalliesUpdated } from "../play/commit/on-update";
import { stampOn } from "../play/commit/tab-lock";
import { emit } from "../play/events";
import { compoundStatusesOn, endStatusesById, removeHeldStatuses } from "../play/statuses/apply-statuses";
import { isMigration, upgraded } from "../play/world-open";
import { actorTypes, DEFAULT_ACTOR_ICON } from "../rules/character/actor-types";
import { ATTRIBUTES, type Attribute } from "../rules/character/attributes";
import { capacityOf } from "../rules/character/character";
import { spillStun, TRACKS, TREATMENTS } from "../rules/character/monitors";
import { RESERVES } from "../rules/character/reserves";
import { isGrunt } from "../rules/character/stat-block";
import { statuses } from "../rules/character/statuses";
import { defaultToken } from "../rules/util/token-defaults";

const { getProperty, hasProperty, setProperty } = foundry.utils;

export class SR6Actor<SubType extends Actor.SubType = Actor.SubType> extends Actor<SubType> {
  static override getDefaultArtwork(data?: Actor.CreateData): Actor.GetDefaultArtworkReturn {
    const img = actorTypes.get(data?.type ?? "")?.icon ?? DEFAULT_ACTOR_ICON;
    return { img, texture: { src: img } };
  }

  static override migrateData(source: Record<string, unknown>): Record<string, unknown> {
    setAsideUnusedFields(source);
    return super.migrateData(source);
  }

  /** Applies the compendium corrections to actor data that an older release stored. */
  static override async createDocuments<Temporary extends boolean | undefined = undefined>(
    data: (Actor.Implementation | Actor.CreateData)[] = [],
    operation?: foundry.abstract.Document.Database.CreateOperation<Actor.Database.Create<Temporary>>,
  ): Promise<Actor.TemporaryIf<Temporary>[]> {
    return super.createDocuments(await Promise.all(data.map(upgraded)), operation);
  }

  /** An add-on is in no collection, so Foundry does not find its effects. */
  override *allApplicableEffects(): Generator<ActiveEffect.Implementation, void, undefined> {
    yield* super.allApplicableEffects();
    for (const { system } of this.items) yield* addOnEffects(system);
  }

  override prepareData(): void {
    markForReindex(this);
    super.prepareData();
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const system = actorDataOf(this);
    system?.whenPrepared(() => {
      noteCollapse(this, system.collapse);
      noteSight(this);
    });
  }

  /** Finishes any deferred preparation before a change, which records the collapse and the vision to compare with afterwards. */
  #prepareNow(): void {
    actorDataOf(this)?.prepareNow();
  }

  protected override _preCreateDescendantDocuments(...event: Actor.PreCreateDescendantDocumentsArgs): void {
    this.#prepareNow();
    super._preCreateDescendantDocuments(...event);
  }

  protected override _preUpdateDescendantDocuments(...event: Actor.PreUpdateDescendantDocumentsArgs): void {
    this.#prepareNow();
    super._preUpdateDescendantDocuments(...event);
  }

  protected override _preDeleteDescendantDocuments(...event: Actor.PreDeleteDescendantDocumentsArgs): void {
    this.#prepareNow();
    super._preDeleteDescendantDocuments(...event);
  }

  /** Adds copies of the actor's vehicles to the data. Foundry also calls this when it exports to a file. */
  override toCompendium<Options extends ClientDocument.ToCompendiumOptions | undefined = undefined>(
    pack?: foundry.documents.collections.CompendiumCollection<foundry.documents.collections.CompendiumCollection.DocumentName> | null,
    options?: Options,
  ): ClientDocument.ToCompendiumReturnType<"Actor", Options> {
    const data = super.toCompendium(pack, options);
    for (const [path, value] of copiedAlongWith(this)) setProperty(data, path, value);
    return data;
  }

  override async importFromJSON(json: string): Promise<this> {
    return super.importFromJSON(detachExportedActor(this, JSON.stringify(await upgraded<unknown>(JSON.parse(json)))));
  }

  /** Also ends the statuses that this one cancels. For example, Wet ends Burning. */
  override async toggleStatusEffect(
    statusId: string,
    options?: Actor.ToggleStatusEffectOptions,
  ): Promise<ActiveEffect.Implementation | boolean | undefined> {
    const compound = compoundStatusesOn(this, statusId);
    if (compound.length > 0) {
      if (options?.active) return true;
      await removeHeldStatuses(this, compound);
      await super.toggleStatusEffect(statusId, { active: false });
      return false;
    }
    const result = await super.toggleStatusEffect(statusId, options);
    if (this.statuses.has(statusId)) await endStatusesById(this, ...(statuses[statusId]?.cancels ?? []));
    return result;
  }

  /** New damage other than drain starts a new set of injuries, which can be treated again. */
  #forgetTreatment(changed: object): void {
    const growthOf = (path: string): number =>
      Number(getProperty(changed, path)) - Number(getProperty(this._source, path)) || 0;
    const isHurt = TRACKS.some(
      (track) => growthOf(`system.monitors.${track}.damage`) > Math.max(0, growthOf(`system.monitors.${track}.drain`)),
    );
    for (const treatment of isHurt ? TREATMENTS : []) setProperty(changed, `system.treated.${treatment}`, false);
  }

  /** When damage is lowered by hand, caps the drain and magical boxes, so that the next wound is not counted as either. */
  #forgetDrain(changed: object): void {
    for (const path of TRACKS.map((track) => `system.monitors.${track}`)) {
      const damage = Number(getProperty(changed, `${path}.damage`));
      for (const kind of [`${path}.drain`, `${path}.magical`])
        if (damage < Number(getProperty(changed, kind) ?? getProperty(this._source, kind)))
          setProperty(changed, kind, damage);
    }
  }

  /** A token's monitor bar shows the boxes left, but the actor stores the damage, so this converts between them. */
  override async modifyTokenAttribute(
    attribute: string,
    value: number,
    isDelta = false,
    isBar = true,
  ): Promise<this | undefined> {
    const track = TRACKS.find((name) => attribute === `monitors.${name}`);
    const system = actorDataOf(this);
    if (!track || !system) return super.modifyTokenAttribute(attribute, value, isDelta, isBar);

    const { monitors } = system;
    const damage = isDelta ? monitors[track].damage - value : monitors[track].max - value;
    const before = { physical: monitors.physical.damage, stun: monitors.stun.damage };
    const { physical, stun } = spillStun({ ...before, [track]: Math.max(0, damage) }, capacityOf(system));
    return this.update({ system: { monitors: { physical: { damage: physical }, stun: { damage: stun } } } });
  }

  protected override async _preCreate(...event: Parameters<Actor["_preCreate"]>): Promise<boolean | undefined> {
    const [data, options] = event;
    if ((await super._preCreate(...event)) === false) return false;
    detachActorCopy(this, data, options.keepId === true);
    const sight = initialTokenVision(this, this._source.prototypeToken);
    if (sight) this.updateSource({ prototypeToken: { sight } });
    // A copy or an import brings its own token.
    if (!data.prototypeToken) this.updateSource({ prototypeToken: defaultToken(this.type) });
    return undefined;
  }

  protected override async _preUpdate(...event: Parameters<Actor["_preUpdate"]>): Promise<boolean | undefined> {
    const [changed, options] = event;
    this.#prepareNow();
    if ((await super._preUpdate(...event)) === false) return false;
    if (isMigration(options)) return undefined;
    if (!emit("preUpdateActor", this, changed, options)) return false;
    // Import Data replaces the whole actor, so its values are taken as given, without the adjustments below.
    if (isReplacing(options)) return beforeTallyUpdate(this, changed, options) ? undefined : false;
    this.#renameToken(changed);
    if (changed.prototypeToken)
      noteManualVisionMode(this._source.prototypeToken, changed.prototypeToken, sightOf(this));
    this.#forgetTreatment(changed);
    this.#forgetDrain(changed);
    if (!stampOn(options)?.card) syncEdgeWithAttribute(this, changed);
    if (!beforeTallyUpdate(this, changed, options)) return false;
    keepReservesFull(this, changed);
    this.#restartTeamEdge(changed);
    return undefined;
  }

  /** Renames the prototype token with the actor, unless it has a name of its own. Players know an actor by its token's name. */
  #renameToken(changed: object): void {
    const name = getProperty(changed, "name");
    if (name && !this.isToken && this.prototypeToken.name === this.name && !hasProperty(changed, "prototypeToken.name"))
      setProperty(changed, "prototypeToken.name", name);
  }

  /** Resets a team's Edge to its Professional Rating when that rating changes. */
  #restartTeamEdge(changed: object): void {
    const rating = getProperty(changed, "system.professionalRating");
    if (rating !== undefined && rating !== getProperty(this._source, "system.professionalRating"))
      setProperty(changed, "system.edge.value", rating);
  }

  protected override _onUpdate(...event: Parameters<Actor["_onUpdate"]>): void {
    super._onUpdate(...event);
    onTalliesUpdated(this, event[1]);
  }
}

const EDGE = "system.edge.value";
const EDGE_ATTRIBUTE = "system.attributes.edge.base";

/** A typed-in Edge rank adds a point, so that a new character is not drained. A lost rank takes one, if above the new rank. */
function syncEdgeWithAttribute(actor: Actor.Implementation, changed: object): void {
  const system = actorDataOf(actor);
  if (!system || system instanceof SummonedData || isGrunt(system.block)) return;
  const [rank, held] = [Number(getProperty(changed, EDGE_ATTRIBUTE)), system.stored.edge.value];
  const ranks = rank - system.stored.attributes.edge.base;
  if (!ranks || hasProperty(changed, EDGE)) return;
  const most = ranks > 0 ? Math.max(system.edge.max, rank) : held;
  setProperty(changed, EDGE, Math.min(most, ranks > 0 ? held + ranks : Math.max(rank, held + ranks)));
}

/** Keeps full reserves full when an attribute changes, by clearing their stored value: with none, a reserve is always full. */
function keepReservesFull(actor: Actor.Implementation, changed: object): void {
  const system = actorDataOf(actor);
  if (!system) return;
  const typedIn = (id: Attribute): number => Number(getProperty(changed, `system.attributes.${id}.base`));
  if (!ATTRIBUTES.some((id) => typedIn(id) && typedIn(id) !== system.stored.attributes[id].base)) return;
  for (const id of RESERVES) {
    const path = `system.reserves.${id}.value`;
    const stored = system.stored.reserves[id].value;
    if (stored !== null && stored >= system.reserves[id].max && !hasProperty(changed, path))
      setProperty(changed, path, null);
  }
}
