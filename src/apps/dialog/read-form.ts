// Reads the values of the roll dialog's controls.

import { mapValues } from "es-toolkit";
import { VISIBILITIES } from "../../foundry/compat";
import { actorAt } from "../../foundry/documents";
import type { RollForm, RollSetup } from "../../play/actions/roll-form";
import { Options } from "../../rules/actions/roll-options";
import { parseOrRefuse } from "../../rules/core/validation";
import { isOneOf } from "../../rules/util/lists";
import { readNumber } from "../common/fields";

/** The setup that the controls currently hold. Throws a Refusal that names any invalid value. */
export function readSetup(form: RollForm, element: HTMLElement): RollSetup {
  const values: Record<string, unknown> = { ...form.setup.options };
  const lists: Partial<Record<string, string[]>> = {};
  const ticks = { ...form.setup.options.ticks };
  for (const input of element.querySelectorAll<HTMLInputElement>("input[name], select[name]")) {
    // A checkbox that is one of a list is named `<list>:<value>`.
    const [name = "", entry] = input.name.split(/:(.*)/s);
    if (name === "tick") ticks[entry ?? ""] = input.checked;
    else if (entry !== undefined) (lists[name] ??= []).push(...(input.checked ? [entry] : []));
    else if (form.options[name]?.control === "traits") (lists[name] ??= []).push(...(input.value ? [input.value] : []));
    else if (input.type === "checkbox") values[name] = input.checked || undefined;
    else if (input.type !== "radio" || input.checked)
      values[name] = input.dataset.limit ? (readNumber(input) ?? undefined) : input.value || undefined;
  }
  const { target, visibility, ...rest } = values;
  const { helper: helpers = [], ...listed } = lists;
  const options = parseOrRefuse(Options, {
    ...rest,
    ...mapValues(listed, (list) => (list?.length ? list : undefined)),
    ticks: Object.keys(ticks).length > 0 ? ticks : undefined,
  });
  const named = actorAt(typeof target === "string" ? target : null);
  return {
    options,
    targets: named ? [named] : form.targetsFor(options),
    helpers: helpers.flatMap((uuid) => actorAt(uuid) ?? []),
    visibility: isOneOf(VISIBILITIES, visibility) ? visibility : form.setup.visibility,
    overrule: false,
  };
}
