/// <reference types="vite/client" />
/** The applications and the table's page, as start-up sees them. */
import Handlebars from "handlebars";
import "../../styles/index.scss";
import { confirm } from "../applications/api/dialog.ts";
import { HTMLProseMirrorElement } from "../applications/elements/prose-mirror.ts";
import { registerHelpers } from "../applications/handlebars/helpers.ts";
import { toFormGroup, toInput } from "../applications/handlebars/inputs.ts";
import { KeyboardManager } from "../applications/keyboard.ts";
import { notificationList, notifications } from "../applications/notifications.ts";
import { ActiveEffectConfig } from "../applications/sheets/active-effect-config.ts";
import { JournalEntrySheet } from "../applications/sheets/journal-sheet.ts";
import { DocumentSheetConfig, sheetFor } from "../applications/sheets/registry.ts";
import { TooltipManager } from "../applications/tooltip.ts";
import { activateContentLinks, HTMLEnrichedContentElement, textEditorConfig } from "../applications/ux/text-editor.ts";
import { board } from "../canvas/board.ts";
import { canvas } from "../canvas/canvas.ts";
import { tokenObject } from "../canvas/token.ts";
import { ActiveEffect, CONFIG, foundry, game, JournalEntry, strict, ui, uiBridge } from "../core/index.ts";
import { renderMessageHTML } from "./chat/message.ts";
import { applications, canvasNamespace, uiClasses } from "./namespace.ts";
import { drawPage } from "./page.ts";
import { activateShortcuts } from "./shortcuts.ts";
import { createDocumentDialog } from "./sidebar/document-dialogs.ts";
import { applyTheme } from "./theme.ts";

const tooltip = new TooltipManager();

/** Fills in the parts of Foundry's API that draw things. Runs before the system's modules load. */
export function installApplications(): void {
  Object.assign(foundry, { applications, canvas: canvasNamespace });
  Object.assign(globalThis, { Handlebars, canvas });
  Object.assign(CONFIG, {
    ui: strict("CONFIG.ui", uiClasses),
    TextEditor: strict("CONFIG.TextEditor", textEditorConfig),
  });
  Object.assign(game, { canvas, tooltip, keyboard: new KeyboardManager() });
  Object.assign(ui, { notifications });
  Object.assign(uiBridge, {
    renderMessageHTML,
    sheetFor,
    confirm,
    createDocumentDialog,
    tokenObject,
    controlledTokens: () => canvas.tokens.controlled.map((token) => token.document),
    fieldInput: toInput,
    fieldFormGroup: toFormGroup,
  });
  registerHelpers();
  for (const element of [HTMLProseMirrorElement, HTMLEnrichedContentElement]) {
    customElements.define(element.tagName, element);
  }
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", ActiveEffectConfig);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalEntrySheet);
  applyTheme();
}

/** Builds the page. Runs after the `setup` hook and before `ready`. */
export async function renderTable(): Promise<void> {
  document.body.replaceChildren(drawPage(), notificationList);
  tooltip.activateEventListeners();
  activateContentLinks();
  activateShortcuts();
  const apps = Object.entries(uiClasses).map(([name, cls]) => [name, new cls()] as const);
  Object.assign(ui, Object.fromEntries(apps));
  for (const [, app] of apps) await app.render({ force: true });
  apps[0]?.[1].changeTab("chat", "primary");
  board.activate();
}
