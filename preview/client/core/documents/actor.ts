import { isObject, type Data } from "../../../common/objects.ts";
import type { EmbeddedCollection } from "../collections/embedded.ts";
import { CONST } from "../constants.ts";
import type { Schema } from "../data/container-fields.ts";
import { priorityOf, type EffectChange } from "../data/effect-change.ts";
import { EmbeddedCollectionField, EmbeddedDataField } from "../data/model-fields.ts";
import type { Verdict } from "../data/type-model.ts";
import { CONFIG, game } from "../globals.ts";
import { Hooks } from "../helpers/hooks.ts";
import { generation, onlyIn } from "../strict.ts";
import { expandObject, getProperty, mergeObject } from "../utils/objects.ts";
import { ActiveEffect } from "./active-effect.ts";
import { ClientDocument } from "./client-document.ts";
import type { Folder } from "./folder.ts";
import { Item } from "./item.ts";
import type { Scene } from "./scene.ts";
import { directoryFields, imageField, subtypeFields } from "./schema.ts";
import { PrototypeToken, type TokenDocument } from "./token.ts";
import type { User } from "./user.ts";

/** The phases of v14 that each actor has been through since its data was last cleared. */
const completedPhases = new WeakMap<Actor, Set<string>>();

function changesOf(effect: ActiveEffect, phase: string | undefined): (EffectChange & { effect: ActiveEffect })[] {
  const changes = generation === 13 ? effect.changes : (effect.system as { changes: EffectChange[] }).changes;
  return changes
    .filter((change) => change.key && change.phase === phase)
    .map((change) => ({ ...change, effect, priority: priorityOf(change) }));
}

function beginPhase(actor: Actor, phase: string | undefined): void {
  if (phase !== "initial" && phase !== "final") throw new Error("applyActiveEffects needs a phase in Foundry v14.");
  const completed = completedPhases.get(actor);
  if (!completed || completed.has(phase)) {
    throw new Error(`The "${phase}" phase has already completed. Does prepareBaseData call super?`);
  }
  completed.add(phase);
}

export class Actor extends ClientDocument {
  declare readonly parent: TokenDocument | null;
  declare type: string;
  declare system: object;
  declare img: string;
  declare sort: number;
  declare folder: Folder | null;
  declare items: EmbeddedCollection<Item>;
  declare effects: EmbeddedCollection<ActiveEffect>;
  declare prototypeToken: PrototypeToken;
  declare overrides: Data;
  declare statuses: Set<string>;

  static DEFAULT_ICON: string = CONST.DEFAULT_TOKEN;

  static override get documentName(): string {
    return "Actor";
  }

