// Builds an actor's `Network`: its Matrix state, in the form that the rules read.

import { pick } from "es-toolkit";
import { actorsRelatedTo } from "../../data/actors/actor-index";
import type { ActorData } from "../../data/actors/character";
import { actorDataOf } from "../../data/actors/models";
import { conditionsOn } from "../../data/actors/statuses";
import { summonedBy } from "../../data/actors/summoned";
import { itemsOfType } from "../../data/items/models";
import { sustainedBy } from "../../data/magic/magic-state";
import { iconsOf, masterOf, matrixDataOf, storedAccessOf } from "../../data/matrix/icons";
import { actorAt, portableSource } from "../../foundry/documents";
import { localizeKey } from "../../foundry/localize";
import { activeSceneTokenOf, metresBetween } from "../../foundry/map";
import { SYSTEM_ID } from "../../foundry/system";
import type { Participant } from "../../rules/actions/action";
import type { MatrixAccess } from "../../rules/character/matrix-access";
import { partIf, type Part } from "../../rules/core/breakdown";
import { HIDDEN_NAME_KEY, phrase } from "../../rules/core/text";
import type { Network } from "../../rules/matrix/network";
import { pendingSummonRatings } from "../actors/pending-summons";
import { appearanceOf } from "../secrets/knowledge";
import { actorsOnStage, isOnStage, players } from "../secrets/on-stage";

export const SCENE_NOISE = `flags.${SYSTEM_ID}.noise`;

const JAMMING_METRES = 100;

export function noiseOn(scene: Scene | null | undefined): number {
  return (scene && Number(foundry.utils.getProperty(scene, SCENE_NOISE))) || 0;
}

export function currentScene(): Scene | undefined {
  return canvas.scene ?? game.scenes.active;
}

/** The noise at an actor's position. A jammer who is on stage counts as near, unless the map says otherwise. */
function noiseAround(actor: SR6Actor, own: number): Part[] {
  const token = activeSceneTokenOf(actor);
  const here = token?.parent?.tokens.contents.flatMap((other) => other.actor ?? []) ?? [];
  const jammers = [...new Set([...here, ...actorsOnStage([null, ...players()])])].flatMap((other) => {
    const level = actorDataOf(other)?.modifiers.total("jamming") ?? 0;
    const isNear = level > 0 && (metresBetween(token, activeSceneTokenOf(other)) ?? 0) <= JAMMING_METRES;
    return isNear && other !== actor ? [level] : [];
  });
  return [
    ...partIf(phrase("SR6.Matrix.sceneNoise"), noiseOn(token?.parent ?? game.scenes.active ?? currentScene())),
    ...partIf(phrase("SR6.Matrix.ownNoise"), own),
    ...partIf(phrase("SR6.Status.jamming"), Math.max(0, ...jammers)),
  ];
}

/** The host that IC serves, or that a spider guards: the one that they are in, or else the first. */
export function guardedHostOf(actor: SR6Actor): SR6Actor | null {
  const ic = actorDataOf(actor, "ic");
  if (ic) return actorAt(ic.summoner);
  const guarded = [actor, actor.token?.baseActor].flatMap((one) => (one ? actorsRelatedTo(one, "spider") : []));
  return guarded.find(({ uuid }) => uuid === matrixDataOf(actor)?.inside) ?? guarded[0] ?? null;
}

/** An actor's Matrix access by network. IC and spiders also know of everyone whom their host has found. */
function linksFor(actor: SR6Actor, post: SR6Actor | null): Map<string, MatrixAccess> {
  const shared = storedAccessOf(post).filter(({ sight }) => sight === "found" || actor.type === "ic");
  return new Map([...shared, ...storedAccessOf(actor)].map(({ network, ...link }) => [network, link]));
}

/** The master whose network this actor's is slaved to, if the master has room for it. */
export function slavedTo(actor: SR6Actor): SR6Actor | null {
  const master = masterOf(actor);
  const room = actorDataOf(master)?.persona.slaves ?? 0;
  return master && actorsRelatedTo(master, "master").indexOf(actor) < room ? master : null;
}

export function intrudersIn({ uuid }: SR6Actor): SR6Actor[] {
  return actorsRelatedTo({ uuid }, "access").filter((other) =>
    matrixDataOf(other)?.links.some(
      ({ network, access, origin }) => network === uuid && access !== "outsider" && origin !== "granted",
    ),
  );
}

/** Properties that search other actors are computed only when read. */
export function networkOf(system: ActorData, toParticipant: (actor: SR6Actor) => Participant): Network {
  const actor = system.parent;
  const [host, ic] = [actorDataOf(actor, "host"), actorDataOf(actor, "ic")];
  const { alerted, inside, noise, jumpedInto } = system.matrix;
  const post = guardedHostOf(actor);
  const within = actorAt(inside);
  const participantIf = (other: SR6Actor | null): Participant | undefined =>
    other && actorDataOf(other) ? toParticipant(other) : undefined;
  const summoned = (): Participant[] => summonedBy(actor).map(({ parent }) => toParticipant(parent));
  const walked: Partial<Pick<Network, "master" | "noise" | "members" | "intruders">> = {};
  return {
    ...pick(system.matrix, ["overwatch", "edge", "flagged", "silent", "preset"]),
    get name() {
      return isOnStage(actor) ? appearanceOf(actor).name : localizeKey(HIDDEN_NAME_KEY);
    },
    icons: iconsOf(actor),
    copyOf(id) {
      const file = actor.items.get(id);
      const matrix = { bomb: 0, silent: false };
      return file && foundry.utils.mergeObject(portableSource(file), { system: { matrix } });
    },
    links: linksFor(actor, post),
    inside: (within ?? post)?.uuid ?? "",
    within: participantIf(within),
    post: participantIf(post),
    spiders: host?.spiders.flatMap((uuid) => participantIf(actorAt(uuid)) ?? []) ?? [],
    host: host && { entry: host.entry, roster: host.roster, alerted, running: summoned() },
    ic: ic && {
      key: ic.key || actor.name,
      effect: ic.effect,
      against: [ic.against.first, ic.against.second].filter((id) => id !== ""),
    },
    compiler: participantIf(actorAt(actorDataOf(actor, "sprite")?.summoner)),
    locks: conditionsOn(actor).flatMap(({ status, cause = "", level = 1 }) =>
      status === "linkLocked" ? [{ name: cause, pool: level }] : [],
    ),
    decoys: sustainedBy(actor).flatMap(({ spell, link }) =>
      spell.modifiers.some(({ target }) => target === "decoy") ? [link] : [],
    ),
    crashed: itemsOfType(actor, "program").flatMap(({ crashed, parent }) => (crashed ? [parent.uuid] : [])),
    echoes: itemsOfType(actor, "echo").map(({ key, parent, choice }) => ({ id: key || parent.name, choice })),
    get master() {
      return (walked.master ??= participantIf(ic ? post : slavedTo(actor)));
    },
    get jumpedInto() {
      return participantIf(actorAt(jumpedInto));
    },
    get members() {
      return (walked.members ??= Math.min(system.persona.slaves, actorsRelatedTo(actor, "master").length));
    },
    get sprites() {
      return summoned().filter(({ character }) => character?.sprite);
    },
    get awaited() {
      return pendingSummonRatings(actor, "level").length;
    },
    get intruders() {
      return (walked.intruders ??= intrudersIn(actor).map(({ uuid }) => uuid));
    },
    get noise() {
      return (walked.noise ??= noiseAround(actor, noise));
    },
  };
}
