// Making, bonding, switching and destroying foci.

import * as v from "valibot";
import type { Action, ActionContext } from "../../actions/action";
import {
  checkboxOption,
  chosenOrFirst,
  PROMINENT,
  selectOption,
  storedOptions,
  toOptionChoices,
} from "../../actions/options";
import {
  changeCount,
  gainItem,
  registerSettablePaths,
  setItemValue,
  type Consequence,
} from "../../changes/consequence";
import { EMBODIED, MAGIC_BEARERS } from "../../character/nature";
import { specializedTest, trainedIn } from "../../character/test";
import { timeTaken } from "../../core/clock";
import { confidential, phrase, refusalsFor, type Text } from "../../core/text";
import { describeDrainFormula, Drain, drainOn, drainThreats } from "../../damage/drain";
import { effectiveNetHits } from "../../exchange/report";
import { payKarma } from "../../gear/assets";
import { registerResolver } from "../../registry";
import { addUp } from "../../util/lists";
import { defineMagicAction, FORCE_OPTION, magicActionNamed } from "../magic-action";
import { isAwakened, magicFoundIn, requireMagicParticipant, type Focus, type MagicParticipant } from "../magic-state";
import { objectResistance, selfRolledOpponent } from "../spells/opposition";
import { OBJECT_OPTION } from "../spells/spell-options";
import { spendReagents } from "./reagents";

export const FORCE_PER_MAGIC = 5;
export const DISENCHANTING = specializedTest("enchanting", "disenchanting", ["disenchanting"]);

const FOCUS_OPTION = selectOption("SR6.Dialog.focus", PROMINENT);
const setBonded = registerSettablePaths("bonded");

function refusalsForBonding({ name, character, magicState }: MagicParticipant, force: number): Text[] {
  const bonded = magicState().foci.filter((focus) => focus.bonded);
  const magic = character.attributes.magic.value;
  const held = addUp(bonded.map((focus) => focus.force));
  const reasons = isAwakened(character)
    ? { foci: bonded.length >= magic, focusForce: held + force > FORCE_PER_MAGIC * magic }
    : { mundane: true };
  return refusalsFor(reasons, { name, magic, held, most: FORCE_PER_MAGIC * magic });
}

export function switchFocus({ uuid, name }: Pick<Focus, "uuid" | "name">, isOn: boolean): Consequence {
  const label = phrase(isOn ? "SR6.Magic.focusOn" : "SR6.Magic.focusOff", { name });
  return { ...setItemValue("active", uuid, "active", isOn), label };
}

/** The action that bonds a focus, or switches a bonded focus on or off. */
export function focusAction(focus: Focus): Action {
  const { id, uuid, name, img, force, karma, bonded, active } = focus;
  if (bonded) {
    const own = magicActionNamed(active ? "switchOff" : "switchOn", "focus");
    const costs = [switchFocus(focus, !active)];
    return { ...own, id: `item.${id}.switch`, img, cost: "minor", plan: () => ({ costs }) };
  }
  return defineMagicAction("bond", "focus", {
    id: `item.${id}.bond`,
    label: phrase("SR6.Magic.bond", { karma: karma * force }),
    img,
    plan({ actor }) {
      const { costs, refusals } = payKarma(actor, karma * force, name);
      return {
        details: [name, timeTaken("hour", force)],
        costs: [...costs, setBonded("bonded", uuid, "bonded", true), switchFocus(focus, true)],
        refusals: [...refusalsForBonding(actor, force), ...refusals],
      };
    },
  });
}

const FocusData = v.looseObject({ system: v.looseObject({}) });
const ArtificeFacts = v.object({ name: v.string(), force: v.number(), cargo: FocusData, drain: Drain });

export const artifice = defineMagicAction("artifice", "enchanting", {
  by: EMBODIED,
  test: specializedTest("enchanting", "artificing", ["artificing"]),
  isFor: trainedIn("enchanting"),
  options: { focus: FOCUS_OPTION, object: OBJECT_OPTION, force: FORCE_OPTION },
  usual: { force: 1 },
  needsCompendium: "foci",
  choicesIn: ({ compendiums }) => ({ focus: toOptionChoices(compendiums.foci ?? []) }),
  plan({ actor, compendiums, readings, options: { focus: id, force = 1, object = "natural" } }) {
    const { lodge, formulas } = actor.magicState();
    const focus = chosenOrFirst(compendiums.foci ?? [], id, "SR6.Cannot.noFocus");
    const bonds = readings.makerBondsFocus === "summary";
    const cargo = focus.cargo({ bonded: bonds, active: bonds });
    v.assert(FocusData, cargo);
    const burned = spendReagents(actor, focus.karma * force);
    const hasFormula = formulas.some((formula) => formula.kind === focus.kind && formula.force >= force);
    const reasons = { formula: !hasFormula, lodge: lodge < force };
    return {
      resolver: artificeResolver({ name: focus.name, force, cargo, drain: drainOn(actor.id, actor.character) }),
      needsNetHit: true,
      targets: [selfRolledOpponent(actor, focus.name, force + (objectResistance(object) ?? 0))],
      details: [
        focus.name,
        ...[phrase("SR6.Magic.forceFigure", { force }), timeTaken("day", force)].map((one) => confidential(actor, one)),
        describeDrainFormula(readings.artificingDrain === "book" ? "madeAgainst" : "made"),
      ],
      costs: burned.costs,
      refusals: [
        ...refusalsFor(reasons, { name: actor.name, force, focus: focus.name }),
        ...burned.refusals,
        ...payKarma(actor, force, focus.name).refusals,
        ...(bonds ? refusalsForBonding(actor, force) : []),
      ],
    };
  },
});

