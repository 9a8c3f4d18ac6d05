// What the system adds to Foundry's combat tracker. It never replaces any of the tracker's own parts.

import { NpcData } from "../data/npc";
import { attempt } from "../foundry/localize";
import { selectedTokens } from "../foundry/map";
import { rulesetOffers } from "../foundry/settings";
import { fightOf, spendActions } from "../play/fight";
import { groupOf, isAble, toggleGroup } from "../play/groups";
import { unitOf } from "../play/initiative";
import { characterOf } from "../play/participants";
import { inTurn } from "../play/queue";
import { testSurprise } from "../play/upkeep";
import { reviewInitiative } from "../play/watch";
import { moraleOf } from "../rules/character/block";
import { phrase, Refusal } from "../rules/text";
import { afterDrawing, isRepeat, nearest } from "./dom";
import { rollAction } from "./rolling";
import { draw } from "./templates";

type Combatant = Combatant.Implementation;

function viewOfGroup({ token, actor }: Combatant): object | undefined {
  const group = groupOf(token);
  if (group.length === 0 || !(actor?.system instanceof NpcData)) return undefined;
  const able = group.filter(isAble).length;
  const morale = moraleOf(actor.system.professionalRating, group.length - able, group.length);
  return { able, size: group.length, morale: morale !== "holds" && `SR6.Morale.${morale}` };
}

function viewOfCombatant(combatant: Combatant): object | undefined {
  const { actor, parent } = combatant;
  const character = characterOf(actor);
  if (!actor?.isOwner || !character) return undefined;
  const { left } = fightOf(actor, parent) ?? {};
  const pips = (["major", "minor"] as const).flatMap((kind) =>
    Array.from({ length: left ? character.actions[kind] : 0 }, (_, index) => ({
      kind,
      index,
      label: `SR6.Tracker.${kind}`,
      left: index < (left?.[kind] ?? 0),
    })),
  );
  const isOver = left !== undefined && Math.min(left.major, left.minor) < 0;
  return {
    pips,
    isOver,
    edge: rulesetOffers("edge.gain") && { points: character.edge.value },
    isGM: game.user.isGM,
    group: viewOfGroup(combatant),
  };
}

async function onClick(combatant: Combatant | undefined, { tracker, kind, left }: DOMStringMap): Promise<void> {
  const actor = combatant?.actor;
  const tokens = selectedTokens();
  if (tracker === "spend" && actor)
    await inTurn(() => spendActions(actor, { [kind === "major" ? "major" : "minor"]: left === "true" ? 1 : -1 }));
  else if (tracker === "edge" && actor) await rollAction(actor, "edge.gain", true);
  else if (tracker === "group") {
    await toggleGroup(tokens);
    reviewInitiative(game.combat ?? undefined);
    redrawTracker();
  } else if (tracker === "surprise") {
    if (tokens.length === 0) throw new Refusal(phrase("SR6.Invalid.nobody"));
    await inTurn(() => testSurprise(tokens.flatMap((token) => token.actor ?? [])));
  }
}

function decorate(html: HTMLElement, combat: Combat.Implementation | null): void {
  const add = (parent: Element | null, view: object | undefined, combatant?: Combatant): void => {
    parent?.querySelector(".sr6-tracker")?.remove();
    if (!parent || !view) return;
    parent.insertAdjacentHTML("beforeend", draw("tracker", view));
    const added = parent.querySelector<HTMLElement>(".sr6-tracker");
    // The row would take these as a click on the combatant.
    added?.addEventListener("dblclick", (event) => event.stopPropagation());
    added?.addEventListener("click", (event) => {
      event.stopPropagation();
      const data = nearest(event, "[data-tracker]")?.dataset;
      if (data && !isRepeat(event)) void attempt(() => onClick(combatant, data));
    });
  };
  add(html.querySelector(".combat-tracker-header"), game.user.isGM ? { tools: true } : undefined);
  for (const row of html.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = combat?.combatants.get(row.dataset.combatantId ?? "");
    if (!combatant) continue;
    const unit = unitOf(combatant);
    const isFollower = combat?.turns.find((one) => unit.includes(one)) !== combatant;
    row.classList.toggle("sr6-follower", isFollower);
    const view = viewOfCombatant(combatant);
    add(row.querySelector(".token-name") ?? row, view && { ...view, isFollower }, combatant);
  }
  afterDrawing(html);
}

/** Many actors change at once when a card lands, and the tracker is drawn once for them all. */
export const redrawTracker = foundry.utils.debounce(() => void ui.combat.render(), 50);

export function registerTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, html) => decorate(html, tracker.viewed));
}
