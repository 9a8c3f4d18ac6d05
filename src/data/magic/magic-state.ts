// Builds the `MagicState` that the rules read from an actor's items and statuses.

import * as v from "valibot";
import { actorAt } from "../../foundry/documents";
import { statusLevel } from "../../rules/character/statuses";
import type { MagicState, SustainedSpell } from "../../rules/magic/magic-state";
import { SustainedCast } from "../../rules/magic/spells/spell";
import type { ActorData } from "../actors/character";
import { conditionsOn } from "../actors/statuses";
import { summonedBy } from "../actors/summoned";
import { AugmentationData } from "../gear/augmentation";
import { GearData } from "../gear/gear";
import { FocusData } from "./focus";
import { MetamagicData } from "./mentor-metamagic";
import { PreparationData, SpellData } from "./spells";
import { SpiritData } from "./spirit";

type Actor = Actor.Implementation;

export function sustainedBy(actor: Actor | null): SustainedSpell[] {
  if (!actor) return [];
  const caster = { uuid: actor.uuid, name: actor.token?.name ?? actor.name };
  return conditionsOn(actor).flatMap(({ sustained, link }) =>
    link && v.is(SustainedCast, sustained) ? [{ ...sustained, link, caster }] : [],
  );
}

function sustainedOn(actor: Actor): SustainedSpell[] {
  const links = new Map(conditionsOn(actor).map(({ link, sustainer }) => [link, sustainer]));
  return [...links].flatMap(([link, sustainer]) =>
    sustainer && sustainer !== actor.uuid ? sustainedBy(actorAt(sustainer)).filter((held) => held.link === link) : [],
  );
}

export function spiritsOf(actor: Actor): SpiritData[] {
  return summonedBy(actor).filter((servant) => servant instanceof SpiritData);
}

/** `awaited` gives the Force of each spirit that has been summoned but whose actor has not been created yet. */
export function magicStateOf(character: ActorData, awaited: () => number[]): MagicState {
  const actor = character.parent;
  const systems: unknown[] = actor.items.contents.sort((a, b) => a.sort - b.sort).map(({ system }) => system);
  const gear = (use: string): GearData[] =>
    systems.filter((system) => system instanceof GearData).filter((one) => one.use === use);
  const lodges = gear("lodge").map(({ rating, equipped }) => (equipped ? (rating ?? 1) : 0));
  return {
    spells: systems.filter((system) => system instanceof SpellData).map(({ spell }) => spell),
    sustained: [...sustainedBy(actor), ...sustainedOn(actor)],
    get spirits() {
      return [...spiritsOf(actor).flatMap(({ force, minion }) => (minion ? [] : [force])), ...awaited()];
    },
    reagents: gear("reagents").map(({ stock, choice }) => ({ ...stock, tradition: choice })),
    lodge: Math.max(statusLevel(character, "lodge"), ...lodges),
    formulas: gear("focusFormula").map(({ choice, rating }) => ({ kind: choice, force: rating ?? 1 })),
    foci: systems.filter((system) => system instanceof FocusData).map(({ focus }) => focus),
    preparations: systems.filter((system) => system instanceof PreparationData).map(({ preparation }) => preparation),
    metamagics: systems
      .filter((system) => system instanceof MetamagicData)
      .flatMap(({ key, repeats, parent }) => (repeats ? [] : [key || parent.name])),
    implants: systems
      .filter((system) => system instanceof AugmentationData)
      .flatMap(({ parent: { name }, kind, grade, equipped }) => (equipped ? [{ name, kind, grade }] : [])),
  };
}
