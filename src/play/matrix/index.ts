import { once } from "es-toolkit";
import { matrixDataOf, wouldLoopNetwork } from "../../data/matrix/icons";
import { isActiveGM, isReplacing } from "../../foundry/documents";
import { warn } from "../../foundry/localize";
import { phrase } from "../../rules/core/text";
import { currentMatrixTarget } from "../../rules/matrix/targeting";
import { recordOf } from "../../rules/util/lists";
import { registerActionExtension } from "../actions/action-extensions";
import { readActors, readItems, registerCompendiumList } from "../actions/compendium-lookup";
import { actorOf, participantOf } from "../actions/participants";
import { registerActorExtension } from "../actors/actor-extensions";
import { registerCreatedActor } from "../actors/create-actor";
import { registerTargetUpdater } from "../cards/target-updates";
import { stampOn } from "../commit/tab-lock";
import { onPlay } from "../events";
import { createSummoned, summonedFingerprint } from "../magic/summoning";
import { onceWorldOpen } from "../world-open";
import { addToMastersCombat, undoIcCombatJoin } from "./join-combat";
import { networkOf } from "./network";
import { endMatrixRound, onOverwatchTyped, passMatrixTime, sweepLinkLocks, sweepMatrixLinks } from "./overwatch";
import { actorsReachedBy, actsUnseen, hiddenTargetsAround, matrixActorsSeenBy } from "./visible-icons";
import "./access";

registerActorExtension({
  participantPart: (system, _id, { from, round }) => ({
    network: once(() => networkOf(system, (other) => participantOf(other.id ?? "", other, { from, round }))),
  }),
  reachedBy: actorsReachedBy,
  relationships: {
    fields: {
      ...recordOf(["matrix.master", "matrix.inside", "matrix.jumpedInto"], () => ""),
      ...recordOf(["matrix.flagged", "matrix.alerted"], () => false),
      ...recordOf(["matrix.links", "spiders"], () => []),
      "matrix.overwatch": 0,
    },
    statuses: ["linkLocked", "scrambled", "hogged", "tarpitted"],
  },
});

registerActionExtension({
  contextPart(actor, { isMatrixAction }, { targets, visibility }) {
    if (!isMatrixAction) return undefined;
    const masked = actsUnseen(actor, targets.map(actorOf), visibility === "public");
    return { masked, hiddenTargets: () => hiddenTargetsAround(actor) };
  },
  candidates: (actor, { isMatrixAction }) =>
    isMatrixAction ? matrixActorsSeenBy(actor).map((seen) => seen.actor) : undefined,
});

registerTargetUpdater({ refresh: (_declaration, target, now) => currentMatrixTarget(target, now) });

for (const type of ["sprite", "ic"])
  registerCreatedActor(type, {
    async create(master, ...rest) {
      const silent = type === "sprite" && matrixDataOf(master)?.silent === true;
      await addToMastersCombat(await createSummoned(master, ...rest, silent), master);
    },
    fingerprint: summonedFingerprint,
    revert: type === "ic" ? undoIcCombatJoin : undefined,
  });

registerCompendiumList("sprites", () => readActors("sprite", () => ({})));
registerCompendiumList("ic", () => readActors("ic", () => ({})));
registerCompendiumList("programs", () =>
  readItems("program", ({ takesSlot, program: { name, modifiers, autosoft } }) =>
    takesSlot && !autosoft ? { name, effects: modifiers } : undefined,
  ),
);
registerCompendiumList("echoes", () =>
  readItems("echo", ({ most, chooses }) => ({ most, chooses: chooses === "matrixAttribute" })),
);

// Refuses an update that would make the actor's network part of itself.
onPlay("preUpdateActor", (actor, changed) => {
  const master = foundry.utils.getProperty(changed, "system.matrix.master");
  const isLoop = typeof master === "string" && wouldLoopNetwork(actor, master);
  if (isLoop) warn(phrase("SR6.Invalid.loop", { name: actor.name }));
  return !isLoop;
});

// Edge gained in the Matrix is spent first, even with no Matrix card, or leaving the Matrix would remove the same points again.
onPlay("preUpdateActor", ({ _source }, changed, options) => {
  const { getProperty, hasProperty, setProperty } = foundry.utils;
  const spent = Number(getProperty(_source, "system.edge.value")) - Number(getProperty(changed, "system.edge.value"));
  const held = Number(getProperty(_source, "system.matrix.edge"));
  if (spent > 0 && held > 0 && !hasProperty(changed, "system.matrix.edge") && !isReplacing(options))
    setProperty(changed, "system.matrix.edge", Math.max(0, held - spent));
});
onPlay("actorChanged", sweepLinkLocks);
onPlay("roundEnded", endMatrixRound);
onPlay("timePassed", (now, passed) => passMatrixTime(now, now - passed));

onPlay("init", () => {
  onceWorldOpen(sweepLinkLocks);
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, sweepLinkLocks);
  for (const hook of ["deleteActor", "deleteToken"] as const) Hooks.on(hook, sweepMatrixLinks);
  // A token that becomes linked loses its own actor.
  Hooks.on("updateToken", ({ id }, { actorLink }) => {
    if (actorLink) sweepMatrixLinks({ id: `${id ?? ""}-linked` });
  });
  Hooks.on("deleteItem", (item) => {
    if (item.type === "device") sweepMatrixLinks(item);
  });
  Hooks.on("updateActor", (actor, changed, options) => {
    const isTyped = stampOn(options)?.isTyped && foundry.utils.hasProperty(changed, "system.matrix.overwatch");
    if (isTyped && isActiveGM()) onOverwatchTyped(actor);
  });
});
