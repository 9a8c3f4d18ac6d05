import { type ActiveEffect, CONST, type Data, generation, utils } from "../../core/index.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { replaceContent } from "../api/plain-application.ts";
import type { Options } from "../api/types.ts";
import { formRow, h, iconButton, select } from "../dom.ts";
import { asText } from "../handlebars/choices.ts";
import { FormDataExtended } from "../ux/form-data-extended.ts";

/** Where each version keeps an effect's changes, and what a new one looks like. */
const CHANGES = generation === 13 ? "changes" : "system.changes";
const NEW_CHANGE = { key: "", value: "", ...(generation === 13 ? { mode: 2 } : { type: "add", phase: "initial" }) };

function drawOperation(change: Data, path: string): HTMLElement[] {
  const named = (names: readonly string[]): [string, string][] => names.map((name) => [name, name]);
  if (generation === 13) {
    const modes = Object.entries(CONST.ACTIVE_EFFECT_MODES);
    const choices = modes.map(([name, mode]): [string, string] => [String(mode), name.toLowerCase()]);
    const attributes = { name: `${path}.mode`, "aria-label": "Mode", "data-dtype": "Number" };
    return [select(attributes, choices, asText(change.mode))];
  }
  const [types, phases] = [Object.keys(CONST.ACTIVE_EFFECT_CHANGE_TYPES), CONST.ACTIVE_EFFECT_CHANGE_PHASES];
  return [
    select({ name: `${path}.type`, "aria-label": "Type" }, named(types), asText(change.type)),
    select({ name: `${path}.phase`, "aria-label": "Phase" }, named(phases), asText(change.phase)),
  ];
}

function drawChange(change: Data, index: number): HTMLElement {
  const path = `${CHANGES}.${index}`;
  const text = (key: string, label: string): HTMLElement => {
    const value = typeof change[key] === "string" ? change[key] : JSON.stringify(change[key]);
    return h("input", { type: "text", name: `${path}.${key}`, value, placeholder: label, "aria-label": label });
  };
  return h(
    "li",
    { class: "effect-change" },
    text("key", "Attribute key"),
    drawOperation(change, path),
    text("value", "Value"),
    h("input", { type: "hidden", name: `${path}.priority`, value: asText(change.priority), "data-dtype": "Number" }),
    iconButton("trash", "Delete Change", { "data-action": "deleteChange", "data-index": index }),
  );
}

const changesIn = (data: object): Data[] =>
  Object.values((utils.getProperty(data, CHANGES) ?? {}) as Record<string, Data>);

export class ActiveEffectConfig extends DocumentSheetV2<ActiveEffect> {
  static override DEFAULT_OPTIONS: Options = {
    classes: ["active-effect-config"],
    window: { contentClasses: ["standard-form"] },
    position: { width: 620 },
    form: { closeOnSubmit: true },
    actions: {
      addChange(this: ActiveEffectConfig) {
        return this.#editChanges((changes) => [...changes, NEW_CHANGE]);
      },
      deleteChange(this: ActiveEffectConfig, _event, { dataset }) {
        return this.#editChanges((changes) => changes.toSpliced(Number(dataset.index), 1));
      },
    },
  };

  protected override _renderHTML(): Node[] {
    const { _source: source, parent } = this.document;
    const tick = (name: string): HTMLElement => h("input", { type: "checkbox", name, checked: !!source[name] });
    return [
      formRow("Name", h("input", { type: "text", name: "name", value: asText(source.name) })),
      formRow("Suspended", tick("disabled")),
      ...(parent?.documentName === "Item" ? [formRow("Apply to the actor", tick("transfer"))] : []),
      h(
        "fieldset",
        {},
        h("legend", {}, "Changes"),
        h("ol", { class: "plain" }, changesIn(source).map(drawChange)),
        h("button", { type: "button", "data-action": "addChange", "data-focus": "add" }, "Add Change"),
      ),
      h("footer", { class: "form-footer" }, h("button", { type: "submit" }, "Save")),
    ];
  }

  protected override _replaceHTML(result: unknown, content: HTMLElement): void {
    replaceContent(result, content);
  }

  protected override _processFormData(event: Event | null, form: HTMLFormElement, formData: FormDataExtended): Data {
    const data = super._processFormData(event, form, formData);
    utils.setProperty(data, CHANGES, changesIn(data));
    return data;
  }

  async #editChanges(edit: (changes: Data[]) => Data[]): Promise<void> {
    if (!this.form) return;
    const typed = changesIn(this._processFormData(null, this.form, new FormDataExtended(this.form)));
    await this.submit({ updateData: { [CHANGES]: edit(typed) } });
  }
}
