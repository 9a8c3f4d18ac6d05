import { game } from "../../core/index.ts";
import { h } from "../dom.ts";

export interface ChoiceConfig {
  blank?: string | null;
  inverted?: boolean;
  labelAttr?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
}

interface Choice {
  value: string;
  label: string;
  group?: string;
  disabled?: boolean;
  selected?: boolean;
}

/** A value as an input shows it. */
export const asText = (value: unknown): string =>
  value === null || value === undefined ? "" : (value as { toString(): string }).toString();

function toChoice(key: string, entry: unknown, config: ChoiceConfig): Choice {
  if (typeof entry !== "object" || entry === null) {
    return config.inverted ? { value: asText(entry), label: key } : { value: key, label: asText(entry) };
  }
  const read = (name: string): unknown => Reflect.get(entry, name);
  return {
    value: asText(read(config.valueAttr ?? "value") ?? key),
    label: asText(read(config.labelAttr ?? "label")),
    group: asText(read("group")),
    disabled: !!read("disabled"),
    selected: !!read("selected"),
  };
}

/** The options of a select. As in Foundry, the plain entries of an array get their index as their value. */
export function drawOptions(choices: object, selected: unknown, config: ChoiceConfig): HTMLElement[] {
  const translate = (text: string): string => (config.localize && text ? game.i18n.localize(text) : text);
  const chosen = (selected instanceof Set ? [...(selected as Set<unknown>)] : [selected ?? []].flat()).map(asText);
  const all = Object.entries(choices).map(([key, entry]) => toChoice(key, entry, config));
  for (const choice of all) choice.label = translate(choice.label);
  if (config.sort) all.sort((a, b) => a.label.localeCompare(b.label));
  if (typeof config.blank === "string") all.unshift({ value: "", label: translate(config.blank) });

  const inGroup = (group: string): HTMLElement[] =>
    all
      .filter((choice) => (choice.group ?? "") === group)
      .map(({ value, label, disabled, selected: marked }) =>
        h("option", { value, disabled, selected: chosen.includes(value) || marked }, label),
      );
  const groups = new Set(all.flatMap(({ group }) => (group ? [group] : [])));
  return [...inGroup(""), ...[...groups].map((group) => h("optgroup", { label: translate(group) }, inGroup(group)))];
}
