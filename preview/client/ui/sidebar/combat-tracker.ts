import type { Context, RenderOptions } from "../../applications/api/types.ts";
import { type Child, h, iconButton } from "../../applications/dom.ts";
import { attempt } from "../../applications/notifications.ts";
import { openSheet } from "../../applications/sheets/registry.ts";
import { type MenuEntry, menuEntry } from "../../applications/ux/context-menu.ts";
import { canvas } from "../../canvas/canvas.ts";
import { type Combat, type Combatant, CONFIG, game } from "../../core/index.ts";
import { onChange } from "../changes.ts";
import { statusIcons } from "../statuses.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

/** A control that keeps the focus when the tracker is drawn again. */
function control(label: string, task: (event: MouseEvent) => unknown, iconName?: string, key = label): HTMLElement {
  const attributes = { "data-focus": key, onclick: (event: MouseEvent) => attempt(() => task(event)) };
  return iconName ? iconButton(iconName, label, attributes) : h("button", { type: "button", ...attributes }, label);
}

async function toggleDefeated(combatant: Combatant): Promise<void> {
  const defeated = !combatant.isDefeated;
  await combatant.update({ defeated });
  const status = CONFIG.specialStatusEffects.DEFEATED;
  if (status) await combatant.actor?.toggleStatusEffect(status, { overlay: true, active: defeated });
}

function addSelectedTokens(): Promise<unknown> {
  const tokens = canvas.tokens.controlled.map(({ document }) => document);
  if (!tokens.length) throw new Error("Select tokens on the map first. Shift adds to the selection.");
  return CONFIG.Token.documentClass.createCombatants(tokens);
}

function drawInitiative(combat: Combat, { id, name, initiative, isOwner }: Combatant): Child {
  if (initiative === null) {
    return isOwner && control(`Roll Initiative for ${name}`, () => combat.rollInitiative([id]), "dice-d20", id);
  }
  if (!game.user.isGM) return h("span", {}, initiative);
  const label = `Initiative of ${name}`;
  const input = h("input", { type: "number", step: "any", value: initiative, "aria-label": label, "data-focus": id });
  input.addEventListener("change", () => {
    attempt(() => combat.combatants.get(id)?.update({ initiative: input.value ? input.valueAsNumber : null }));
  });
  return input;
}

function drawCombatant(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, hidden, isDefeated, actor } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const classes = ["combatant", active && "active", hidden && "hide", isDefeated && "defeated"].filter(Boolean);
  const controls = [
    control(hidden ? "Show" : "Hide", () => combatant.update({ hidden: !hidden }), "eye-slash", `${id}.hidden`),
    control("Toggle Defeated", () => toggleDefeated(combatant), "skull", `${id}.defeated`),
  ];
  return h(
    "li",
    { class: classes.join(" "), "data-combatant-id": id, "aria-current": active && "true" },
    h("img", { class: "token-image", src: img, alt: "" }),
    h(
      "div",
      { class: "token-name" },
      h("button", { type: "button", class: "name", onclick: () => openSheet(actor) }, name),
      h(
        "div",
        { class: "combatant-controls" },
        game.user.isGM && controls,
        h("div", { class: "token-effects" }, statusIcons(actor)),
      ),
    ),
    h("div", { class: "token-initiative" }, drawInitiative(combat, combatant)),
  );
}

function drawTurnControls(combat: Combat): Child[] {
  if (!game.user.isGM) {
    return [combat.started && combat.combatant?.isOwner && control("End Turn", () => combat.nextTurn())];
  }
  if (!combat.started) return [control("Begin Combat", () => combat.startCombat())];
  return [
    control("Previous Round", () => combat.previousRound(), "backward-step"),
    control("Previous Turn", () => combat.previousTurn(), "arrow-left"),
    control("End Combat", () => combat.endCombat()),
    control("Next Round", () => combat.nextRound()),
    control("Next Turn", () => combat.nextTurn(), "arrow-right"),
  ];
}

export class CombatTracker extends AbstractSidebarTab {
  static override tabName = "combat";

  get viewed(): Combat | null {
    return game.combats.viewed;
  }

  protected override _prepareContext(): Promise<Context> {
    return Promise.resolve({ combat: this.viewed, user: game.user });
  }

  protected override _renderHTML(): Node[] {
    const combat = this.viewed;
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not Started") : "No Combat";
    const controls = combat
      ? [
          control("Roll All", () => combat.rollAll()),
          control("Roll NPCs", () => combat.rollNPC()),
          control("Add Selected Tokens", addSelectedTokens, "plus"),
          iconButton("ellipsis-vertical", "Combat Options", { class: "encounter-context-menu" }),
        ]
      : [control("Create Combat", (event) => this._onCombatCreate(event))];
    const rows = combat?.turns.filter(({ visible }) => visible).map((one) => drawCombatant(combat, one)) ?? [];
    return [
      h("header", { class: "combat-tracker-header" }, h("h2", {}, title), game.user.isGM && controls),
      rows.length
        ? h("ol", { class: "combat-tracker plain scrollable" }, rows)
        : h("p", { class: "hint" }, "Right-click a token to add it to the combat."),
      h("nav", { class: "combat-controls", "aria-label": "Turns" }, combat && drawTurnControls(combat)),
    ];
  }

  protected override async _onFirstRender(context: Context, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    onChange(["Combat", "Combatant", "Actor", "ActiveEffect", "Token", "Scene"], () => void this.render());
    this._createContextMenu(() => this._getEntryContextOptions(), ".combatant", {
      hookName: "getCombatantContextOptions",
    });
    this._createContextMenu(() => this._getCombatContextOptions(), ".encounter-context-menu", {
      hookName: "getCombatContextOptions",
      eventName: "click",
    });
  }

  protected async _onCombatCreate(_event: MouseEvent): Promise<void> {
    await CONFIG.Combat.documentClass.create({ active: true });
  }

  protected _getEntryContextOptions(): MenuEntry[] {
    const forGM = (label: string, iconName: string, act: (combatant: Combatant) => unknown): MenuEntry =>
      menuEntry(
        label,
        iconName,
        () => game.user.isGM,
        ({ dataset }) => {
          const combatant = this.viewed?.combatants.get(dataset.combatantId);
          if (combatant) attempt(() => act(combatant));
        },
      );
    return [
      forGM("Reroll Initiative", "dice-d20", ({ id }) => this.viewed?.rollInitiative([id])),
      forGM("Remove from Combat", "trash", (combatant) => combatant.delete()),
    ];
  }

  protected _getCombatContextOptions(): MenuEntry[] {
    const forGM = (label: string, iconName: string, act: () => unknown): MenuEntry =>
      menuEntry(
        label,
        iconName,
        () => game.user.isGM,
        () => attempt(act),
      );
    return [
      forGM("Reset Initiative", "dice-d20", () => this.viewed?.resetAll()),
      forGM("Delete Combat", "trash", () => this.viewed?.endCombat()),
    ];
  }
}
