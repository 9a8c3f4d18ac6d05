// Creates and deletes the actors that cards bring: spirits, sprites, IC and vehicles. Only a GM can.

import { tokensOfActor, worldActorsWith } from "../../data/actors/actor-index";
import { SummonedData } from "../../data/actors/summoned";
import { CritterPowerData } from "../../data/magic/powers";
import { matrixDataOf } from "../../data/matrix/icons";
import { MatrixEntityData } from "../../data/matrix/matrix-actors";
import { VehicleData } from "../../data/vehicles/vehicle";
import { actorSource, sourceOf, updatePaths } from "../../foundry/casts";
import { sameLevelAs } from "../../foundry/compat";
import { isActor, loadDocument, portableSource } from "../../foundry/documents";
import { localize } from "../../foundry/localize";
import { activeSceneTokenOf } from "../../foundry/map";
import { copyFor } from "../../foundry/secret-blocks";
import { SYSTEM_ID } from "../../foundry/system";
import type { Change } from "../../rules/changes/consequence";
import { phrase, Refusal } from "../../rules/core/text";
import { derivedId } from "../../rules/util/ids";
import { itemFingerprint } from "../commit/move-items";
import { deleteUnlessDeleted, updateUnlessDeleted } from "../commit/races";
import { appearanceOf, isOnStage } from "../secrets/knowledge";
import { applyStatus } from "../statuses/apply-statuses";
import { combatOf } from "../turns/action-economy";
import { addToMastersCombat } from "../turns/add-combatant";
import { vehiclesOfActor } from "../vehicles/occupants";

type Actor = Actor.Implementation;
type Token = TokenDocument.Implementation;

const DEPARTED = `flags.${SYSTEM_ID}.departed`;

function tokensOf(actor: Actor): Token[] {
  return tokensOfActor(actor).filter(({ actorLink }) => actorLink);
}

function freeSquareBy(
  { x, y, width, height }: Token,
  { grid: { size }, tokens }: Scene.Implementation,
): { x: number; y: number } {
  const steps = [
    [width, 0],
    [-1, 0],
    [0, height],
    [0, -1],
    [width, height],
    [-1, height],
    [width, -1],
    [-1, -1],
  ] as const;
  const squares = steps.map(([across, down]) => ({ x: x + across * size, y: y + down * size }));
  const isFree = (square: { x: number; y: number }): boolean =>
    square.x >= 0 && square.y >= 0 && !tokens.some((token) => token.x === square.x && token.y === square.y);
  return squares.find(isFree) ?? { x, y };
}

async function placeBeside(master: Actor, spirit: Actor): Promise<void> {
  const beside = activeSceneTokenOf(master);
  const scene = beside?.parent;
  if (!beside || !scene) return;
  const { elevation, disposition, hidden } = beside;
  const made = await spirit.getTokenDocument({
    ...freeSquareBy(beside, scene),
    ...sameLevelAs(beside),
    elevation,
    disposition,
    hidden,
  });
  const [token] = await scene.createEmbeddedDocuments("Token", [made.toObject()]);
  const combatant = { tokenId: token?.id, actorId: spirit.id, sceneId: scene.id, hidden: hidden || !isOnStage(master) };
  await combatOf(master)?.createEmbeddedDocuments("Combatant", [combatant]);
}

/**
 * The ownership for an actor that `master` creates. A player who may merely look at an NPC or a host is not shown what it
 * summons, launches or owns.
 */
function inheritedOwnership(master: Actor): Actor["ownership"] {
  return master.hasPlayerOwner ? master.ownership : { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE };
}

/**
 * The data that makes a vehicle an actor's own: the same owners and disposition, token vision, and slaving to the actor's
 * network.
 */
export function ownedVehicleData(owner: Actor): Record<string, unknown> {
  const { disposition } = owner.prototypeToken;
  const system = { owner: owner.uuid, matrix: { master: owner.uuid } };
  return {
    ownership: inheritedOwnership(owner),
    system,
    prototypeToken: { actorLink: true, disposition, sight: { enabled: true } },
  };
}

async function createVehicle(owner: Actor, _id: string, model: Actor): Promise<void> {
  const names = new Set(vehiclesOfActor(owner).map(({ name }) => name));
  let name = model.name;
  for (let number = 2; names.has(name); number++) name = `${model.name} ${number}`;
  const source = copyFor(owner, model, sourceOf(model));
  const { system } = source;
  for (const key of ["drive", "tallies", "ledger"]) Reflect.deleteProperty(system, key);
  const own = {
    _id,
    name,
    folder: owner.folder?.id ?? null,
    system,
    ownership: {},
    prototypeToken: { name },
  };
  const data = foundry.utils.mergeObject({ ...source, ...own }, ownedVehicleData(owner));
  if (!(await Actor.implementation.create(actorSource(data), { keepId: true })))
    throw new Refusal(phrase("SR6.Refusal.notMade", { name }));
}

