// Reagents and lodges.

import * as v from "valibot";
import { checkboxOption } from "../../actions/options";
import { addStatus, changeStock, gainItem, type Consequence, type Payment } from "../../changes/consequence";
import { EMBODIED } from "../../character/nature";
import { skillTest, trainedIn } from "../../character/test";
import { SECONDS, secondsUntil, timeTaken } from "../../core/clock";
import { phrase, refusalsFor } from "../../core/text";
import { spendStock } from "../../items/stock";
import { registerResolver } from "../../registry";
import { art } from "../../util/art";
import { defineMagicAction, FORCE_OPTION } from "../magic-action";
import type { MagicParticipant } from "../magic-state";

/** Spends drams of reagents: first those of the character's own tradition, then others, which count half. */
export function spendReagents({ name, character, magicState }: MagicParticipant, drams: number): Payment {
  const worthOf = ({ tradition }: { tradition: string }): number =>
    !tradition || tradition === character.awakening.tradition || character.modifiers.cause("anyReagents") ? 1 : 0.5;
  const costs: Consequence[] = [];
  let wanting = drams;
  for (const stock of drams > 0 ? magicState().reagents.toSorted((a, b) => worthOf(b) - worthOf(a)) : []) {
    const count = Math.min(stock.quantity, Math.ceil(wanting / worthOf(stock)));
    if (count > 0)
      costs.push(...spendStock(stock, count).costs.map((cost) => ({ ...cost, key: `reagents-${stock.id}` })));
    wanting -= count * worthOf(stock);
  }
  return { costs, refusals: refusalsFor({ reagents: wanting > 0 }, { name, drams, held: drams - wanting }) };
}

const GatherFacts = v.object({ stack: v.nullable(v.string()), tradition: v.string(), hitsPerDram: v.number() });

const DRAM = { price: 50, availability: 2, legality: "legal", category: "magical", use: "reagents", key: "reagents" };

export const gatherReagentsAction = defineMagicAction("gather", "enchanting", {
  by: EMBODIED,
  test: { ...skillTest("enchanting"), tags: ["gathering"] },
  isFor: trainedIn("enchanting"),
  options: { barren: checkboxOption("SR6.Dialog.barren") },
  plan({ actor, options: { barren } }) {
    const { character, magicState } = actor;
    const { tradition } = character.awakening;
    const stack = magicState().reagents.find((stock) => [tradition, ""].includes(stock.tradition))?.uuid ?? null;
    const resolver = gatherReagentsResolver({ stack, tradition, hitsPerDram: barren ? 4 : 2 });
    return { resolver, details: [timeTaken("hour")] };
  },
});

const gatherReagentsResolver = registerResolver("gathering", GatherFacts, {
  consequences({ facts, actor }, { hits }) {
    if (hits < facts.hitsPerDram) return [];
    const count = Math.floor(hits / facts.hitsPerDram);
    const label = phrase("SR6.Magic.gathered", { name: actor.name, count });
    if (facts.stack) return [changeStock("drams", facts.stack, count, label)];
    const system = { ...DRAM, quantity: count, chooses: "tradition", choice: facts.tradition };
    const cargo = { name: phrase("SR6.Use.reagents"), type: "gear", img: art("powder"), system };
    return [gainItem("drams", actor.uuid, `× ${count}`, cargo, label)];
  },
});

export function secondsToTwilight(now: number, which: "next" | "both"): number {
  return Math[which === "next" ? "min" : "max"](secondsUntil("dawn", now), secondsUntil("dusk", now));
}

/** Builds a temporary lodge, which once finished lasts until the next sunrise or sunset. A permanent lodge is an item. */
export const raiseLodge = defineMagicAction("lodge", "sorcery", {
  by: EMBODIED,
  isFor: (one) => one.block?.kind !== "critter" && (trainedIn("sorcery")(one) || trainedIn("enchanting")(one)),
  options: { force: FORCE_OPTION },
  usual: { force: 1 },
  plan({ actor, now, options: { force = 1 } }) {
    const { costs, refusals } = spendReagents(actor, force);
    const building = force * SECONDS.hour;
    const seconds = building + secondsToTwilight(now + building, "next");
    const raised = addStatus("lodge", actor, { status: "lodge", level: force, seconds });
    return { details: [timeTaken("hour", force)], costs: [...costs, raised], refusals };
  },
});