const artificeResolver = registerResolver("artificing", ArtificeFacts, {
  threats({ facts, readings }, outcome) {
    const { success, hits, targets } = outcome;
    if (success === null) return [];
    const counted = readings.artificingDrain === "book" ? (targets[0]?.hits ?? 0) : hits;
    const force = { label: phrase("SR6.Dialog.force"), value: facts.force };
    const parts = [force, { label: phrase("SR6.Figure.hits"), value: 2 * counted }];
    const isMade = success && effectiveNetHits(outcome) > 0;
    return drainThreats({ ...facts.drain, magic: Infinity }, parts, isMade ? {} : { resistance: null });
  },
  consequences({ facts, actor, label }, outcome, [drained]) {
    if (!drained) return [];
    const { name, cargo } = facts;
    const rating = Math.min(facts.force, effectiveNetHits(outcome));
    const note = phrase("SR6.Magic.made", { name, force: confidential(actor, rating) });
    const item = { ...cargo, system: { ...cargo.system, rating } };
    const made = gainItem("focus", actor.uuid, `${name} ${rating}`, item, note);
    return [
      ...(rating > 0 ? [made, ...changeCount("karma", actor, "karma", -rating, name)] : []),
      ...changeCount("essence", actor, "essenceLoss", Number(outcome.glitch === "critical"), label),
    ];
  },
});

export const ItemRef = v.object({ id: v.string(), uuid: v.string(), name: v.string() });

const DisenchantFacts = v.object({
  holder: v.nullable(v.string()),
  focus: v.object({ ...ItemRef.entries, force: v.number() }),
  drain: Drain,
});

function activeFociIn(context: ActionContext): Focus[] {
  return magicFoundIn(context).foci.filter(({ active }) => active);
}

const DISENCHANT_OPTIONS = { focus: FOCUS_OPTION, destroy: checkboxOption("SR6.Dialog.destroy", PROMINENT) };

export const disenchant = defineMagicAction("disenchant", "enchanting", {
  by: EMBODIED,
  to: MAGIC_BEARERS,
  test: DISENCHANTING,
  isFor: trainedIn("enchanting"),
  options: DISENCHANT_OPTIONS,
  cost: "major",
  aimed: true,
  choicesIn: (context) => ({ focus: toOptionChoices(activeFociIn(context)) }),
  plan(context) {
    const { actor, targets, options } = context;
    const owner = requireMagicParticipant(targets[0] ?? actor);
    const focus = chosenOrFirst(activeFociIn(context), options.focus, "SR6.Cannot.noFocus");
    const guarded = options.destroy && owner.uuid !== actor.uuid ? owner.character.attributes.magic.value : 0;
    return {
      resolver: disenchantResolver({ holder: owner.uuid, focus, drain: drainOn(actor.id, actor.character) }),
      setBy: owner.uuid,
      targets: [selfRolledOpponent(actor, focus.name, focus.force + guarded)],
      details: [describeDrainFormula("opposing")],
    };
  },
});

const disenchantResolver = registerResolver("disenchanting", DisenchantFacts, {
  threats({ facts }, { targets: [focus] }) {
    const magic = facts.focus.force > facts.drain.magic ? 0 : Infinity;
    return drainThreats({ ...facts.drain, magic }, [{ label: facts.focus.name, value: focus?.hits ?? 0 }]);
  },
  consequences({ facts, options }, { success }) {
    if (!success) return [];
    const { holder: uuid, focus } = facts;
    if (!storedOptions(DISENCHANT_OPTIONS, { options }).destroy) return [switchFocus(focus, false)];
    const label = phrase("SR6.Magic.destroyed", { name: focus.name });
    return [{ key: "focus", uuid, change: { type: "lose", id: focus.id }, label }];
  },
});
