// Creates a summoned spirit beside its master. Sprites and IC are made in the same way.

import { SummonedData } from "../../data/actors/summoned";
import { systemOf } from "../../data/items/models";
import { sameLevelAs } from "../../foundry/compat";
import { portableSource } from "../../foundry/documents";
import { localizeKey } from "../../foundry/localize";
import { activeSceneTokenOf } from "../../foundry/map";
import { copyFor } from "../../foundry/secret-blocks";
import { derivedId } from "../../rules/util/ids";
import { createWithId, inheritedOwnership } from "../actors/create-actor";
import type { ChangeOf } from "../commit/change-handlers";
import { inventoryFingerprint } from "../commit/move-items";
import { appearanceOf } from "../secrets/knowledge";
import { isOnStage } from "../secrets/on-stage";
import { applyStatus } from "../statuses/apply-statuses";
import { combatOf } from "../turns/combats";

type Point = Pick<SR6Token, "x" | "y">;

function freeSquareBy({ x, y, width, height }: SR6Token, { grid: { size }, tokens }: Scene): Point {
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
  const isFree = (square: Point): boolean =>
    square.x >= 0 && square.y >= 0 && !tokens.some((token) => token.x === square.x && token.y === square.y);
  return squares.find(isFree) ?? { x, y };
}

export async function placeBeside(master: SR6Actor, spirit: SR6Actor): Promise<void> {
  const beside = activeSceneTokenOf(master);
  const scene = beside?.parent;
  if (!beside || !scene) return;
  const { elevation, disposition, hidden } = beside;
  const placement = { ...freeSquareBy(beside, scene), ...sameLevelAs(beside), elevation, disposition, hidden };
  const made = await spirit.getTokenDocument(placement);
  const [token] = await scene.createEmbeddedDocuments("Token", [made.toObject()]);
  const combatant = { tokenId: token?.id, actorId: spirit.id, sceneId: scene.id, hidden: hidden || !isOnStage(master) };
  await combatOf(master)?.createEmbeddedDocuments("Combatant", [combatant]);
}

/** Copies a template to serve `master`, with the optional powers that were chosen. `silent` starts it running silent. */
export async function createSummoned(
  master: SR6Actor,
  _id: string,
  template: SR6Actor,
  { data, options, lent = "", status }: ChangeOf<"summon">,
  silent = false,
): Promise<SR6Actor> {
  const powers = template.items
    .filter((item) => !systemOf(item, "critterPower")?.optional || options.includes(item.id ?? ""))
    .map(portableSource);
  for (const power of powers)
    if (power.type === "critterPower") foundry.utils.setProperty(power, "system.optional", false);
  const spell = master.items.get(lent);
  // The new actor's name must not reveal a master whom the players have not seen.
  const isSecret = !master.hasPlayerOwner && (silent || !isOnStage(master));
  const name = isSecret
    ? template.name
    : localizeKey("SR6.Magic.spiritName", { type: template.name, name: appearanceOf(master).name });
  const source = foundry.utils.mergeObject(template.toObject(), {
    _id,
    name,
    folder: master.folder?.id ?? null,
    prototypeToken: { name, actorLink: true },
    system: { ...data, summoner: master.uuid, summonable: false, matrix: { silent } },
  });
  const items = [...powers, ...(spell ? [portableSource(spell)] : [])];
  const ownership = inheritedOwnership(master);
  const made = await createWithId(copyFor(master, template, { ...source, items, ownership }));
  if (status) await applyStatus(made, { status }, derivedId(_id));
  return made;
}

export function summonedFingerprint(actor: SR6Actor): string | undefined {
  const { system }: { system: unknown } = actor;
  if (!(system instanceof SummonedData)) return undefined;
  const { summoner, services, biography, monitors } = system;
  const damage = [monitors.physical.damage, monitors.stun.damage];
  return derivedId(JSON.stringify([actor.name, summoner, services, biography, ...damage, inventoryFingerprint(actor)]));
}
