// Making, bonding, switching and destroying foci.

import * as v from "valibot";
import type { Action, Circumstances, Kind } from "../../actions/action";
import { chosenAmong, listing, refusing } from "../../actions/option-choices";
import { counting, setting, type Consequence } from "../../changes/consequence";
import { BEINGS, EMBODIED, HOLDERS, NOTHING } from "../../character/nature";
import { specialized, trainedIn } from "../../character/test";
import { confidential, phrase, type Text } from "../../core/text";
import { measureOf } from "../../exchange/report";
import { timeTaken } from "../../exchange/verdicts";
import { addUp } from "../../util/lists";
import { Drain, drainOn, drainThreats, foretellDrain } from "../drain";
import { isAwakened, mage, magicFoundIn, payingKarma, type Focus, type Mage } from "../magic-state";
import { objectResistance, OBJECTS, ownOpponent } from "../spells/opposition";
import { burning } from "./reagents";

export const FORCE_PER_MAGIC = 5;
export const DISENCHANTING = specialized("enchanting", "disenchanting", ["disenchanting"]);

function obstaclesToBonding({ name, character, arcana }: Mage, force: number): Text[] {
  const bonded = arcana().foci.filter((focus) => focus.bonded);
  const magic = character.attributes.magic.value;
  const held = addUp(bonded.map((focus) => focus.force));
  const reasons = isAwakened(character)
    ? { foci: bonded.length >= magic, focusForce: held + force > FORCE_PER_MAGIC * magic }
    : { mundane: true };
  return refusing(reasons, { name, magic, held, most: FORCE_PER_MAGIC * magic });
}

export function switched({ uuid, name }: Pick<Focus, "uuid" | "name">, isOn: boolean): Consequence {
  return {
    ...setting("active", uuid, "active", isOn),
    label: phrase(isOn ? "SR6.Magic.focusOn" : "SR6.Magic.focusOff", { name }),
  };
}

/** Bonds a focus, or switches one that is bonded. */
export function usingFocus(focus: Focus): Action {
  const { id, uuid, name, img, force, karma, bonded, active } = focus;
  const label = bonded
    ? phrase(active ? "SR6.Magic.switchOff" : "SR6.Magic.switchOn")
    : phrase("SR6.Magic.bond", { karma: karma * force });
  const common = {
    id: `item.${id}.${bonded ? "switch" : "bond"}`,
    label,
    group: "focus",
    by: BEINGS,
    to: NOTHING,
    test: null,
    img,
    terms: [],
  };
  if (bonded) return { ...common, cost: "minor", plan: () => ({ kind: "plain", costs: [switched(focus, !active)] }) };
  return {
    ...common,
    plan({ actor }) {
      const { costs, refusals } = payingKarma(actor, karma * force, name);
      return {
        kind: "plain",
        details: [name, timeTaken("hour", force)],
        costs: [...costs, setting("bonded", uuid, "bonded", true), switched(focus, true)],
        refusals: [...obstaclesToBonding(mage(actor), force), ...refusals],
      };
    },
  };
}

const Artificing = v.object({
  name: v.string(),
  force: v.number(),
  cargo: v.looseObject({ system: v.looseObject({}) }),
  drain: Drain,
});

export const artifice: Action = {
  id: "magic.artifice",
  label: phrase("SR6.Magic.artifice"),
  group: "enchanting",
  by: EMBODIED,
  to: NOTHING,
  test: specialized("enchanting", "artificing", ["artificing"]),
  isFor: trainedIn("enchanting"),
  terms: ["focus", "force", "object"],
  usual: { force: 1 },
  browses: "foci",
  choicesIn: ({ catalogue }) => ({ focus: listing(catalogue.foci), object: OBJECTS }),
  plan({ actor: one, catalogue, readings, options: { focus: id, force = 1, object = "natural" } }) {
    const actor = mage(one);
    const { lodge, formulas } = actor.arcana();
    const focus = chosenAmong(catalogue.foci, id, "SR6.Cannot.noFocus");
    const bonds = readings.makerBondsFocus === "summary";
    const burned = burning(actor, focus.karma * force);
    const reasons = {
      formula: !formulas.some((formula) => formula.kind === focus.kind && formula.force >= force),
      lodge: lodge < force,
    };
    return {
      kind: "artificing",
      needsNetHit: true,
      facts: {
        name: focus.name,
        force,
        cargo: focus.cargo({ bonded: bonds, active: bonds }),
        drain: drainOn(actor.id, actor.character),
      },
      targets: [ownOpponent(actor, focus.name, force + (objectResistance(object) ?? 0))],
      details: [
        focus.name,
        ...[phrase("SR6.Magic.forceFigure", { force }), timeTaken("day", force)].map((one) => confidential(actor, one)),
        foretellDrain(readings.artificingDrain === "book" ? "madeAgainst" : "made"),
      ],
      costs: burned.costs,
      refusals: [
        ...refusing(reasons, { name: actor.name, force, focus: focus.name }),
        ...burned.refusals,
        ...payingKarma(actor, force, focus.name).refusals,
        ...(bonds ? obstaclesToBonding(actor, force) : []),
      ],
    };
  },
};

