// What the system adds to Foundry's combat tracker. It never replaces any of the tracker's own parts.

import { actorDataOf } from "../../data/actors/models";
import { tryOrNotify } from "../../foundry/localize";
import { selectedTokens } from "../../foundry/map";
import { currentRuleset } from "../../foundry/settings";
import { characterOf } from "../../play/actions/participants";
import { runInQueue } from "../../play/commit/queue";
import { actionEconomyOf, spendActionsByHand } from "../../play/turns/action-economy";
import { initiativeGroupOf, isAbleToAct, toggleGroup, tokenGroupOf } from "../../play/turns/groups";
import { testSurprise } from "../../play/turns/round-end";
import { currentTurnsOf } from "../../play/turns/turn-order";
import { moraleOf } from "../../rules/character/stat-block";
import { refusal } from "../../rules/core/text";
import { turnOf } from "../../rules/turns/turn-order";
import { afterDrawing, closestToEvent, isDoubleClick } from "../common/dom";
import { renderBundledTemplate, type Maybe, type TemplateContexts } from "../common/templates";
import { rollAction } from "../dialog/start-roll";

interface CombatantView {
  pips: { kind: string; index: number; label: string; left: boolean }[];
  isOver: boolean;
  edge: Maybe<{ points: number }>;
  isGM: boolean;
  group: Maybe<{ able: number; size: number; morale: Maybe<string> }>;
}

declare module "../common/templates" {
  interface TemplateContexts {
    tracker: { tools: true } | (CombatantView & { isFollower: boolean });
  }
}

/** A grunt group's strength and morale. Members outside the tracker do not attack, but only the fallen count against morale. */
function viewOfGroup(combatant: SR6Combatant): CombatantView["group"] {
  const { token, actor } = combatant;
  const group = tokenGroupOf(token);
  const block = group.length > 0 && actorDataOf(actor)?.block;
  if (!block) return undefined;
  const lost = group.filter((member) => !isAbleToAct(member)).length;
  const morale = moraleOf(block.professionalRating, lost, group.length);
  const able = initiativeGroupOf(combatant).filter(isAbleToAct).length;
  return { able, size: group.length, morale: morale !== "holds" && `SR6.Morale.${morale}` };
}

function viewOfCombatant(combatant: SR6Combatant): CombatantView | undefined {
  const { actor, parent } = combatant;
  const character = characterOf(actor);
  if (!actor?.isOwner || !character) return undefined;
  const { left } = actionEconomyOf(actor, parent) ?? {};
  const pips = (["major", "minor"] as const).flatMap((kind) =>
    Array.from({ length: left ? character.actions[kind] : 0 }, (_, index) => ({
      kind,
      index,
      label: `SR6.Tracker.${kind}`,
      left: index < (left?.[kind] ?? 0),
    })),
  );
  const isOver = left !== undefined && Math.min(left.major, left.minor) < 0;
  const edge = currentRuleset().resource === "edge" && { points: character.edge.value };
  return { pips, isOver, edge, isGM: game.user.isGM, group: viewOfGroup(combatant) };
}

/** Spends one action for each combatant if `isLeft`. Otherwise gives one back to each combatant who has spent one. */
async function spend(combatants: SR6Combatant[], kind: "major" | "minor", isLeft: boolean): Promise<void> {
  for (const actor of new Set(combatants.flatMap((one) => (one.actor?.isOwner ? [one.actor] : [])))) {
    const hasSpent = (actionEconomyOf(actor)?.left[kind] ?? 0) < (characterOf(actor)?.actions[kind] ?? 0);
    if (isLeft || hasSpent) await spendActionsByHand(actor, { [kind]: isLeft ? 1 : -1 });
  }
}

/** Handles a click on the system's controls. `combatants` are those that the row stands for, with its own first. */
async function onClick(combatants: SR6Combatant[], { tracker, kind, left }: DOMStringMap): Promise<void> {
  const actor = combatants[0]?.actor;
  const tokens = selectedTokens();
  if (tracker === "spend")
    await runInQueue(() => spend(combatants, kind === "major" ? "major" : "minor", left === "true"));
  else if (tracker === "edge" && actor) await rollAction(actor, "edge.gain", true);
  else if (tracker === "group") await toggleGroup(tokens);
  else if (tracker === "surprise") {
    if (tokens.length === 0) throw refusal("SR6.Invalid.nobody");
    await runInQueue(() => testSurprise(tokens.flatMap((token) => token.actor ?? [])));
  }
}

/** A double click on Next Turn would skip a combatant. */
function ignoreDoubleClick(event: MouseEvent): void {
  if (isDoubleClick(event)) event.stopPropagation();
}

function addControls(
  parent: Element | null,
  view: Maybe<TemplateContexts["tracker"]>,
  combatants: SR6Combatant[],
): void {
  parent?.querySelector(".sr6-tracker")?.remove();
  if (!parent || !view) return;
  parent.insertAdjacentHTML("beforeend", renderBundledTemplate("tracker", view));
  const added = parent.querySelector<HTMLElement>(".sr6-tracker");
  // Stop these events, or the row would take them as a click on the combatant.
  added?.addEventListener("dblclick", (event) => event.stopPropagation());
  added?.addEventListener("click", (event) => {
    event.stopPropagation();
    const data = closestToEvent(event, "[data-tracker]")?.dataset;
    if (data && !isDoubleClick(event)) void tryOrNotify(() => onClick(combatants, data));
  });
}

function decorate(html: HTMLElement, combat: SR6Combat | null): void {
  addControls(html.querySelector(".combat-tracker-header"), game.user.isGM && { tools: true }, []);
  html.querySelector<HTMLElement>(".combat-controls")?.addEventListener("click", ignoreDoubleClick, { capture: true });
  const { turns, at } = combat ? currentTurnsOf(combat) : { turns: [], at: -1 };
  for (const row of html.querySelectorAll<HTMLElement>("[data-combatant-id]")) {
    const combatant = combat?.combatants.get(row.dataset.combatantId ?? "");
    const index = turnOf(turns, row.dataset.combatantId);
    const sharing = turns[index]?.map((entry) => entry.combatant).filter(({ visible }) => visible);
    if (!combatant || !sharing) continue;
    const isFollower = sharing[0] !== combatant;
    row.classList.toggle("sr6-follower", isFollower);
    row.classList.toggle("active", index === at);
    const view = viewOfCombatant(combatant);
    const parent = row.querySelector(".token-name") ?? row;
    addControls(parent, view && { ...view, isFollower }, isFollower ? [combatant] : sharing);
  }
  afterDrawing(html);
}

/** Many actors change at once when a card lands, and the tracker is drawn once for them all. */
export const redrawTracker = foundry.utils.debounce(() => void ui.combat.render(), 50);

export function registerTracker(): void {
  Hooks.on("renderCombatTracker", (tracker, html) => decorate(html, tracker.viewed));
}
