import type { ActorData } from "../../data/actors/character";
import { actorDataOf } from "../../data/actors/models";
import { itemsOfType } from "../../data/items/models";
import { magicStateOf } from "../../data/magic/magic-state";
import { touchesOutbox } from "../../data/outbox";
import { actorAt, isActiveGM, isReplacing } from "../../foundry/documents";
import { unveiled } from "../../rules/core/text";
import type { MagicState } from "../../rules/magic/magic-state";
import { readActors, readItems, registerCompendiumList } from "../actions/compendium-lookup";
import { nameOn } from "../actions/participants";
import { registerActorExtension } from "../actors/actor-extensions";
import { registerCreatedActor } from "../actors/create-actor";
import { pendingSummonRatings } from "../actors/pending-summons";
import { enqueue } from "../commit/queue";
import { onPlay } from "../events";
import { gearName, mayReadName } from "../secrets/knowledge";
import { isMigration, onceWorldOpen } from "../world-open";
import { expireMagic, releaseSpirits } from "./expiry";
import { createSummoned, placeBeside, summonedFingerprint } from "./summoning";
import { onEffectDeleted, sweepEndedSpellsOn, sweepSpells } from "./sustaining";

/** An actor's magic, with names hidden as on any card: the casters of spells on it, and an NPC's foci and preparations. */
function magicStateFor(system: ActorData): MagicState {
  const magicState = magicStateOf(system, () => pendingSummonRatings(system.parent));
  const sustained = magicState.sustained.map(({ caster, ...held }) => {
    const actor = actorAt(caster.uuid);
    return { ...held, caster: actor ? { ...caster, name: nameOn(actor) } : caster };
  });
  const told = <One extends { name: string }>(one: One): One => ({ ...one, name: gearName(system.parent, one.name) });
  const [foci, preparations] = [magicState.foci.map(told), magicState.preparations.map(told)];
  const unknown = [...sustained.map(({ link, spell }) => ({ id: link, name: spell.name })), ...foci, ...preparations]
    .filter(({ name }) => !mayReadName(unveiled(name)))
    .map(({ id }) => id);
  return Object.assign(magicState, { sustained, foci, preparations, unknown });
}

registerActorExtension({
  participantPart: (system) => ({ magicState: () => magicStateFor(system) }),
  relationships: { statuses: ["tasked", "engulfed"] },
});

registerCreatedActor("spirit", {
  create: async (master, ...rest) => placeBeside(master, await createSummoned(master, ...rest)),
  fingerprint: summonedFingerprint,
});

registerCompendiumList("spirits", () =>
  readActors("spirit", (actor) => ({
    minion: actorDataOf(actor, "spirit")?.minion === true,
    optional: itemsOfType(actor, "critterPower").flatMap(({ parent: { id, name }, optional, innate }) =>
      optional ? [{ id: id ?? "", name, innate }] : [],
    ),
  })),
);
registerCompendiumList("foci", () => readItems("focus", ({ kind, karma }) => ({ kind, karma })));
registerCompendiumList("metamagics", () => readItems("metamagic", ({ adeptsOnly }) => ({ adeptsOnly })));

onPlay("actorChanged", sweepEndedSpellsOn);
onPlay("timePassed", async (now, passed) => {
  await expireMagic(now);
  if (passed > 0) await releaseSpirits();
});

onPlay("init", () => {
  onceWorldOpen(sweepSpells);
  Hooks.on("deleteActiveEffect", onEffectDeleted);
  for (const hook of ["deleteActor", "deleteToken", "deleteScene"] as const) Hooks.on(hook, sweepSpells);
  // The sweep skips spells that a card is still changing, so it runs again when an outbox changes.
  Hooks.on("updateUser", (_user, changed) => {
    if (touchesOutbox(changed)) sweepSpells();
  });
  // A token that becomes linked loses its own actor.
  Hooks.on("updateToken", (_token, { actorLink }) => {
    if (actorLink) sweepSpells();
  });
  // Import Data replaces the effects too, so a spell that the actor was sustaining may have ended.
  Hooks.on("updateActor", (_actor, _changed, options) => {
    if (isReplacing(options) && !isMigration(options)) sweepSpells();
  });
  Hooks.on("deleteCombat", ({ started }) => {
    if (started && isActiveGM()) enqueue(releaseSpirits);
  });
});