export const artificing: Kind = {
  threats({ facts, readings }, outcome) {
    const {
      success,
      hits,
      targets: [object],
    } = outcome;
    if (!v.is(Artificing, facts) || success === null) return [];
    const counted = readings.artificingDrain === "book" ? (object?.hits ?? 0) : hits;
    const parts = [
      { label: phrase("SR6.Dialog.force"), value: facts.force },
      { label: phrase("SR6.Figure.hits"), value: 2 * counted },
    ];
    return drainThreats(
      { ...facts.drain, magic: Infinity },
      parts,
      success && measureOf(outcome) > 0 ? {} : { resistance: null },
    );
  },
  consequences({ facts, actor, label }, outcome, [drained]) {
    if (!v.is(Artificing, facts) || !drained) return [];
    const { name, cargo } = facts;
    const rating = Math.min(facts.force, measureOf(outcome));
    const made: Consequence = {
      key: "focus",
      uuid: actor.uuid,
      change: { type: "gain", name: `${name} ${rating}` },
      cargo: { ...cargo, system: { ...cargo.system, rating } },
      label: phrase("SR6.Magic.made", { name, force: confidential(actor, rating) }),
    };
    return [
      ...(rating > 0 ? [made, ...counting("karma", actor, "karma", -rating, name)] : []),
      ...counting("essence", actor, "essenceLoss", Number(outcome.glitch === "critical"), label),
    ];
  },
};

const Disenchanting = v.object({
  holder: v.nullable(v.string()),
  focus: v.object({ id: v.string(), uuid: v.string(), name: v.string(), force: v.number() }),
  drain: Drain,
});

/** The target's active ones, or with none the actor's own. */
function fociIn(circumstances: Circumstances): Focus[] {
  return magicFoundIn(circumstances).foci.filter(({ active }) => active);
}

export const disenchant: Action = {
  id: "magic.disenchant",
  label: phrase("SR6.Magic.disenchant"),
  group: "enchanting",
  by: EMBODIED,
  to: HOLDERS,
  test: DISENCHANTING,
  isFor: trainedIn("enchanting"),
  terms: ["focus", "destroy"],
  cost: "major",
  aimed: true,
  choicesIn: (circumstances) => ({ focus: listing(fociIn(circumstances)) }),
  plan(circumstances) {
    const { targets, options } = circumstances;
    const actor = mage(circumstances.actor);
    const owner = mage(targets[0] ?? actor);
    const focus = chosenAmong(fociIn(circumstances), options.focus, "SR6.Cannot.noFocus");
    const guarded = options.destroy && owner.uuid !== actor.uuid ? owner.character.attributes.magic.value : 0;
    return {
      kind: "disenchanting",
      facts: { holder: owner.uuid, focus, drain: drainOn(actor.id, actor.character) } satisfies v.InferOutput<
        typeof Disenchanting
      >,
      setBy: owner.uuid,
      targets: [ownOpponent(actor, focus.name, focus.force + guarded)],
      details: [foretellDrain("opposing")],
    };
  },
};

export const disenchanting: Kind = {
  threats({ facts }, { targets: [focus] }) {
    if (!v.is(Disenchanting, facts)) return [];
    const magic = facts.focus.force > facts.drain.magic ? 0 : Infinity;
    return drainThreats({ ...facts.drain, magic }, [{ label: facts.focus.name, value: focus?.hits ?? 0 }]);
  },
  consequences({ facts, options }, { success }) {
    if (!v.is(Disenchanting, facts) || !success) return [];
    const { holder: uuid, focus } = facts;
    const label = phrase("SR6.Magic.destroyed", { name: focus.name });
    return [
      options.destroy ? { key: "focus", uuid, change: { type: "lose", id: focus.id }, label } : switched(focus, false),
    ];
  },
};