export async function createActor(
  master: Actor,
  _id: string,
  change: Extract<Change, { type: "summon" }>,
): Promise<void> {
  const { model: uuid, data, options, lent = "", status } = change;
  const standing = game.actors.get(_id);
  if (standing) return Object.keys(data).length > 0 ? updatePaths(standing, { system: data }) : undefined;
  const model = await loadDocument(uuid);
  if (!isActor(model)) throw new Refusal(phrase("SR6.Cannot.noSpiritTypes"));
  if (model.type === "vehicle") return createVehicle(master, _id, model);
  const powers = model.items
    .filter(({ id, system }) => !(system instanceof CritterPowerData && system.optional) || options.includes(id ?? ""))
    .map((item) =>
      foundry.utils.mergeObject(
        portableSource(item),
        item.type === "critterPower" ? { system: { optional: false } } : {},
      ),
    );
  const spell = master.items.get(lent);
  const silent = matrixDataOf(master)?.silent === true && model.type === "sprite";
  // The new actor's name must not reveal a master whom the players have not seen.
  const isSecret = !master.hasPlayerOwner && (silent || !isOnStage(master));
  const name = isSecret
    ? model.name
    : localize(phrase("SR6.Magic.spiritName", { type: model.name, name: appearanceOf(master).name }));
  const source = foundry.utils.mergeObject(model.toObject(), {
    ...{ _id, name, folder: master.folder?.id ?? null, prototypeToken: { name, actorLink: true } },
    system: { ...data, summoner: master.uuid, summonable: false, matrix: { silent } },
  });
  const items = [...powers, ...(spell ? [portableSource(spell)] : [])];
  const spirit = await Actor.implementation.create(
    actorSource(copyFor(master, model, { ...source, items, ownership: inheritedOwnership(master) })),
    {
      keepId: true,
    },
  );
  if (!spirit) throw new Refusal(phrase("SR6.Refusal.notMade", { name }));
  if (status) await applyStatus(spirit, { status }, derivedId(_id));
  await (spirit.system instanceof MatrixEntityData ? addToMastersCombat(spirit, master) : placeBeside(master, spirit));
}

/** A fingerprint that shows whether an actor has changed since a card created it. Renaming a vehicle does not count. */
export function actorFingerprint(actor: Actor | undefined): string | undefined {
  const system: unknown = actor?.system;
  const cargo = actor?.items.map((item) => itemFingerprint(item.system)).sort();
  if (system instanceof VehicleData) return JSON.stringify([system.owner, system.vehicle.damage, cargo]);
  if (!(system instanceof SummonedData)) return undefined;
  const { summoner, services, biography, monitors } = system;
  return derivedId(
    JSON.stringify([actor?.name, summoner, services, biography, monitors.physical.damage, monitors.stun.damage, cargo]),
  );
}

export async function deleteCreatedActor(spirit: Actor | undefined): Promise<void> {
  // Delete the combatants first. Foundry would delete them with the token, but from each tab of a GM who has two.
  const combatants = game.combats.contents.flatMap((combat) =>
    combat.combatants.filter(({ actor }) => actor === spirit),
  );
  for (const document of spirit ? [...combatants, ...tokensOf(spirit), spirit] : [])
    await deleteUnlessDeleted(document);
}

/**
 * Hides the tokens of a spirit or sprite that has left, or shows them again on undo. The actor is deleted only when time
 * moves on, so that the card can be undone.
 */
export async function syncDepartedTokens(actor: Actor): Promise<void> {
  const { system }: { system: unknown } = actor;
  if (!(system instanceof SummonedData)) return;
  const hidden = system.hasLeft;
  const wasHidden = (token: Token): boolean => foundry.utils.getProperty(token, DEPARTED) === true;
  for (const token of actor.token ? [actor.token] : tokensOf(actor)) {
    if (hidden ? !token.hidden : wasHidden(token)) await updateUnlessDeleted(token, { hidden, [DEPARTED]: hidden });
  }
}

/** The summoned actors that have left, or whose time is up. */
export function expiredSummons(now: number): Actor[] {
  return worldActorsWith("summoned").filter(
    ({ system }: { system: unknown }) => system instanceof SummonedData && system.isDone(now),
  );
}
