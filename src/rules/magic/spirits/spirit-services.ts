// The actions that a summoner takes with a spirit that serves them.

import { defineAction, type Action, type ActionContext, type Participant, type Plan } from "../../actions/action";
import { mergePlans } from "../../actions/action-base";
import { numberOption, textOption, type OptionTable } from "../../actions/options";
import { addStatus, changeCount, type Consequence, type Named } from "../../changes/consequence";
import type { Spirit } from "../../character/character";
import { SPIRITS } from "../../character/nature";
import { phrase, refusal, refusalsFor } from "../../core/text";
import { edgeChange, refusalsForEdgeCost } from "../../edge/points";
import { magicActionNamed } from "../magic-action";

export function requireSpiritTarget({ targets: [target, other] }: ActionContext): Participant & { spirit: Spirit } {
  const spirit = target?.character?.spirit;
  if (!target || !spirit || other) throw refusal("SR6.Cannot.noSpirit");
  return { ...target, spirit };
}

export function markDeparted(spirit: Named): Consequence {
  const label = phrase("SR6.Magic.leaves", { name: spirit.name });
  return { ...addStatus("departed", spirit, { status: "departed" }), label };
}

/** Builds an action that a summoner takes on one of their own spirits. The spirit is the target. */
function summonerAction<Own extends OptionTable>(
  name: string,
  own: Partial<Pick<Action<Own>, "id" | "options" | "ruleset" | "cost">>,
  plan: (spirit: ReturnType<typeof requireSpiritTarget>, context: ActionContext<Own>) => Plan,
): Action {
  return defineAction<Own>({
    ...magicActionNamed(name, "spirit"),
    ...own,
    to: SPIRITS,
    isFor: ({ attributes }) => attributes.magic.value > 0,
    aimed: true,
    plan(context) {
      const spirit = requireSpiritTarget(context);
      const reasons = {
        notTheirs: spirit.spirit.summoner !== context.actor.uuid,
        departed: spirit.character?.modifiers.cause("status.departed"),
      };
      return mergePlans({ refusals: refusalsFor(reasons, { name: spirit.name }) }, plan(spirit, context));
    },
  });
}

/** Spends one of a spirit's services. A minion that a ritual created has no services, so commanding it spends none. */
export const commandSpiritAction = summonerAction(
  "command",
  { options: { note: textOption("SR6.Option.service") }, cost: "minor" },
  ({ spirit: { services, minion }, ...spirit }, { options: { note } }) => ({
    details: [...(note ? [note] : []), ...(services === 1 ? [phrase("SR6.Magic.lastService")] : [])],
    costs: changeCount("service", spirit, "services", minion ? 0 : -1, note ?? ""),
    refusals: refusalsFor({ noServices: services < 1 && !minion }, { name: spirit.name }),
  }),
);

export const dismissSpiritAction = summonerAction("dismiss", { cost: "minor" }, (one) => ({
  costs: [markDeparted(one)],
}));

/** The action by which a spirit leaves once its last service is done. */
export const spiritDepartAction: Action = {
  ...magicActionNamed("depart", "spirit"),
  label: phrase("SR6.Magic.served"),
  by: SPIRITS,
  whileHelpless: true,
  plan: ({ actor }) => ({ costs: [markDeparted(actor)] }),
};

export const passEdge = summonerAction(
  "passEdge",
  { id: "edge.pass", options: { times: numberOption("SR6.Option.edgePassed", "times") }, ruleset: "dice" },
  (spirit, { actor, options: { times = 1 } }) => {
    const { value = 0, max = 0 } = spirit.character?.edge ?? {};
    return {
      costs: [edgeChange("cost", actor, -times, spirit.name), edgeChange("gain", spirit, times, actor.name)],
      refusals: [
        ...refusalsForEdgeCost(actor, actor.character, times),
        ...(value + times > max ? [phrase("SR6.Refusal.full", { name: spirit.name, room: max - value })] : []),
      ],
    };
  },
);
