// Builds the `MagicState` that the rules read from an actor's items and statuses.

import * as v from "valibot";
import { actorAt } from "../../foundry/documents";
import { statusLevel } from "../../rules/character/statuses";
import type { MagicState, SustainedSpell } from "../../rules/magic/magic-state";
import { SustainedCast } from "../../rules/magic/spells/spell";
import type { ActorData } from "../actors/character";
import { conditionsOn } from "../actors/statuses";
import { summonedBy } from "../actors/summoned";
import type { GearData } from "../gear/gear";
import { itemsOfType } from "../items/models";
import { SpiritData } from "./spirit";

export function sustainedBy(actor: SR6Actor | null): SustainedSpell[] {
  if (!actor) return [];
  const caster = { uuid: actor.uuid, name: actor.token?.name ?? actor.name };
  return conditionsOn(actor).flatMap(({ sustained, link }) =>
    link && v.is(SustainedCast, sustained) ? [{ ...sustained, link, caster }] : [],
  );
}

function sustainedOn(actor: SR6Actor): SustainedSpell[] {
  const links = new Map(conditionsOn(actor).map(({ link, sustainer }) => [link, sustainer]));
  return [...links].flatMap(([link, sustainer]) =>
    sustainer && sustainer !== actor.uuid ? sustainedBy(actorAt(sustainer)).filter((held) => held.link === link) : [],
  );
}

export function spiritsOf(actor: SR6Actor): SpiritData[] {
  return summonedBy(actor).filter((summoned) => summoned instanceof SpiritData);
}

/** `awaited` gives the Force of each spirit that has been summoned but whose actor has not been created yet. */
export function magicStateOf(character: ActorData, awaited: () => number[]): MagicState {
  const actor = character.parent;
  const gear = (use: string): GearData[] => itemsOfType(actor, "gear").filter((one) => one.use === use);
  const lodges = gear("lodge").map(({ rating, equipped }) => (equipped ? (rating ?? 1) : 0));
  const implants = itemsOfType(actor, "augmentation").filter(({ equipped }) => equipped);
  return {
    spells: itemsOfType(actor, "spell").map(({ spell }) => spell),
    sustained: [...sustainedBy(actor), ...sustainedOn(actor)],
    get spirits() {
      return [...spiritsOf(actor).flatMap(({ force, minion }) => (minion ? [] : [force])), ...awaited()];
    },
    reagents: gear("reagents").map(({ stock, choice }) => ({ ...stock, tradition: choice })),
    lodge: Math.max(statusLevel(character, "lodge"), ...lodges),
    formulas: gear("focusFormula").map(({ choice, rating }) => ({ kind: choice, force: rating ?? 1 })),
    foci: itemsOfType(actor, "focus").map(({ focus }) => focus),
    preparations: itemsOfType(actor, "preparation").map(({ preparation }) => preparation),
    metamagics: itemsOfType(actor, "metamagic").flatMap((one) => (one.repeats ? [] : one.key || one.parent.name)),
    implants: implants.map(({ parent: { name }, kind, grade }) => ({ name, kind, grade })),
  };
}