  static override defineSchema(): Schema {
    return {
      ...directoryFields(),
      ...subtypeFields("Actor"),
      img: imageField({ initial: (data: Data) => CONFIG.Actor.documentClass.getDefaultArtwork(data).img }),
      prototypeToken: new EmbeddedDataField(PrototypeToken),
      items: new EmbeddedCollectionField(Item),
      effects: new EmbeddedCollectionField(ActiveEffect),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string; texture: { src: string } } {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _configure(options: Data): void {
    super._configure(options);
    this.overrides = {};
    this.statuses = new Set();
  }

  override _initializeSource(data: object, options: Data): Data {
    const source = super._initializeSource(data, options);
    const token = source.prototypeToken as { name: unknown; texture: { src: unknown } };
    token.name ||= source.name;
    token.texture.src ??= CONFIG.Actor.documentClass.getDefaultArtwork(source).texture.src;
    return source;
  }

  get isToken(): boolean {
    return this.parent !== null;
  }

  get token(): TokenDocument | null {
    return this.parent;
  }

  override get collection(): ClientDocument["collection"] {
    return this.compendium ?? game.actors;
  }

  override get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get thumbnail(): string {
    return this.img;
  }

  get inCombat(): boolean {
    return Boolean(game.combat?.getCombatantsByActor(this).length);
  }

  get itemTypes(): Record<string, Item[]> {
    return Object.fromEntries(Item.TYPES.map((type) => [type, this.items.filter((item) => item.type === type)]));
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (generation === 13 && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.transferredEffects;
  }

  override prepareData(): void {
    super.prepareData();
    if (generation === 14) this.applyActiveEffects("final");
  }

  override prepareBaseData(): void {
    if (generation === 14) this._clearData();
  }

  _clearData(): void {
    this.overrides = {};
    this.statuses.clear();
    completedPhases.set(this, new Set());
  }

  override prepareEmbeddedDocuments(): void {
    // Foundry can prepare an actor's items twice, with no reset between: foundryvtt/foundryvtt#7987.
    for (const item of this.getEmbeddedCollection("Item")) item._safePrepareData();
    super.prepareEmbeddedDocuments();
    this.applyActiveEffects(generation === 14 ? "initial" : undefined);
  }

  applyActiveEffects(phase?: string): void {
    if (generation === 14) beginPhase(this, phase);
    else {
      this.overrides = {};
      this.statuses.clear();
    }
    const effects = [...this.allApplicableEffects()].filter((effect) => effect.active);
    for (const effect of effects) for (const status of effect.statuses) this.statuses.add(status);
    const changes = effects.flatMap((effect) => changesOf(effect, generation === 14 ? phase : undefined));
    for (const change of changes.sort((a, b) => priorityOf(a) - priorityOf(b))) {
      const applied =
        generation === 13
          ? change.effect.apply(this, change)
          : CONFIG.ActiveEffect.documentClass.applyChange(this, change, { replacementData: this.getRollData() });
      mergeObject(this.overrides, expandObject(applied));
    }
  }

  /** The live `system`, not a copy: an override that writes to it changes the actor. */
  getRollData(): object {
    return this.system;
  }

  getDependentTokens({ scenes, linked = false }: { scenes?: Scene | Scene[]; linked?: boolean } = {}): TokenDocument[] {
    if (this.token) return [this.token];
    const tokens = [scenes ?? game.scenes.contents].flat().flatMap((scene) => scene.tokens.contents);
    return tokens.filter((token) => token.actorId === this.id && (token.actorLink || !linked));
  }

  /** The tokens in the viewed scene: their placeables, or with `document`, their documents. */
  getActiveTokens(linked = false, document = false): object[] {
    const tokens = this.getDependentTokens({ linked }).filter((token) => token.parent?.isView);
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  getTokenDocument(data: Data = {}, options: Data = {}): Promise<TokenDocument> {
    const { name, actorLink, appendNumber } = this.prototypeToken;
    const number = (game.scenes.viewed?.tokens.filter(({ actorId }) => actorId === this.id).length ?? 0) + 1;
    const numbered = appendNumber && !actorLink && { name: `${name} (${number})` };
    const source = mergeObject({ ...this.prototypeToken.toObject(), ...numbered, actorId: this.id }, data);
    return Promise.resolve(new CONFIG.Token.documentClass(source, options));
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const target = getProperty(this.system, attribute);
    const bar = isBar && isObject(target) ? target : undefined;
    const current = Number(bar ? bar.value : target);
    const wanted = isDelta ? current + value : value;
    if (wanted === current) return this;
    const updates = bar
      ? { [`system.${attribute}.value`]: Math.min(Math.max(wanted, 0), Number(bar.max)) }
      : { [`system.${attribute}`]: wanted };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  /** Resolves to the new effect, to true if one was already there, to false if one was removed, or to undefined. */
  async toggleStatusEffect(
    statusId: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<ActiveEffect | boolean | undefined> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) throw new Error(`Invalid status ID "${statusId}" provided to Actor#toggleStatusEffect`);
    const existing = this.effects.filter(({ id, statuses }) =>
      status._id ? id === status._id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return active === true;
    }
    if (active === false) return undefined;
    const effect = await CONFIG.ActiveEffect.documentClass.fromStatusEffect(statusId);
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return CONFIG.ActiveEffect.documentClass.create(effect, { parent: this, keepId: true });
  }

  /** A token that has no picture of its own takes the actor's. */
  override async _preCreate(data: Data, options: Data, user: User): Verdict {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const { img } = CONFIG.Actor.documentClass.getDefaultArtwork(this._source);
    if (this.img !== img && !getProperty(data, "prototypeToken.texture.src")) {
      this.updateSource({ "prototypeToken.texture.src": this.img });
    }
    return undefined;
  }
}

onlyIn(14, Actor.prototype, "_clearData");
