// Reads the values of the roll dialog's controls.

import { VISIBILITIES } from "../../foundry/compat";
import { actorAt } from "../../foundry/documents";
import type { RollForm, RollSetup } from "../../play/actions/roll-form";
import { Options, parseOrRefuse } from "../../rules/actions/options";
import { isOneOf } from "../../rules/util/lists";
import { readNumber } from "../common/fields";

/** The setup that the controls currently hold. Throws a Refusal that names any invalid value. */
export function readSetup(form: RollForm, element: HTMLElement): RollSetup {
  const values: Record<string, unknown> = { ...form.setup.options };
  const lists = {
    opposedBy: [] as string[],
    helper: [] as string[],
    reason: [] as string[],
    power: [] as string[],
    spare: [] as string[],
  };
  const ticks = { ...form.setup.options.ticks };
  for (const input of element.querySelectorAll<HTMLInputElement>("input[name], select[name]")) {
    const [name = "", id = ""] = input.name.split(":");
    if (name === "tick") ticks[id] = input.checked;
    else if (name === "helper" || name === "reason" || name === "power" || name === "spare")
      lists[name].push(...(input.checked ? [id] : []));
    else if (name === "opposedBy") lists.opposedBy.push(input.value);
    else if (input.type === "checkbox") values[name] = input.checked || undefined;
    else if (input.type !== "radio" || input.checked)
      values[name] = input.dataset.limit ? (readNumber(input) ?? undefined) : input.value || undefined;
  }
  const { target, visibility, ...rest } = values;
  const opposedBy = lists.opposedBy.filter(Boolean);
  const options = parseOrRefuse(Options, {
    ...rest,
    opposedBy: opposedBy.length > 0 ? opposedBy : undefined,
    reasons: lists.reason.length > 0 ? lists.reason : undefined,
    powers: lists.power.length > 0 ? lists.power : undefined,
    spared: lists.spare.length > 0 ? lists.spare : undefined,
    ticks: Object.keys(ticks).length > 0 ? ticks : undefined,
  });
  const named = actorAt(typeof target === "string" ? target : null);
  return {
    options,
    targets: named ? [named] : form.targetsFor(options),
    helpers: lists.helper.flatMap((uuid) => actorAt(uuid) ?? []),
    visibility: isOneOf(VISIBILITIES, visibility) ? visibility : form.setup.visibility,
    overrule: false,
  };
}
